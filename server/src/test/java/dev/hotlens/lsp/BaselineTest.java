package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.await;
import static dev.hotlens.lsp.Editor.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.profile.perf.RecordingBuilder;
import dev.hotlens.protocol.Changes;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.FolderParams;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.SelectParams;
import dev.hotlens.report.top.ConstructedRun;
import dev.hotlens.workspace.record.PageFaults;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The loop in an editor: record, change, record again. */
class BaselineTest {
  @TempDir Path folder;

  private static Changes changes(Editor editor) {
    return editor.request(Requests.CHANGES, new Changes.Params(null, null));
  }

  private static void select(Editor editor, String baseline) {
    await(editor.execute(Commands.SELECT_BASELINE, new SelectParams(null, List.of(baseline))));
  }

  private static void reopen(Editor editor, Path file) throws IOException {
    await(editor.execute(Commands.RELOAD, new FolderParams(null)));
    editor.open(file);
  }

  @Test
  void theRunBeforeBecomesTheBaseline() throws IOException {
    Sandbox box = PageFaults.in(folder);
    Path file = box.path("a.c");
    box.run(PageFaults.RECORD + "./app");
    try (var editor = Editor.in(folder)) {
      assertThat(changes(editor).summary()).isNull();
      PageFaults.improve(box, "");
      box.run(PageFaults.RECORD + "./app");
      editor.open(file);

      eventually(
          () ->
              assertThat(editor.lenses(file).get(5))
                  .containsPattern("(9\\.\\d|1[01])× fewer page-faults: 2.0K → \\d+$"));
      assertThat(editor.lenses(file).get(8)).doesNotContain("×", " pt");
      assertThat(editor.hints(file).get(6)).endsWith("× fewer");
      assertThat(editor.hover(file, 8)).contains("Since the baseline `run-1.data`, same");
      assertThat(changes(editor).summary()).startsWith("1.8× fewer page-faults");
      assertThat(changes(editor).functions())
          .extracting(row -> row.label() + ":" + row.line())
          .containsExactly("slow:4", "main:10");

      editor.configure("{\"compareWithPreviousRun\": false}");
      eventually(() -> assertThat(editor.lenses(file).get(5)).doesNotContain("×"));
    }
  }

  @Test
  void aBaselineThatIsRecordedOverIsKeptEvenAcrossARestart() throws IOException {
    Sandbox box = PageFaults.in(folder);
    Path file = box.path("a.c");
    String record = "perf record -q -N --no-bpf-event -e page-faults:u -c 4 -o perf.data ./app";
    box.sh(record);
    try (var editor = Editor.in(folder)) {
      select(editor, "perf.data");
      assertThat(editor.folder().notes())
          .anyMatch(note -> note.text().contains("a copy of perf.data"));
    }
    PageFaults.improve(box, "");
    box.sh(record + " && " + record);
    try (var editor = Editor.in(folder)) {
      editor.open(file);
      assertThat(editor.lenses(file).get(5)).contains("× fewer page-faults: 2.0K → ");

      await(editor.execute(Commands.SELECT_BASELINE, new SelectParams(null, List.of())));
      select(editor, "perf.data");
      assertThat(changes(editor).summary()).startsWith("No change");
    }
  }

  @Test
  void theOneDominantFunctionIsCalledFasterAndAnotherEventIsNotCompared(@TempDir Path elsewhere)
      throws IOException {
    var box = new Sandbox(folder);
    var run = new ConstructedRun(box, elsewhere);
    box.write("cycles.data", run.recording(Map.of("main;big", 900)));
    for (int samples : new int[] {900, 30}) {
      RecordingBuilder clock =
          run.mapInto(
              new RecordingBuilder()
                  .event(
                      "cpu-clock",
                      RecordingBuilder.SOFTWARE,
                      0,
                      RecordingBuilder.Field.CALL_CHAIN));
      box.write(
          samples + ".data", run.sample(clock, 0, 1_000_000, "main;big").add(samples).bytes());
    }
    box.write(".hotlens.json", "{\"profiles\": [\"30.data\"], \"baseline\": [\"900.data\"]}");
    Path file = box.path("a.c");
    try (var editor = Editor.in(folder)) {
      editor.open(file);
      assertThat(editor.lenses(file).get(2)).endsWith("30× faster: 0.90 s → 30 ms");

      select(editor, "cycles.data");
      assertThat(editor.lenses(file).get(2)).endsWith("30 self");
      assertThat(editor.folder().notes())
          .anyMatch(
              note ->
                  note.severity().equals("warning")
                      && note.text().contains("counts cycles and the profile counts cpu-clock"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"default.profraw", "old.profraw"})
  void aLoopThatBecameAFormulaHasFewerExecutions(String baseline) throws IOException {
    var box = new Sandbox(folder);
    Path file =
        box.write(
            "a.c",
            """
            long sum(long n) {
              long s = 0; for (long i = 0; i < n; i++) s += i; return s;
            }
            long other(long n) {
              long s = 0; for (long i = 0; i < n; i++) s ^= i; return s;
            }
            int main(void) { return sum(1999) + other(999) == 0; }
            """);
    String run = "clang-22 -g -fprofile-instr-generate -fcoverage-mapping a.c -o app && ./app";
    box.sh(run + " && cp default.profraw old.profraw ");
    box.write(".hotlens.json", "{\"profiles\": [\"default.profraw\"]}");
    try (var editor = Editor.in(folder)) {
      select(editor, baseline);
      box.edit(
          "a.c",
          "long s = 0; for (long i = 0; i < n; i++) s += i; return s;",
          "return n * (n - 1) / 2;");
      box.sh(run);
      reopen(editor, file);

      // One counter for the call and one for each turn of the loop.
      assertThat(editor.lenses(file).get(1)).endsWith("2,000× fewer executions: 2.0K → 1");
      assertThat(editor.lenses(file).get(4)).doesNotContain("×", " pt");
      assertThat(editor.hints(file).get(5)).isEqualTo("1.0K");
    }
  }

  @Test
  void aProfileOfAnotherKindGetsAWarningAndNoMarks() throws IOException {
    var box = new Sandbox(folder).with("demo");
    box.write(
        ".hotlens.json",
        "{\"profiles\": [\"profiles/production.afdo\"], \"baseline\": [\"profiles/coverage.profdata\"]}");
    Path file = box.path("src/request.c");
    try (var editor = Editor.in(folder)) {
      editor.open(file);

      assertThat(editor.hints(file).values()).isNotEmpty().noneMatch(hint -> hint.contains(" pt"));
      assertThat(editor.folder().notes())
          .anyMatch(
              note ->
                  note.severity().equals("warning")
                      && note.text().contains("so they are not compared"));
    }
  }
}
