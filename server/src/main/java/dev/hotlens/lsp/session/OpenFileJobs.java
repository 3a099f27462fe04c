package dev.hotlens.lsp.session;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Failures;
import dev.hotlens.io.Monitor;
import dev.hotlens.lsp.rpc.Client;
import dev.hotlens.lsp.rpc.Progress;
import dev.hotlens.lsp.rpc.Threads;
import dev.hotlens.report.editor.Lenses;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Does in the background what open files will need: keeps their profiled text, and replays them if
 * the user has said so.
 */
final class OpenFileJobs {
  private final Client client;
  private final Progress progress;
  private final Announcer announcer;
  private final Supplier<RequestContext> now;
  private final Executor thread = Threads.serial("prepare");
  private final AtomicBoolean due = new AtomicBoolean();

  /** Each is tried once, or a compile that fails would run again and again. */
  private final Set<ProfiledFile> replayed = Collections.newSetFromMap(new WeakHashMap<>());

  OpenFileJobs(
      Client client, Progress progress, Announcer announcer, Supplier<RequestContext> now) {
    this.client = client;
    this.progress = progress;
    this.announcer = announcer;
    this.now = now;
  }

  void schedule() {
    if (!due.getAndSet(true)) {
      thread.execute(
          () -> {
            due.set(false);
            RequestContext request = now.get();
            request.open().values().stream()
                .filter(document -> document.isWorkingCopy() && !request.folders().isEmpty())
                .forEach(document -> prepare(request, document));
          });
    }
  }

  private void prepare(RequestContext request, Documents.Open document) {
    try {
      FileView view = request.view(document.uri());
      Folder folder = request.showing(document.file());
      rememberText(view);
      AnnotatedFile file = view.active();
      announcer.askAbout(folder);
      if (file == null) {
        return;
      }
      if (view.options().replay() && Lenses.canReplay(file) && replayed.add(file.file())) {
        // A replay that gave no lines leaves a new file that could be replayed too.
        replayed.add(replay(folder, view.path(), file.file()));
      }
    } catch (RuntimeException | VirtualMachineError e) {
      client.log(Failures.describe(e));
    }
  }

  /** Comes before the counts, which a request for hints is then working out on another core. */
  private static void rememberText(FileView view) {
    LoadedProfile profile = view.workspace().snapshot().active();
    ProfiledFile file = profile == null ? null : profile.fileForPlaces(view.path());
    if (file != null) {
      file.remember();
    }
  }

  private ProfiledFile replay(Folder folder, Path path, ProfiledFile before) {
    try (Progress.Bar bar =
        progress.begin("Hotlens: replaying " + path.getFileName(), null, Monitor.NONE)) {
      Threads.await(folder.replay(path, bar));
    } catch (BadInputException e) {
      client.show(e.notice().asWarning());
    }
    LoadedProfile profile = folder.snapshot().active();
    return profile == null ? before : requireNonNullElse(profile.file(path), before);
  }
}
