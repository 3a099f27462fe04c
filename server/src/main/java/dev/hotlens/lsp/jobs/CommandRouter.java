package dev.hotlens.lsp.jobs;

import dev.hotlens.io.Monitor;
import dev.hotlens.lsp.rpc.Dispatcher;
import dev.hotlens.lsp.rpc.Params;
import dev.hotlens.lsp.rpc.Progress;
import dev.hotlens.lsp.session.RequestContext;
import dev.hotlens.lsp.session.Session;
import dev.hotlens.protocol.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.jspecify.annotations.Nullable;

/** Hands {@code workspace/executeCommand} to the command that it names. */
public final class CommandRouter {
  interface Handler<P, R> {
    @Nullable R run(P params, RequestContext request, Monitor monitor);
  }

  /**
   * @param title of the progress bar; null for none
   */
  private record Route(@Nullable String title, Handler<Optional<Object>, Object> handler) {}

  private final Session session;
  private final Map<String, Route> routes = new LinkedHashMap<>();

  public CommandRouter(Session session) {
    this.session = session;
  }

  <P, R> void on(Message<P, R> command, @Nullable String title, Handler<P, R> handler) {
    routes.put(
        command.name(),
        new Route(
            title,
            (argument, request, monitor) ->
                handler.run(
                    Params.check(command.params(), argument.orElse(null)), request, monitor)));
  }

  /** For a command that has no result. */
  <P> void on(Message<P, Void> command, BiConsumer<P, RequestContext> action) {
    on(
        command,
        null,
        (params, request, monitor) -> {
          action.accept(params, request);
          return null;
        });
  }

  public List<String> ids() {
    return List.copyOf(routes.keySet());
  }

  public void register(Dispatcher dispatcher) {
    dispatcher.onRequest(
        "workspace/executeCommand",
        ExecuteCommandParams.class,
        session.threads.slow,
        params -> {
          RequestContext request = session.now();
          return monitor -> run(params, request, monitor);
        });
  }

  public @Nullable Object run(ExecuteCommandParams call, RequestContext request, Monitor monitor) {
    Route route = routes.get(call.getCommand());
    if (route == null) {
      throw Params.invalid("Hotlens has no command " + call.getCommand());
    }
    Optional<Object> argument =
        Optional.ofNullable(call.getArguments())
            .filter(list -> !list.isEmpty())
            .map(list -> list.get(0));
    if (route.title == null) {
      return route.handler.run(argument, request, monitor);
    }
    try (Progress.Bar bar =
        session.progress.begin("Hotlens: " + route.title, call.getWorkDoneToken(), monitor)) {
      return route.handler.run(argument, request, bar);
    }
  }
}
