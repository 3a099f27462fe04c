package dev.hotlens.lsp.session;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.io.Failures;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.lsp.rpc.Client;
import dev.hotlens.lsp.rpc.Threads;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.review.ReviewView;
import dev.hotlens.workspace.load.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;

/** Marks the changes to hot code, for users who have set {@code reviewDiagnostics}. */
final class ReviewDiagnostics {
  /** A review runs git, so it waits for a pause in the typing. */
  private static final int PAUSE_MILLIS = 600;

  private final Client client;
  private final Threads threads;
  private final Supplier<RequestContext> now;
  private final Executor thread = Threads.serial("review");
  private final AtomicLong lastChange = new AtomicLong();
  private volatile Set<String> marked = Set.of();
  private volatile FileStamps markedFiles = new FileStamps();

  ReviewDiagnostics(Client client, Threads threads, Supplier<RequestContext> now) {
    this.client = client;
    this.threads = threads;
    this.now = now;
    threads.everySecond(this::checkMarkedFiles);
  }

  /** A closed file changes with no word from the editor, as when git undoes an edit. */
  private void checkMarkedFiles() {
    if (markedFiles.anyChanged()) {
      markedFiles = new FileStamps();
      schedule();
    }
  }

  void schedule() {
    long change = lastChange.incrementAndGet();
    if (!marked.isEmpty() || now.get().folders().stream().anyMatch(ReviewDiagnostics::wants)) {
      Monitor outdated = () -> change != lastChange.get();
      threads.after(PAUSE_MILLIS, () -> thread.execute(() -> publish(outdated)));
    }
  }

  private static boolean wants(Folder folder) {
    Snapshot snapshot = folder.snapshot();
    return snapshot.options().reviewDiagnostics() && snapshot.active() != null;
  }

  private void publish(Monitor outdated) {
    RequestContext request = now.get();
    Map<String, List<Diagnostic>> byUri = new HashMap<>();
    var stamps = new FileStamps();
    for (Folder folder : request.folders()) {
      try {
        outdated.checkCancelled();
        WorkspaceView workspace = request.workspace(folder);
        List<ReviewView.Finding> findings =
            wants(folder)
                ? ReviewView.of(workspace, workspace.snapshot().options().reviewBase(), outdated)
                    .findings()
                : List.of();
        stamps.note(findings.stream().map(ReviewView.Finding::file).toList());
        findings.forEach(
            finding ->
                byUri
                    .computeIfAbsent(Uris.of(finding.file()), key -> new ArrayList<>())
                    .add(diagnostic(finding)));
      } catch (CancellationException e) {
        return;
      } catch (RuntimeException | VirtualMachineError e) {
        Notice failure = Failures.describe(e);
        folder.report(Notice.warning("review.noDiagnostics").with("cause", failure));
      }
    }
    markedFiles = stamps;
    Stream.concat(marked.stream(), byUri.keySet().stream())
        .distinct()
        .forEach(
            uri ->
                client.notify(
                    "textDocument/publishDiagnostics",
                    new PublishDiagnosticsParams(uri, byUri.getOrDefault(uri, List.of()))));
    marked = byUri.keySet();
  }

  private static Diagnostic diagnostic(ReviewView.Finding finding) {
    var range =
        new Range(
            new Position(finding.lines().start() - 1, 0),
            new Position(finding.lines().end() - 1, Integer.MAX_VALUE));
    return new Diagnostic(
        range, Escape.terminal(finding.message()), DiagnosticSeverity.Information, "Hotlens");
  }
}
