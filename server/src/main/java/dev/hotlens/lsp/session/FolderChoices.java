package dev.hotlens.lsp.session;

import dev.hotlens.heat.ProfileKind;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileStamps;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.settings.Options;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the user's commands have chosen in one folder, applied to each load. For the folder's
 * thread.
 */
final class FolderChoices {
  private final SettingsLayers settings;
  private final ChoiceStore store;
  private final Set<Path> replayed = new LinkedHashSet<>();
  private volatile @Nullable List<String> unloadedWith;
  private @Nullable ProfileKind shown;
  private @Nullable String uncompared;
  private boolean restored;

  FolderChoices(SettingsLayers settings, ChoiceStore store) {
    this.settings = settings;
    this.store = store;
  }

  /** Safe for any thread. */
  boolean isUnloaded() {
    return unloadedWith != null;
  }

  /**
   * The first settings bring back an earlier server's choices. Naming other profiles ends an
   * unload.
   */
  void settingsChanged() {
    ChoiceStore.Choices kept = restored ? null : store.read();
    restored = true;
    if (kept != null) {
      unloadedWith = kept.unloadedWith();
      shown = kept.shown();
      uncompared = kept.uncompared();
      kept.replayed().forEach(file -> replayed.add(Path.of(file)));
      settings.restore(kept.selected());
    }
    if (!namedProfiles().equals(unloadedWith)) {
      unloadedWith = null;
    }
  }

  void setUnloaded(boolean unloaded) {
    unloadedWith = unloaded ? namedProfiles() : null;
  }

  void show(ProfileKind kind) {
    shown = kind;
  }

  /** No setting holds the automatic baseline, so it is cleared for the run that is shown. */
  void stopComparing(Snapshot now) {
    uncompared = runOf(now);
  }

  void noteReplay(Path file) {
    replayed.add(file);
  }

  /**
   * Brings replays back from the cache alone: a click allows the compiler to run once.
   *
   * @param onLost gets each file whose replay no longer holds, unless a setting will replay it
   */
  Snapshot applyTo(Snapshot loaded, Consumer<Path> onLost) {
    Snapshot result = shown == null ? loaded : loaded.withActive(shown);
    if (uncompared != null
        && loaded.options().baseline().isEmpty()
        && uncompared.equals(runOf(result))) {
      result = result.withoutBaseline();
    }
    for (Path file : loaded.canReplay() ? List.copyOf(replayed) : List.<Path>of()) {
      try {
        result = result.withKeptReplay(file);
      } catch (BadInputException outdated) {
        replayed.remove(file);
        if (!loaded.options().replay()) {
          onLost.accept(file);
        }
      }
    }
    return result;
  }

  void save() {
    store.write(
        new ChoiceStore.Choices(
            unloadedWith,
            shown,
            replayed.stream().map(Path::toString).toList(),
            uncompared,
            settings.selection()));
  }

  private static @Nullable String runOf(Snapshot snapshot) {
    LoadedProfile active = snapshot.active();
    return active == null ? null : active.paths() + " " + FileStamps.of(active.paths().get(0));
  }

  private List<String> namedProfiles() {
    return new Options(settings.settings()).profiles();
  }
}
