package dev.hotlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.Review;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewOverLspTest {
  private Sandbox box;

  @BeforeEach
  void commitTheDemo(@TempDir Path folder) {
    box = new Sandbox(folder).with("demo").commit();
  }

  @Test
  void theMarkOnAClosedFileGoesWhenGitUndoesItsChange() throws IOException {
    box.edit("src/request.c", "    at++;", "    at += 1;");
    try (var editor = Editor.in(box.root())) {
      editor.configure("{\"reviewDiagnostics\": true}");
      verify(editor.client, timeout(20_000).atLeastOnce())
          .publishDiagnostics(argThat(all -> all.getDiagnostics().size() == 1));

      box.sh("git checkout -q .");

      verify(editor.client, timeout(20_000))
          .publishDiagnostics(argThat(all -> all.getDiagnostics().isEmpty()));
    }
  }

  @Test
  void aRenamedHotFileHasARowThatGivesWayToItsEdits() throws IOException {
    try (var editor = Editor.in(box.root())) {
      var sinceHead = new Review.Params(null, " HEAD ");
      box.sh("mv src/request.c src/parse.c");

      Review renamed = editor.request(Requests.REVIEW, sinceHead);
      box.edit("src/parse.c", "MAX_PATH - 1", "MAX_PATH - 2");
      Review edited = editor.request(Requests.REVIEW, sinceHead);

      assertThat(renamed.changes())
          .singleElement()
          .extracting(change -> change.spot().heat(), change -> change.spot().description())
          .containsExactly("hot", "renamed from src/request.c · no code changed");
      assertThat(renamed.notes()).anyMatch(note -> note.text().contains("src/parse.c (renamed)"));
      assertThat(edited.changes())
          .extracting(change -> change.spot().label())
          .containsExactly("52K · parse.c:23");
    }
  }
}
