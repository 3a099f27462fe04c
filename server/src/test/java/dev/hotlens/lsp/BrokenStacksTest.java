package dev.hotlens.lsp;

import static dev.hotlens.profile.perf.RecordingBuilder.CONTEXT_USER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.profile.perf.RecordingBuilder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrokenStacksTest {
  private static final long CODE = 0x400000;

  @Test
  void theEditorWarnsOfMissingFramePointersAndShowsOnlySelfCounts(@TempDir Path folder)
      throws IOException {
    var box = new Sandbox(folder);
    Path file =
        box.write(
            "a.c",
            "int work(int n) { return n; }\nint main(int n, char **words) { return n + 1; }\n");
    box.sh(
        "clang-22 --target=x86_64-linux-gnu -fuse-ld=lld -O2 -g -static -nostdlib -Wl,-e,main,--image-base=0x400000,-z,separate-code a.c -o app");
    long work = CODE + 0x1000;
    long main = work + 16;
    var recording =
        new RecordingBuilder()
            .event("cpu-clock", RecordingBuilder.SOFTWARE, 0, RecordingBuilder.Field.CALL_CHAIN)
            .map(box.path("app").toString(), "", CODE, 0x2000, 0);
    box.write(
        "perf.data",
        recording.sample(0, work, 1).chain(CONTEXT_USER, work, main + 3).add(50).bytes());

    try (var editor = Editor.in(folder)) {
      editor.open(file);

      assertThat(editor.hints(file)).containsOnlyKeys(1);
      assertThat(editor.status().folders().get(0).notes())
          .anySatisfy(
              note -> {
                assertThat(note.severity()).isEqualTo("warning");
                assertThat(note.text()).contains("without frame pointers (app)", "Use Record");
              });
    }
  }
}
