package dev.hotlens.lsp.session;

import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.analysis.remarks.Findings;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Failures;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Monitor;
import dev.hotlens.lsp.rpc.Threads;
import dev.hotlens.report.remarks.LineRemarks;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.RemarkSearch;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.remarks.BuildRemarks;
import dev.hotlens.workspace.remarks.RemarkLoader;
import dev.hotlens.workspace.remarks.Scope;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each folder's remarks up to date. They are read apart from the profile and after it, so no
 * hint waits for them; the editor is told to ask again when they have come.
 */
public final class RemarkWatch {
  /** What one folder's findings were made from. Its lock guards all but {@link #findings}. */
  private static final class State {
    final RemarkSearch search = new RemarkSearch();
    final RemarkLoader loader = new RemarkLoader(Scope.HOT);
    final Pace pace = new Pace();
    List<Object> inputs = List.of();
    volatile @Nullable Findings findings;
    boolean hintsAreOut;
  }

  private final Session session;
  private final Executor thread = Threads.serial("remarks");
  private final AtomicBoolean looking = new AtomicBoolean();
  private final Map<Folder, State> states = Collections.synchronizedMap(new WeakHashMap<>());

  public RemarkWatch(Session session) {
    this.session = session;
    session.threads.everySecond(this::schedule);
  }

  /** Never waits. Has nothing while the findings are those of an earlier profile. */
  public LineRemarks in(FileView view) {
    LoadedProfile profile = view.workspace().snapshot().active();
    for (Folder folder : session.now().folders()) {
      State state = states.get(folder);
      Findings findings = state == null ? null : state.findings;
      if (findings != null && profile != null && isOf(findings, profile)) {
        return new LineRemarks(findings.in(view.path(), view.text()));
      }
    }
    return LineRemarks.NONE;
  }

  private static boolean isOf(Findings findings, LoadedProfile profile) {
    return findings.profile().source().equals(profile.source());
  }

  /** Reads whatever has changed. Null if the snapshot has no profile. */
  public @Nullable Findings latest(Folder folder, Snapshot snapshot, Monitor monitor) {
    LoadedProfile profile = snapshot.active();
    if (profile == null) {
      states.remove(folder);
      return null;
    }
    State state = stateOf(folder);
    synchronized (state) {
      Findings before = state.findings;
      Findings now = load(state, snapshot, profile, monitor);
      state.findings = now;
      if (!now.equals(before) && (hasFiles(now) || hasFiles(before))) {
        session.announcer.status();
        session.announcer.refreshHints();
      }
      return now;
    }
  }

  private static Findings load(
      State state, Snapshot snapshot, LoadedProfile profile, Monitor monitor) {
    List<Object> inputs = new ArrayList<>(List.of(profile));
    Supplier<BuildRemarks> read;
    try {
      List<Path> paths =
          state.search.find(snapshot, profile.programs(), snapshot.options().remarks(), monitor);
      paths.forEach(path -> inputs.add(path + " " + FileStamps.of(path)));
      read = () -> state.loader.load(snapshot, profile, paths, monitor);
    } catch (BadInputException namesNothing) {
      inputs.add(namesNothing.notice());
      read = () -> BuildRemarks.none(namesNothing.notice());
    }
    Findings findings = state.findings;
    if (findings == null || !inputs.equals(state.inputs)) {
      try {
        findings = new Findings(profile, read.get(), false, monitor);
      } catch (BadInputException | OutOfMemoryError e) {
        findings = new Findings(profile, BuildRemarks.none(Failures.describe(e)), false, monitor);
      }
      state.inputs = inputs;
    }
    return findings;
  }

  /** Good or bad. Most builds write no remarks, and their editors need hear nothing. */
  private static boolean hasFiles(@Nullable Findings findings) {
    return findings != null
        && findings.build().notices().stream().noneMatch(RemarkLoader::saysThereAreNone);
  }

  private State stateOf(Folder folder) {
    return states.computeIfAbsent(folder, key -> new State());
  }

  private void schedule() {
    if (!looking.getAndSet(true)) {
      thread.execute(
          () -> {
            try {
              RequestContext request = session.now();
              request.folders().forEach(folder -> look(request, folder));
            } catch (CancellationException outdated) {
              // The next look reads for the new profile.
            } catch (RuntimeException | VirtualMachineError e) {
              session.client.log(Failures.describe(e));
            } finally {
              looking.set(false);
            }
          });
    }
  }

  private void look(RequestContext request, Folder folder) {
    Snapshot snapshot = folder.snapshot();
    LoadedProfile profile = snapshot.active();
    if (profile == null) {
      states.remove(folder);
      return;
    }
    State state = stateOf(folder);
    if (!state.hintsAreOut) {
      // Waits for the work that the first hints need, and leaves them the second that follows.
      state.hintsAreOut = true;
      request.workspace(folder).open().keySet().stream()
          .map(profile::file)
          .filter(Objects::nonNull)
          .forEach(ProfiledFile::remember);
      return;
    }
    Monitor outdated =
        () ->
            folder.snapshot().profiles().stream()
                .noneMatch(now -> now.source().equals(profile.source()));
    Findings known = state.findings;
    if (known == null || !isOf(known, profile)) {
      var unused = latest(folder, snapshot, outdated);
    } else {
      state.pace.runIfDue(() -> latest(folder, snapshot, outdated));
    }
  }
}
