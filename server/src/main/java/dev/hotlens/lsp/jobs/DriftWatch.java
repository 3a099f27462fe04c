package dev.hotlens.lsp.jobs;

import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.drift.DriftAnalysis;
import dev.hotlens.analysis.drift.DriftReport;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.lsp.features.Menu;
import dev.hotlens.lsp.rpc.Client;
import dev.hotlens.lsp.rpc.Dispatcher;
import dev.hotlens.lsp.rpc.Params;
import dev.hotlens.lsp.rpc.Threads;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.lsp.session.Folder;
import dev.hotlens.lsp.session.RequestContext;
import dev.hotlens.lsp.session.Session;
import dev.hotlens.protocol.ClientCommands;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.Drift;
import dev.hotlens.protocol.Requests;
import dev.hotlens.report.drift.DriftOutput;
import dev.hotlens.report.drift.DriftWording;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.text.Document;
import dev.hotlens.text.LineDiff;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.CodeLens;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each folder's drift up to date. Working it out may parse whole files, so lenses show the
 * last answer, and the editor is told to ask again when there is another.
 */
public final class DriftWatch {
  private static final int PAUSE_MILLIS = 400;

  /** An answer, and the texts that it is for. */
  private record Answer(DriftAnalysis analysis, DriftReport report, Map<Path, Document> open) {}

  private final Session session;
  private final Executor thread = Threads.serial("drift");
  private final AtomicLong lastChange = new AtomicLong();
  private final Map<Folder, Answer> answers = Collections.synchronizedMap(new WeakHashMap<>());
  private final Map<Folder, DriftAnalysis> analyses = new WeakHashMap<>();

  public DriftWatch(Session session) {
    this.session = session;
  }

  public void register(Dispatcher dispatcher, CommandRouter commands) {
    dispatcher.onRequest(
        Requests.DRIFT.name(),
        Drift.Params.class,
        session.threads.slow,
        params -> {
          RequestContext request = session.now();
          return monitor -> {
            DriftOutput output = answer(params, request, monitor);
            return output != null
                ? output.list()
                : new Drift(
                    0,
                    "exact",
                    null,
                    "No profile that a compiler takes is loaded.",
                    List.of(),
                    List.of());
          };
        });
    commands.on(
        Commands.SHOW_DRIFT,
        "measuring drift",
        (params, request, monitor) -> {
          DriftOutput output = answer(params, request, monitor);
          if (output == null) {
            throw Params.invalid("no profile that a compiler takes is loaded");
          }
          var text = new StringWriter();
          output.printText(Integer.MAX_VALUE, FrontEnd.EDITOR, new PrintWriter(text));
          output
              .list()
              .notes()
              .forEach(note -> text.append('\n').append(Escape.terminal(note.text())));
          return new Dialogs(session, commands).show("drift.txt", text.toString());
        });
  }

  /**
   * For when a text or a profile has changed. The first answer walks the whole program, so it waits
   * until the open files have their counts, and then for a pause in which their hints go out.
   */
  public void schedule() {
    long change = lastChange.incrementAndGet();
    Monitor outdated = () -> change != lastChange.get();
    thread.execute(
        () -> {
          forEachFolderWithLenses(outdated, DriftWatch::placeOpenFiles);
          session.threads.after(PAUSE_MILLIS, () -> thread.execute(() -> update(outdated)));
        });
  }

  private static void placeOpenFiles(RequestContext request, Folder folder) {
    WorkspaceView workspace = request.workspace(folder);
    LoadedProfile profile = workspace.snapshot().active();
    for (Path path : workspace.open().keySet()) {
      ProfiledFile file = profile == null ? null : profile.file(path);
      if (file != null) {
        file.remember();
      }
    }
  }

  private void update(Monitor outdated) {
    forEachFolderWithLenses(
        outdated,
        (request, folder) -> {
          var unused = answer(new Drift.Params(folder.uri(), null, null), request, outdated);
        });
  }

