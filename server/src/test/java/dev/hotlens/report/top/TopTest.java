package dev.hotlens.report.top;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.profile.perf.RecordingBuilder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TopTest {
  @TempDir Path elsewhere;
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  @Test
  void aLibraryFunctionLeadsToTheLineThatCallsItMost() {
    box.write(
        "perf.data",
        new ConstructedRun(box, elsewhere)
            .recording(Map.of("main;other;crunch", 50, "main;crunch", 10, "main;other;big", 40)));

    assertThat(top("").get(0))
        .isEqualTo(
            JsonParser.parseString(
                """
        {"name": "lib::crunch", "linkageName": "_ZN3lib6crunchEi", "binary": "libfast.so", "count": 60, "total": 60,
         "share": 0.6, "calledFrom": {"name": "other", "path": "a.c", "line": 3}}"""));
    assertThat(box.run("top --root ./ --by total --top 3").out())
        .isEqualTo(
            """
        perf.data: perf recording of app · 100 samples · 100K cycles

           self  samples   total  function     where
             0%        0  100.0%  main         a.c:4
             0%        0   90.0%  other        a.c:3
          60.0%       60   60.0%  lib::crunch  libfast.so, from a.c:3
          and 1 more function; --top N lists more
        """);
    assertThat(box.run("annotate --root ./").out())
        .contains(
            "60% of the samples are in functions from outside the workspace (libfast.so).",
            "lib::crunch  libfast.so, from a.c:3");
  }

  @Test
  void withLineTablesAloneFunctionsAreStillTheUsersOwn() {
    var run = new ConstructedRun(box, elsewhere, "clang-22 -x c++ -gline-tables-only");
    box.write("perf.data", run.recording(Map.of("main;other;big", 100)));

    assertThat(top("").get(0).toString())
        .contains("\"name\":\"big\",\"linkageName\":\"_Z3bigv\"", "\"path\":\"a.c\",\"line\":2")
        .doesNotContain("calledFrom");
    assertThat(box.run("annotate --root ./").out()).doesNotContain("outside the workspace");
  }

  @Test
  void sharesWeighSamplesByTheirPeriod() {
    var run = new ConstructedRun(box, elsewhere);
    RecordingBuilder recording = run.cycles();
    run.sample(recording, 0, 1, "main;other").add(100);
    run.sample(recording, 0, 90, "main;big").add(10);
    box.write("perf.data", recording.bytes());

    assertThat(counts(top("")))
        .containsExactly(entry("big", 10L), entry("other", 100L), entry("main", 0L));
    assertThat(top("").get(0).get("share").getAsDouble()).isCloseTo(0.9, within(1e-9));
  }

  @Test
  void aSampleProfileIsRankedWithOrWithoutInlinedFunctions() {
    new Sandbox(elsewhere).write("lib.h", "static inline int twice(int n) {\n  return 2 * n;\n}\n");
    box.write("a.c", "#include <lib.h>\nint main(int n, char **v) {\n  return twice(n);\n}\n");
    box.sh("clang-22 -O1 -g -I" + elsewhere + " a.c -o app");
    box.write("a.prof", "main:900:1\n 0: 200\n 1: twice:700\n  1: 700\n_Z4gonei:100:1\n 1: 100\n");
    String flags = " --profile a.prof --binary app";

    assertThat(counts(top(flags))).containsExactly(entry("main", 900L), entry("gone(int)", 100L));
    assertThat(counts(top(flags + " --inlined")))
        .containsExactly(entry("twice", 700L), entry("main", 200L), entry("gone(int)", 100L));
    assertThat(box.run("top --root ./ --inlined" + flags).out()).contains("lib.h:1, from a.c:3");
    assertThat(box.run("top --root ./ --by total" + flags).err())
        .contains("no usable call stacks", "List them with --inlined");
    assertThat(box.run("top --root ./ --inlined" + flags).err()).doesNotContain("--inlined");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "profiles/coverage.profdata --binary bin/logstats-coverage",
        "profiles/load-test-1.profraw --binary bin/logstats-instrumented"
      })
  void anInstrumentedFunctionCountsAsTheSumOfLlvmsCounters(String files) {
    box.with("demo");
    Map<String, Long> expected = new HashMap<>();
    for (String record :
        box.sh("llvm-profdata-22 merge --text -o - " + files.split(" ", 2)[0]).split("\n\n", -1)) {
      String[] halves = record.split("# Counter Values:\n", 2);
      if (halves.length == 2) {
        String name =
            halves[0].replaceFirst("(?s)\n# Func Hash.*", "").replaceFirst("(?s).*[\n;:]", "");
        expected.merge(
            name,
            halves[1]
                .lines()
                .takeWhile(line -> line.matches("\\d+"))
                .mapToLong(Long::parseLong)
                .sum(),
            Long::sum);
      }
    }
    expected.values().removeIf(count -> count == 0);

    List<JsonObject> functions = top(" --profile " + files);

    assertThat(counts(functions)).isEqualTo(expected);
    assertThat(functions.get(0).toString())
        .contains("\"path\":\"src/request.c\",\"line\":12")
        .doesNotContain("total");
  }

  @ParameterizedTest
  @ValueSource(strings = {"legacy", "v0"})
  void aRustMethodIsNamedByItsTypeAndTrait(String mangling) {
    box.write(
        "m.rs",
        """
        struct Countdown(u64);
        impl Iterator for Countdown {
            type Item = u64;
            fn next(&mut self) -> Option<u64> { self.0.checked_sub(1) }
        }
        fn main() { Countdown(1).next(); }
        """);
    box.sh(
        "rustc -g m.rs -o app" + (mangling.equals("v0") ? " -C symbol-mangling-version=v0" : ""));
    box.write(
        "m.prof", box.sh("nm app | grep -o '_[ZR].*Countdown.*next.*'").strip() + ":9:1\n 0: 9\n");
    String flags = " --profile m.prof --binary app";

    assertThat(counts(top(flags)))
        .containsOnlyKeys("<m::Countdown as core::iter::traits::iterator::Iterator>::next");
    assertThat(box.run("top --root ./" + flags).out())
        .contains(" <Countdown as Iterator>::next  m.rs:4");
  }

  @Test
  void aLambdaIsNamedAfterTheFunctionThatHoldsIt() {
    box.write("a.cpp", "int main() {\n  return [] { return 0; }();\n}\n");
    box.sh("clang++-22 -g a.cpp -o app");
    box.write("a.prof", box.sh("nm app | grep -o '_ZZ4main.*'").strip() + ":9:1\n 0: 9\n");

    assertThat(box.run("top --root ./ --profile a.prof --binary app").out())
        .contains(" main::{lambda}  a.cpp:2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"top", "annotate", "asm main", "remarks"})
  void aLimitBelowOneIsWrongUsage(String command) {
    Tools.Result result = box.attempt(command + " --root ./ --top 0");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("--top must be at least 1");
  }

  private List<JsonObject> top(String flags) {
    return JsonParser.parseString(box.run("top --root ./ --format json" + flags).out())
        .getAsJsonObject()
        .getAsJsonArray("functions")
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  private static Map<String, Long> counts(List<JsonObject> functions) {
    Map<String, Long> counts = new LinkedHashMap<>();
    functions.forEach(
        function ->
            counts.merge(
                function.get("name").getAsString(), function.get("count").getAsLong(), Long::sum));
    return counts;
  }
}
