package dev.hotlens.lsp.session;

import com.google.gson.JsonElement;
import dev.hotlens.analysis.annotate.ChosenContext;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.io.Failures;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.lsp.rpc.Progress;
import dev.hotlens.lsp.rpc.Threads;
import dev.hotlens.workspace.load.LoadMode;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One workspace folder and what is loaded in it. Only its own thread replaces the snapshot, so
 * changes apply in the order in which they were asked for.
 */
public final class Folder {
  private static final Notice CANCELLED = Notice.warning("editor.loadCancelled");
  private static final int MAX_LATE_FAILURES = 20;

  public final SettingsLayers settings;

  private final String uri;
  private final Path root;
  private final FolderChoices choices;
  private final Progress progress;
  private final Consumer<Folder> onChange;
  private final Executor thread = Threads.serial("folder");
  private final AtomicLong lastLoad = new AtomicLong();
  private final AtomicInteger pendingLoads = new AtomicInteger();
  private final AtomicBoolean looking = new AtomicBoolean();
  private final Pace searchPace = new Pace();
  private final Map<Path, Path> localNames = new ConcurrentHashMap<>();
  private final Map<Path, ChosenContext> contexts = new ConcurrentHashMap<>();
  private final Set<Notice> lateFailures = new CopyOnWriteArraySet<>();
  private final CompletableFuture<Void> firstLoad = new CompletableFuture<>();
  private volatile Snapshot snapshot;

  private volatile boolean watching = true;
  private volatile boolean closed;
  private volatile boolean reading = true;
  private boolean startAfresh;
  private LoadMode mode = LoadMode.FOLLOW;
  private List<Notice> announced = List.of();

  public Folder(
      String uri,
      Snapshot empty,
      SettingsLayers settings,
      ChoiceStore store,
      Progress progress,
      Consumer<Folder> onChange) {
    this.uri = uri;
    this.root = empty.root();
    this.settings = settings;
    this.choices = new FolderChoices(settings, store);
    this.progress = progress;
    this.onChange = onChange;
    this.snapshot = empty;
  }

  public String uri() {
    return uri;
  }

  public Path root() {
    return root;
  }

  public Snapshot snapshot() {
    return snapshot;
  }

  boolean isLoading() {
    return reading;
  }

  boolean isUnloaded() {
    return choices.isUnloaded();
  }

  /** With paths relative to the root, or a narrow view would show nothing but the root. */
  public List<Notice> notices() {
    String prefix = root + File.separator;
    List<Notice> unloaded = isUnloaded() ? List.of(Notice.info("editor.unloaded")) : List.of();
    return Stream.of(
            settings.notices(),
            snapshot.notices(),
            Judge.noticesOf(snapshot),
            lateFailures,
            unloaded)
        .flatMap(Collection::stream)
        .map(notice -> notice.mapFields(text -> text.replace(prefix, "")))
        .distinct()
        .toList();
  }

  /** The name that the snapshot knows a file by. */
  public Path localName(Path file) {
    return localNames.computeIfAbsent(file, key -> LocalFiles.canonical(root, key));
  }

  boolean knows(Path file) {
    LoadedProfile profile = snapshot.active();
    return profile != null && profile.file(localName(file)) != null;
  }

  @Nullable ChosenContext contextIn(Path file, Snapshot shown) {
    ChosenContext context = contexts.get(file);
    LoadedProfile profile = shown.active();
    return context != null && profile != null && context.isFrom(profile.source()) ? context : null;
  }

  public void chooseContext(Path file, @Nullable ChosenContext context) {
    contexts.compute(file, (key, old) -> context);
    onChange.accept(this);
  }

  /** For damage that shows only when a file is asked for. Kept until the next load. */
  public void report(Notice failure) {
    if (lateFailures.size() < MAX_LATE_FAILURES && lateFailures.add(failure)) {
      onChange.accept(this);
    }
  }

  public void awaitFirstLoad(long millis) {
    if (!firstLoad.isDone()) {
      firstLoad.copy().completeOnTimeout(null, millis, TimeUnit.MILLISECONDS).join();
    }
  }

  /** Takes the editor's settings, which {@code source} may have to wait for, and loads by them. */
  public void configure(Supplier<Optional<JsonElement>> source) {
    var unused =
        load(
            () -> {
              source.get().ifPresent(settings::configure);
              choices.settingsChanged();
            });
  }

