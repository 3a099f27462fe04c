package dev.hotlens.lsp.jobs;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.remarks.Findings;
import dev.hotlens.io.Monitor;
import dev.hotlens.lsp.rpc.Dispatcher;
import dev.hotlens.lsp.session.Folder;
import dev.hotlens.lsp.session.RemarkWatch;
import dev.hotlens.lsp.session.RequestContext;
import dev.hotlens.lsp.session.Session;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.Note;
import dev.hotlens.protocol.Remarks;
import dev.hotlens.protocol.Requests;
import dev.hotlens.report.remarks.RemarksView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ranked list of remarks: as rows for a client's view, and as a document for other editors. */
public record RemarkRequests(Session session, RemarkWatch watch) {
  private static final int DEFAULT_LIMIT = 100;
  private static final String NO_PROFILE = "No profile is loaded, so no code is known to be hot.";

  public void register(Dispatcher dispatcher, CommandRouter commands) {
    dispatcher.onRequest(
        Requests.REMARKS.name(),
        Remarks.Params.class,
        session.threads.slow,
        params -> {
          RequestContext request = session.now();
          return monitor -> {
            RemarksView view = viewOf(params, request, monitor);
            return view != null
                ? view.list(limitOf(params))
                : new Remarks(null, List.of(), List.of(new Note("info", NO_PROFILE)));
          };
        });
    commands.on(
        Commands.SHOW_REMARKS,
        "reading remarks",
        (params, request, monitor) -> {
          RemarksView view = viewOf(params, request, monitor);
          return new Dialogs(session, commands)
              .show("remarks.txt", view != null ? view.text(limitOf(params)) : NO_PROFILE);
        });
  }

  private static int limitOf(Remarks.Params params) {
    return Math.max(0, requireNonNullElse(params.limit(), DEFAULT_LIMIT));
  }

  private @Nullable RemarksView viewOf(
      Remarks.Params params, RequestContext request, Monitor monitor) {
    Folder folder = request.folder(params.folder());
    WorkspaceView workspace = request.workspace(folder);
    Findings findings = watch.latest(folder, workspace.snapshot(), monitor);
    return findings == null ? null : new RemarksView(workspace, findings);
  }
}
