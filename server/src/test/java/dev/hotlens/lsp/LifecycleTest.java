package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.await;
import static dev.hotlens.lsp.Editor.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.protocol.ActivateParams;
import dev.hotlens.protocol.Commands;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifecycleTest {
  private static void assertRefused(CompletableFuture<?> answer, ResponseErrorCode code) {
    assertThatThrownBy(() -> await(answer))
        .cause()
        .isInstanceOfSatisfying(
            ResponseErrorException.class,
            e -> assertThat(e.getResponseError().getCode()).isEqualTo(code.getValue()));
  }

  @Test
  void requestsAreServedOnlyBetweenInitializeAndShutdown(@TempDir Path folder) throws IOException {
    try (var early = new Editor();
        var editor = Editor.in(folder)) {
      assertRefused(early.send("hotlens/status", Map.of()), ResponseErrorCode.ServerNotInitialized);
      await(editor.server.shutdown());
      assertRefused(editor.send("hotlens/status", Map.of()), ResponseErrorCode.InvalidRequest);

      early.server.exit();
      editor.server.exit();

      assertThat(await(early.exitStatus)).isEqualTo(1);
      assertThat(await(editor.exitStatus)).isZero();
    }
  }

  @Test
  void aBadRequestFailsAlone(@TempDir Path folder) throws IOException {
    try (var editor = Editor.in(folder)) {
      assertRefused(editor.send("hotlens/nothing", Map.of()), ResponseErrorCode.MethodNotFound);
      assertRefused(
          editor.send("hotlens/calls", Map.of("line", 1)), ResponseErrorCode.InvalidParams);
      assertRefused(
          editor.execute(Commands.ACTIVATE, new ActivateParams(null, "perf")),
          ResponseErrorCode.InvalidParams);
      assertRefused(editor.send("hotlens/review", Map.of()), ResponseErrorCode.RequestFailed);

      assertThat(await(editor.askForHints("untitled:Untitled-1"))).isEmpty();
      assertThat(editor.status().folders().get(0).state()).isEqualTo("empty");
    }
  }

  @Test
  void loadingShowsProgressAndEndsInRefreshes(@TempDir Path folder) throws IOException {
    try (var editor = Editor.in(Fixtures.copy("demo", folder))) {
      verify(editor.client, timeout(10_000).atLeastOnce())
          .notifyProgress(
              argThat(step -> step.getValue().getLeft() instanceof WorkDoneProgressEnd));
      verify(editor.client, timeout(10_000).atLeastOnce()).refreshInlayHints();
      verify(editor.client, timeout(10_000).atLeastOnce()).refreshCodeLenses();
    }
  }

  @Test
  void eachFolderHasItsOwnProfile(@TempDir Path parent) throws IOException {
    var first = new Sandbox(parent.resolve("first")).with("demo");
    var second = new Sandbox(parent.resolve("zwei é")).with("demo");
    second.write(".hotlens.json", "{\"profiles\": [\"profiles/coverage.profdata\"]}");
    try (var editor = Editor.in(first.root())) {
      List<WorkspaceFolder> other =
          List.of(new WorkspaceFolder(Editor.uri(second.root()), "second"));

      editor
          .server
          .getWorkspaceService()
          .didChangeWorkspaceFolders(
              new DidChangeWorkspaceFoldersParams(
                  new WorkspaceFoldersChangeEvent(other, List.of())));

      // The coverage run parsed a log of two million lines.
      eventually(
          () -> assertThat(editor.hints(second.path("src/request.c"))).containsEntry(13, "2.0M"));
      assertThat(editor.hints(first.path("src/request.c"))).containsEntry(22, "53K");
      editor
          .server
          .getWorkspaceService()
          .didChangeWorkspaceFolders(
              new DidChangeWorkspaceFoldersParams(
                  new WorkspaceFoldersChangeEvent(List.of(), other)));
      assertThat(editor.status().folders()).hasSize(1);
    }
  }

  @Test
  void aLargeMessageWithABadFieldFailsAlone(@TempDir Path folder) throws IOException {
    var large = new LinkedHashMap<String, Object>();
    large.put("uri", List.of());
    large.put("padding", "x".repeat(50_000));
    try (var editor = Editor.in(folder)) {
      assertThatThrownBy(() -> await(editor.send("hotlens/doctor", large)))
          .hasCauseInstanceOf(ResponseErrorException.class);
      assertThat(editor.folder().state()).isEqualTo("empty");
    }
  }
}