  /**
   * Ends an unload, and loads what has changed.
   *
   * @param afresh reads every file again, changed or not
   */
  public CompletableFuture<Void> reload(boolean afresh) {
    return load(
        () -> {
          choices.setUnloaded(false);
          startAfresh |= afresh;
        });
  }

  public CompletableFuture<Void> stopComparing() {
    return load(() -> choices.stopComparing(snapshot));
  }

  public CompletableFuture<Void> loadOlderRun() {
    return load(() -> mode = LoadMode.FOLLOW_WITH_OLDER_RUN);
  }

  public CompletableFuture<Void> unload() {
    return load(() -> choices.setUnloaded(true));
  }

  /**
   * Follows the disk: loads again if what a load read has changed, and tells of changed sources.
   */
  void look() {
    if (watching && pendingLoads.get() == 0 && !looking.getAndSet(true)) {
      thread.execute(
          () -> {
            try {
              if (snapshot.inputsChanged()) {
                loadChanges();
              } else {
                searchPace.runIfDue(this::lookFurther);
              }
            } finally {
              looking.set(false);
            }
          });
    }
  }

  private void lookFurther() {
    if (snapshot.takeSourceChanges()) {
      onChange.accept(this);
    }
    if (snapshot.searchesChanged()) {
      loadChanges();
    }
  }

  private void loadChanges() {
    var unused = load(() -> {});
  }

  public CompletableFuture<Void> activate(ProfileKind kind) {
    return CompletableFuture.runAsync(
        () -> {
          choices.show(kind);
          choices.save();
          replace(snapshot.withActive(kind));
        },
        thread);
  }

  public CompletableFuture<Void> replay(Path file, Monitor monitor) {
    return CompletableFuture.runAsync(
        () -> {
          Snapshot replayed = snapshot.withReplay(file, monitor);
          lateFailures.remove(replayLost(file));
          choices.noteReplay(file);
          choices.save();
          replace(replayed);
        },
        thread);
  }

  public void close() {
    closed = true;
  }

  /** A later load cancels this one, but never its {@code preparation}. */
  private CompletableFuture<Void> load(Runnable preparation) {
    long number = lastLoad.incrementAndGet();
    pendingLoads.incrementAndGet();
    return CompletableFuture.runAsync(
        () -> {
          try {
            preparation.run();
          } finally {
            // Also after a failure, or the folder would be "loading" for good.
            readIfLatest(number);
          }
        },
        thread);
  }

  private void readIfLatest(long number) {
    try {
      if (number == lastLoad.get()) {
        read(number);
      }
    } finally {
      pendingLoads.decrementAndGet();
    }
  }

  private void read(long number) {
    Snapshot next = snapshot;
    List<Notice> failures = new ArrayList<>();
    // After a failure the old inputs would count as changed at every look.
    watching = false;
    try (var monitor =
        new LoadMonitor(
            progress, () -> closed || number != lastLoad.get(), this::announceReading)) {
      next =
          isUnloaded()
              ? snapshot.emptied()
              : WorkspaceLoader.load(
                  startAfresh ? next.outdated() : next, settings.settings(), mode, monitor);
      next = choices.applyTo(next, file -> failures.add(replayLost(file)));
      startAfresh = false;
      mode = LoadMode.FOLLOW;
      watching = true;
    } catch (CancellationException e) {
      if (closed || number != lastLoad.get()) {
        return;
      }
      failures.add(CANCELLED);
    } catch (RuntimeException | VirtualMachineError e) {
      failures.add(Failures.describe(e));
    }
    choices.save();
    adopt(next, failures);
    firstLoad.complete(null);
  }

  /** A build or a recording changes files every second, which must not redraw every view. */
  private void adopt(Snapshot loaded, List<Notice> failures) {
    boolean same = !reading && loaded.showsTheSame(snapshot);
    if (!same || !watching) {
      lateFailures.clear();
    }
    lateFailures.addAll(failures);
    localNames.clear();
    contexts.keySet().removeIf(file -> contextIn(file, loaded) == null);
    snapshot = loaded;
    reading = false;
    List<Notice> notices = notices();
    if (!same || !notices.equals(announced)) {
      announced = notices;
      onChange.accept(this);
    }
  }

  private static Notice replayLost(Path file) {
    return Notice.warning("editor.replayNotRestored").with("file", file);
  }

  private void announceReading() {
    reading = true;
    onChange.accept(this);
  }

  private void replace(Snapshot next) {
    snapshot = next;
    onChange.accept(this);
  }
}
