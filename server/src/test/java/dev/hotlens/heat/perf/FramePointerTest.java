package dev.hotlens.heat.perf;

import static dev.hotlens.profile.perf.RecordingBuilder.CONTEXT_USER;
import static dev.hotlens.profile.perf.RecordingBuilder.SOFTWARE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.perf.RecordingBuilder;
import dev.hotlens.profile.perf.RecordingBuilder.Field;
import dev.hotlens.profile.perf.Selection;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Only "framed" and "caller" keep a frame pointer; "library" also has no debug info. */
class FramePointerTest {
  private Sandbox box;
  private BuiltLibrary code;
  private RecordingBuilder recording;

  @BeforeEach
  void build(@TempDir Path folder) {
    box = new Sandbox(folder);
    box.write("with.c", "int framed(int n) { return n; }\nint caller(int n) { return n; }\n");
    box.write("without.c", "int frameless(int n) { return n; }\nint main(void) { return 1; }\n");
    box.write("library.c", "int library(int n) { return n; }\n");
    String clang = "clang-22 --target=x86_64-linux-gnu";
    box.sh(clang + " -O0 -g -c with.c && " + clang + " -O2 -c library.c");
    code = new BuiltLibrary(box, "app", clang + " -fuse-ld=lld -O2 -g with.o library.o without.c");
    recording =
        code.mapInto(new RecordingBuilder().event("cpu-clock", SOFTWARE, 0, Field.CALL_CHAIN));
  }

  @Test
  void whatStartsTheProgramOrAThreadNeedsNone() {
    add(10, "framed", "caller", "main", "library");
    add(10, "main", "library");
    recording.thread(8);
    add(10, "framed", "library");

    Ranking found = Ranking.of(box, recording);

    assertThat(found.total()).containsEntry("main", 20L).containsEntry("caller", 10L);
    assertThat(found.messages()).doesNotContain("frame pointer");
  }

  @Test
  void aLibraryThatCallsBackCostsOnlyTheTotalsAboveIt() {
    add(10, "framed", "caller", "library");

    Ranking found = Ranking.of(box, recording);

    assertThat(found.total()).containsEntry("caller", 10L);
    assertThat(found.messages()).contains("10 of the 10 stacks", "too low");
  }

  @Test
  void aCallerWithoutOneBreaksTheStackOfACalleeThatHasOne() {
    add(10, "framed", "frameless", "main");

    Ranking found = Ranking.of(box, recording);

    assertThat(found.total()).isEqualTo(Map.of("framed", 10L));
    assertThat(found.messages()).contains("10 of the 10 stacks", "callers are left out");
  }

  @Test
  void aMinorityOfBrokenStacksKeepsTheTotalsButShowsNoCallThatWasNotMade() {
    add(7, "framed", "caller");
    add(3, "library", "caller");

    Ranking found = Ranking.of(box, recording);

    assertThat(found.total()).isEqualTo(Map.of("caller", 10L, "framed", 7L, "library", 3L));
    assertThat(found.messages()).contains("warning: 3 of the 10 stacks", "too low");
    var options = new HeatOptions(List.of(), 0, false, Selection.DEFAULT, box.environment());
    CallGraph calls =
        PerfHeat.load(List.of(box.path("perf.data")), List.of(), options, Monitor.NONE).callGraph();
    assertThat(calls.callers(new FunctionRef("library", "library", null)))
        .extracting(call -> call.function().name())
        .containsExactly("[missing frames]");
  }

  private void add(int samples, String... innermostFirst) {
    long[] chain =
        LongStream.concat(
                LongStream.of(CONTEXT_USER),
                Stream.of(innermostFirst).mapToLong(name -> code.address(name) + 2))
            .toArray();
    recording.sample(0, chain[1], 1).chain(chain).add(samples);
  }
}
