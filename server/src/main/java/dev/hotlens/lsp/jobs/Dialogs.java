package dev.hotlens.lsp.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.io.CacheFolder;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.lsp.features.Menu;
import dev.hotlens.lsp.features.Queries;
import dev.hotlens.lsp.rpc.Dispatcher;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.lsp.session.RequestContext;
import dev.hotlens.lsp.session.Session;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.Jump;
import dev.hotlens.protocol.LineParams;
import dev.hotlens.protocol.Spot;
import dev.hotlens.report.editor.CallLists;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.report.review.ReviewText;
import dev.hotlens.report.review.ReviewView;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeActionTriggerKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.jspecify.annotations.Nullable;

/**
 * Reaches everything through code actions and LSP's own dialogs, for editors that have no Hotlens
 * client.
 */
public record Dialogs(Session session, CommandRouter commands) {
  public void register(Dispatcher dispatcher) {
    dispatcher.onRequest(
        "textDocument/codeAction",
        CodeActionParams.class,
        session.threads.slow,
        params -> {
          RequestContext request = session.now();
          return monitor -> codeActions(params, request, monitor);
        });
    commands.on(
        Commands.SHOW_MENU,
        (params, request) -> choose(new Menu(request, params).all(Monitor.NONE)));
    commands.on(
        Commands.SHOW_CALLS,
        (params, request) -> {
          List<Command> calls = new Menu(request, params).calls();
          if (calls.isEmpty()) {
            tell(
                CallLists.around(request.view(params.uri()), params.line() + 1).reason(),
                "Its callers and callees have no source here");
          } else {
            choose(calls);
          }
        });
    commands.on(
        Commands.OPEN, (params, request) -> session.client.open(params.uri(), params.line()));
    commands.on(
        Commands.GO_TO,
        (params, request) -> {
          Jump jump = Queries.jump(params, request, Monitor.NONE);
          Spot target = jump.target();
          if (target == null || target.uri() == null) {
            tell(jump.reason(), "There is no such line");
          } else {
            session.client.open(target.uri(), target.line());
          }
        });
    commands.on(
        Commands.SHOW_DOCTOR,
        "examining",
        (params, request, monitor) ->
            show("doctor.txt", Queries.diagnose(params, request, monitor).text()));
    commands.on(
        Commands.SHOW_REVIEW,
        "reviewing",
        (params, request, monitor) -> {
          WorkspaceView workspace = request.workspace(request.folder(params.folder()));
          ReviewView view =
              ReviewView.of(
                  workspace,
                  requireNonNullElse(params.base(), workspace.snapshot().options().reviewBase()),
                  monitor);
          var text = new StringWriter();
          new ReviewText(workspace, view.review()).print(new PrintWriter(text));
          view.review()
              .notices()
              .forEach(
                  notice ->
                      text.append('\n').append(Escape.terminal(FrontEnd.EDITOR.text(notice))));
          return show("review.txt", text.toString());
        });
  }

  /** Only when the user asks: an action on every line would keep a light bulb at the cursor. */
  private static List<Command> codeActions(
      CodeActionParams params, RequestContext request, Monitor monitor) {
    String uri = params.getTextDocument().getUri();
    CodeActionContext context = params.getContext();
    boolean wanted =
        context == null
            || (context.getTriggerKind() != CodeActionTriggerKind.Automatic
                && (context.getOnly() == null || context.getOnly().isEmpty()));
    if (!wanted || Uris.fileOf(uri) == null || request.folders().isEmpty()) {
      return List.of();
    }
    return new Menu(request, new LineParams(uri, params.getRange().getStart().getLine()))
        .all(monitor).stream()
            .map(
                command ->
                    new Command(
                        "Hotlens: " + command.getTitle(),
                        command.getCommand(),
                        command.getArguments()))
            .toList();
  }

  private void choose(List<Command> menu) {
    int chosen = session.client.ask("Hotlens", menu.stream().map(Command::getTitle).toList());
    if (chosen >= 0) {
      commands.run(
          new ExecuteCommandParams(menu.get(chosen).getCommand(), menu.get(chosen).getArguments()),
          session.now(),
          Monitor.NONE);
    }
  }

  private void tell(@Nullable String reason, String otherwise) {
    session.client.show(
        Notice.plain(requireNonNullElse(reason, otherwise).replaceFirst("\\.$", "")));
  }

  /** Each report has a file of its own, since an editor does not read an open one again. */
  public @Nullable Void show(String name, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    Path file =
        session
            .environment
            .cache()
            .path()
            .resolve("reports")
            .resolve(Md5.hex(bytes).substring(0, 8) + "-" + name);
    CacheFolder.store(file, bytes);
    session.client.open(Uris.of(file), 0);
    return null;
  }
}