  private void forEachFolderWithLenses(Monitor outdated, BiConsumer<RequestContext, Folder> step) {
    RequestContext request = session.now();
    for (Folder folder : request.folders()) {
      try {
        outdated.checkCancelled();
        if (!request.open().isEmpty() && folder.snapshot().options().lenses()) {
          step.accept(request, folder);
        }
      } catch (CancellationException | BadInputException toldWhenAsked) {
        // A later change has scheduled another run, and a request for the list reports damage.
      }
    }
  }

  /** One on each function of the file that lost counts. */
  public List<CodeLens> lenses(FileView view) {
    Snapshot snapshot = view.workspace().snapshot();
    LoadedProfile profile = DriftAnalysis.profileIn(snapshot);
    Answer answer =
        List.copyOf(answers.values()).stream()
            .filter(each -> each.analysis.profile().equals(profile))
            .findFirst()
            .orElse(null);
    if (answer == null || !view.options().lenses()) {
      return List.of();
    }
    Map<Integer, List<DriftReport.Lost>> byLine =
        answer.report.functions().stream()
            .filter(
                function ->
                    view.path().equals(function.path())
                        && function.line() != 0
                        && function.share() > 0)
            .collect(
                Collectors.groupingBy(DriftReport.Lost::line, TreeMap::new, Collectors.toList()));
    Document judged = byLine.isEmpty() ? null : answer.open.get(view.path());
    IntUnaryOperator carried =
        judged == null || judged.equals(view.text())
            ? line -> line
            : LineDiff.between(judged, view.text())::newLine;
    var wording = new DriftWording(answer.report, FrontEnd.EDITOR);
    var params = new Drift.Params(Uris.of(snapshot.root()), null, null);
    List<CodeLens> lenses = new ArrayList<>();
    byLine.forEach(
        (line, functions) -> {
          int now = carried.applyAsInt(line);
          if (now != 0 && now <= view.text().lineCount()) {
            String title = Escape.terminal(wording.lens(functions)).replace("$(", "$ (");
            lenses.add(
                new CodeLens(
                    Client.startOf(now - 1),
                    Menu.command(
                        title,
                        session.client.hasExtension() ? ClientCommands.DRIFT : Commands.SHOW_DRIFT,
                        params),
                    null));
          }
        });
    return lenses;
  }

  /** Null if the folder has no profile that a compiler takes. */
  private @Nullable DriftOutput answer(
      Drift.Params params, RequestContext request, Monitor monitor) {
    Folder folder = request.folder(params.folder());
    WorkspaceView workspace = request.workspace(folder);
    LoadedProfile profile = DriftAnalysis.profileIn(workspace.snapshot());
    if (profile == null) {
      answers.remove(folder);
      synchronized (this) {
        analyses.remove(folder);
      }
      return null;
    }
    DriftAnalysis analysis = analysisOf(folder, workspace.snapshot(), profile, monitor);
    DriftReport report =
        params.newBinary() != null
            ? analysis.byBinaries(workspace, List.of(Uris.require(params.newBinary())), monitor)
            : Boolean.TRUE.equals(params.replay())
                ? analysis.byReplay(workspace, monitor)
                : analysis.latest(workspace, monitor);
    Answer before = answers.put(folder, new Answer(analysis, report, workspace.open()));
    if (!report.functions().equals(before == null ? List.of() : before.report.functions())
        || (before != null && !before.analysis.equals(analysis) && !report.functions().isEmpty())) {
      session.client.refreshLenses();
    }
    return new DriftOutput(workspace, report);
  }

  /** Under a lock, so that the list and the lenses do not both walk the program. */
  private synchronized DriftAnalysis analysisOf(
      Folder folder, Snapshot snapshot, LoadedProfile profile, Monitor monitor) {
    DriftAnalysis known = analyses.get(folder);
    if (known == null || !known.profile().equals(profile)) {
      analyses.remove(folder);
      known = new DriftAnalysis(snapshot, profile, monitor);
      analyses.put(folder, known);
    }
    return known;
  }
}
