package dev.hotlens.lsp.rpc;

import dev.hotlens.io.Failures;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.report.notices.FrontEnd;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * Hands messages to their handlers, and keeps LSP's lifecycle. Notifications run on the reader's
 * thread, in order; requests run elsewhere, can be cancelled, and fail one at a time.
 */
public final class Dispatcher implements Endpoint {
  /** The part of a request that may take time. */
  public interface Job {
    @Nullable Object run(Monitor monitor);
  }

  private enum Phase {
    NEW,
    RUNNING,
    SHUT_DOWN
  }

  private record Route(Executor executor, Function<@Nullable Object, Job> start) {}

  private final Map<String, JsonRpcMethod> methods = new HashMap<>();
  private final Map<String, Route> requests = new HashMap<>();
  private final Map<String, Consumer<@Nullable Object>> notifications = new HashMap<>();
  private final Consumer<Notice> log;
  private volatile Phase phase = Phase.NEW;

  public Dispatcher(Consumer<Notice> log) {
    this.log = log;
  }

  /** {@code start} runs on the reader's thread, so it sees just the edits that came before. */
  public <P> void onRequest(
      String method, Class<P> type, Executor executor, Function<P, Job> start) {
    methods.put(method, JsonRpcMethod.request(method, Object.class, type));
    requests.put(method, new Route(executor, params -> start.apply(Params.check(type, params))));
  }

  public <P> void onNotification(String method, Class<P> type, Consumer<P> handler) {
    methods.put(method, JsonRpcMethod.notification(method, type));
    notifications.put(method, params -> handler.accept(Params.check(type, params)));
  }

  /** For a notification whose parameters, if any, do not matter. */
  public void onNotification(String method, Runnable handler) {
    notifications.put(method, params -> handler.run());
  }

  public Map<String, JsonRpcMethod> methods() {
    return methods;
  }

  public boolean isShutDown() {
    return phase == Phase.SHUT_DOWN;
  }

  @Override
  public CompletableFuture<?> request(String method, @Nullable Object params) {
    var answer = new CompletableFuture<@Nullable Object>();
    try {
      boolean initialize = method.equals("initialize");
      if (phase == Phase.NEW && !initialize) {
        throw refusal(ResponseErrorCode.ServerNotInitialized, "initialize comes first");
      }
      if (phase == Phase.SHUT_DOWN || (phase == Phase.RUNNING && initialize)) {
        throw refusal(ResponseErrorCode.InvalidRequest, "it is too late for " + method);
      }
      if (method.equals("shutdown")) {
        phase = Phase.SHUT_DOWN;
        return CompletableFuture.completedFuture(null);
      }
      Route route = requests.get(method);
      if (route == null) {
        throw refusal(ResponseErrorCode.MethodNotFound, "Hotlens has no request " + method);
      }
      Job job = route.start.apply(params);
      phase = Phase.RUNNING;
      route.executor.execute(() -> finish(job, answer));
    } catch (RuntimeException | VirtualMachineError e) {
      answer.completeExceptionally(toError(e));
    }
    return answer;
  }

  @Override
  public void notify(String method, @Nullable Object params) {
    Consumer<@Nullable Object> handler = notifications.get(method);
    if (handler != null && (phase == Phase.RUNNING || method.equals("exit"))) {
      try {
        handler.accept(params);
      } catch (ResponseErrorException e) {
        log.accept(
            Notice.error("editor.messageFailed")
                .with("method", method)
                .with("problem", String.valueOf(e.getMessage())));
      } catch (RuntimeException | VirtualMachineError e) {
        log.accept(Failures.describe(e));
      }
    }
  }

  static ResponseErrorException refusal(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }

  private static void finish(Job job, CompletableFuture<@Nullable Object> answer) {
    try {
      Monitor monitor = answer::isCancelled;
      monitor.checkCancelled();
      answer.complete(job.run(monitor));
    } catch (RuntimeException | VirtualMachineError e) {
      answer.completeExceptionally(toError(e));
    }
  }

  private static Throwable toError(Throwable failure) {
    if (failure instanceof ResponseErrorException || failure instanceof CancellationException) {
      return failure;
    }
    return refusal(
        ResponseErrorCode.RequestFailed, FrontEnd.EDITOR.text(Failures.describe(failure)));
  }
}
