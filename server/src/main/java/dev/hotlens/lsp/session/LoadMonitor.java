package dev.hotlens.lsp.session;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.io.Monitor;
import dev.hotlens.lsp.rpc.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Shows a progress bar once a load turns out to have something to read. It falls silent when the
 * load ends, since what was loaded may keep it for work that it does on demand.
 */
final class LoadMonitor implements Monitor, AutoCloseable {
  private final Progress progress;
  private final Monitor outdated;
  private final Runnable onFirstStep;
  private volatile Progress.@Nullable Bar bar;
  private volatile boolean ended;

  LoadMonitor(Progress progress, Monitor outdated, Runnable onFirstStep) {
    this.progress = progress;
    this.outdated = outdated;
    this.onFirstStep = onFirstStep;
  }

  @Override
  public boolean isCancelled() {
    return !ended && requireNonNullElse(bar, outdated).isCancelled();
  }

  @Override
  public synchronized void progress(String step, long done, long total) {
    if (ended) {
      return;
    }
    Progress.Bar shown = bar;
    if (shown == null) {
      shown = progress.begin("Hotlens: loading", null, outdated);
      bar = shown;
      onFirstStep.run();
    }
    shown.progress(step, done, total);
  }

  @Override
  public synchronized void close() {
    ended = true;
    Progress.Bar shown = bar;
    if (shown != null) {
      shown.close();
    }
  }
}
