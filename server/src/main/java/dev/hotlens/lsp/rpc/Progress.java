package dev.hotlens.lsp.rpc;

import dev.hotlens.io.Monitor;
import dev.hotlens.report.format.Escape;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** The progress bars in the editor, and their cancel buttons. */
public final class Progress {
  private static final long REPORT_INTERVAL_NANOS = 200_000_000;

  private final Client client;
  private final Map<Either<String, Integer>, Bar> running = new ConcurrentHashMap<>();
  private final AtomicLong lastToken = new AtomicLong();

  public Progress(Client client) {
    this.client = client;
  }

  /** Never waits for the editor: the bar shows once that has made room for it. */
  public Bar begin(String title, @Nullable Either<String, Integer> clientToken, Monitor request) {
    Either<String, Integer> token =
        clientToken != null ? clientToken : Either.forLeft("hotlens-" + lastToken.addAndGet(1));
    var bar = new Bar(token, request);
    running.put(token, bar);
    if (clientToken != null) {
      bar.show(title);
    } else if (client.can("window", "workDoneProgress")) {
      var unused =
          client
              .request("window/workDoneProgress/create", new WorkDoneProgressCreateParams(token))
              .thenAccept(created -> created.ifPresent(answer -> bar.show(title)));
    }
    return bar;
  }

  public void cancel(Either<String, Integer> token) {
    Bar bar = running.get(token);
    if (bar != null) {
      bar.cancelled = true;
    }
  }

  public void cancelAll() {
    running.keySet().forEach(this::cancel);
  }

  public final class Bar implements Monitor, AutoCloseable {
    private final Either<String, Integer> token;
    private final Monitor request;
    private volatile boolean cancelled;
    private boolean shown;
    private boolean closed;
    private long lastReport = System.nanoTime();

    private Bar(Either<String, Integer> token, Monitor request) {
      this.token = token;
      this.request = request;
    }

    @Override
    public boolean isCancelled() {
      return cancelled || request.isCancelled();
    }

    @Override
    public synchronized void progress(String step, long done, long total) {
      if (shown && !closed && System.nanoTime() - lastReport > REPORT_INTERVAL_NANOS) {
        lastReport = System.nanoTime();
        var report = new WorkDoneProgressReport();
        report.setMessage(Escape.terminal(step));
        if (total > 0) {
          report.setPercentage((int) Math.min(100, 100.0 * done / total));
        }
        send(report);
      }
    }

    @Override
    public synchronized void close() {
      running.remove(token);
      closed = true;
      if (shown) {
        send(new WorkDoneProgressEnd());
      }
    }

    /** A token that the editor has made is used even when the work is over, so that it is freed. */
    private synchronized void show(String title) {
      shown = true;
      var begin = new WorkDoneProgressBegin();
      begin.setTitle(title);
      begin.setCancellable(true);
      begin.setPercentage(0);
      send(begin);
      if (closed) {
        send(new WorkDoneProgressEnd());
      }
    }

    private void send(WorkDoneProgressNotification step) {
      client.notify("$/progress", new ProgressParams(token, Either.forLeft(step)));
    }
  }
}
