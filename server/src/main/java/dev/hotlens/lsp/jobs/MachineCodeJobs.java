package dev.hotlens.lsp.jobs;

import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.lsp.rpc.Dispatcher;
import dev.hotlens.lsp.rpc.Params;
import dev.hotlens.lsp.session.RequestContext;
import dev.hotlens.lsp.session.Session;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.MachineCode;
import dev.hotlens.protocol.Requests;
import dev.hotlens.report.code.ListingView;
import java.util.Set;

/** Lists machine code: as rows for a Hotlens client, and as a document for other editors. */
public record MachineCodeJobs(Session session) {
  public void register(Dispatcher dispatcher, CommandRouter commands) {
    dispatcher.onRequest(
        Requests.MACHINE_CODE.name(),
        MachineCode.Params.class,
        session.threads.slow,
        params -> {
          RequestContext request = session.now();
          return monitor -> viewOf(params, request).ofFunction(monitor);
        });
    commands.on(
        Commands.SHOW_MACHINE_CODE,
        "listing machine code",
        (params, request, monitor) ->
            new Dialogs(session, commands)
                .show("machine-code.asm", viewOf(params, request).textOfLine(monitor)));
  }

  private static ListingView viewOf(MachineCode.Params params, RequestContext request) {
    if (params.syntax() != null && !Set.of("intel", "att").contains(params.syntax())) {
      throw Params.invalid("\"syntax\" must be intel or att");
    }
    FileView view = request.view(params.uri());
    return new ListingView(view.workspace(), view.path(), params);
  }
}
