package dev.hotlens.workspace.load;

import dev.hotlens.heat.loaders.ProfileLoaders;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.ProfileFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides which profile files a load reads, and which it must wait for. */
final class ProfileChoice {
  private final Snapshot previous;
  private final NamedFiles files;
  private final LoadMode mode;
  private final boolean canWait;
  private final List<Notice> notices;
  private final Set<Path> awaited = new LinkedHashSet<>();

  /**
   * @param notices gets what the user should know of the choice
   */
  ProfileChoice(Snapshot previous, NamedFiles files, LoadMode mode, List<Notice> notices) {
    this.previous = previous;
    this.files = files;
    this.mode = mode;
    canWait = mode != LoadMode.ONCE;
    this.notices = notices;
  }

  /** The files that are still being written. */
  Set<Path> awaited() {
    return awaited;
  }

  /** The files of the latest run. */
  List<Path> discover() {
    Discovery found = files.watch().search(files.root(), files.monitor());
    List<Path> chosen = found.choice();
    files.watch().stamps.note(chosen);
    for (Discovery.Candidate file : found.unusableOfLate()) {
      if (file.size() > 0) {
        notices.add(Notice.warning("workspace.unreadable").with("file", file.path()));
      } else if (canWait && (chosen.isEmpty() || wasShown(file.path()))) {
        return List.of(file.path());
      }
    }
    // perf moves the run before to perf.data.old. It must not slip into the place of a deleted one.
    if (mode == LoadMode.FOLLOW
        && !chosen.isEmpty()
        && isOlderRun(chosen.get(0))
        && !wasShown(chosen.get(0))) {
      notices.add(Notice.warning("workspace.onlyOlderRun").with("file", chosen.get(0)));
      return List.of();
    }
    return chosen;
  }

  /** Groups the finished files by kind, in the order of each kind's first file. */
  Map<ProfileLoaders.Recognised, List<Path>> byKind(List<Path> paths) {
    Map<ProfileLoaders.Recognised, List<Path>> byKind = new LinkedHashMap<>();
    List<Path> empty = new ArrayList<>();
    for (Path path : paths) {
      // A recording can be read at any stage, so nothing but its writer tells that it is
      // unfinished.
      if (canWait
          && ProfileFormat.discover(path).family() == ProfileFormat.Family.PERF
          && awaitWriter(path)) {
        continue;
      }
      ProfileLoaders.Recognised kind = ProfileLoaders.recognise(path);
      (kind == null ? empty : byKind.computeIfAbsent(kind, key -> new ArrayList<>())).add(path);
    }
    if (!canWait && byKind.isEmpty() && !empty.isEmpty()) {
      throw ProfileFormat.EMPTY.mismatch(empty.get(0).toString(), "a profile");
    }
    for (Path path : empty) {
      if (canWait && (byKind.isEmpty() || wasShown(path))) {
        awaitRun(path);
      } else {
        notices.add(Notice.warning("io.emptyFile").with("file", path));
      }
    }
    return byKind;
  }

  /** Whether a program is writing the file, so that the load should wait for it to finish. */
  boolean awaitWriter(Path file) {
    Path descriptor = canWait ? Writers.descriptorOf(file) : null;
    if (descriptor == null) {
      return false;
    }
    Path real = LocalFiles.real(file);
    files.watch().await(() -> !Writers.writesTo(descriptor, real));
    if (awaited.add(file)) {
      notices.add(Notice.info("workspace.beingWritten").with("file", file));
    }
    return true;
  }

  /** An instrumented program empties its file when it starts, and fills it when it ends. */
  private void awaitRun(Path file) {
    files.watch().stamps.note(List.of(file));
    awaited.add(file);
    notices.add(Notice.info("workspace.awaitingRun").with("file", file));
  }

  /** The recording of several threads is a folder. */
  private static boolean isOlderRun(Path file) {
    return file.toString().endsWith(".old") || file.endsWith("perf.data.old/data");
  }

  private boolean wasShown(Path file) {
    return previous.inputs().reusable()
        && previous.profiles().stream().anyMatch(profile -> profile.paths().contains(file));
  }
}
