package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.uri;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.protocol.LineParams;
import dev.hotlens.protocol.MachineCode;
import dev.hotlens.protocol.Requests;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineCodeTest {
  @Test
  void rowsLeadToTheLinesOfTheUnsavedText(@TempDir Path folder) throws IOException {
    Sandbox box = new Sandbox(folder).with("recordings");
    box.write(".hotlens.json", "{\"profiles\": [\"flat.perf.data\"]}");
    Path header = box.path("src/step.h");
    try (var editor = Editor.in(folder)) {
      editor.open(header);
      editor.edit(header, 1, 0, "// one\n// two\n");

      MachineCode code =
          editor.request(Requests.MACHINE_CODE, new MachineCode.Params(uri(header), 4, "att"));

      MachineCode.Row focus = code.rows().get(code.focus());
      assertThat(focus.text()).contains("%e");
      assertThat(focus.level()).isEqualTo("hottest");
      assertThat(focus.sources())
          .containsExactly(
              new LineParams(uri(header), 4), new LineParams(uri(box.path("src/app.c")), 11));
      assertThat(code.rows())
          .anyMatch(row -> row.text().contains("step.h:4  state ^= state << 13;"));
    }
  }
}
