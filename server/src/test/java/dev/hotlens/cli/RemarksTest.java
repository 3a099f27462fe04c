package dev.hotlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The counts are worked out from the fixture's loops: 100 rounds of 500 and of twice 1,000. */
class RemarksTest {
  @TempDir Path folder;

  private static List<JsonObject> remarks(Sandbox box, String flags) {
    String out = box.run(("remarks --format json --root ./ " + flags).strip()).out();
    return JsonParser.parseString(out).getAsJsonObject().getAsJsonArray("remarks").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  private static List<String> rows(Sandbox box, String flags) {
    return remarks(box, flags).stream().map(RemarksTest::row).toList();
  }

  private static String row(JsonObject remark) {
    return remark.get("path").getAsString()
        + ":"
        + remark.get("line")
        + " "
        + remark.get("name").getAsString()
        + (remark.has("stale") ? " stale" : "")
        + (remark.has("otherBuild") ? " other" : "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"clang-14", "clang-22", "bitstream-23", "gcc-12"})
  void hotMissesComeOnceEachHottestFirst(String compiler) throws IOException {
    List<JsonObject> found = remarks(RemarksProject.in(folder, compiler), "");

    // Two instantiations make one row; the cold loop and the call of rand make none.
    assertThat(found.stream().map(RemarksTest::row).filter(row -> !row.contains("Load")))
        .containsExactly(
            "include/total.h:5 MissedDetails",
            "src/main.cpp:10 MissedDetails",
            "src/main.cpp:12 NoDefinition");
    assertThat(found.get(0).get("count").getAsLong()).isEqualTo(200_200);
    assertThat(found.get(0).get("advice").getAsString()).contains("-ffast-math");
    assertThat(found.get(2).get("message").getAsString())
        .contains("step", "scale")
        .doesNotContain("_Z");
  }

  /**
   * The packed instruction shows that the work itself is vectorised: gcc says "vectorized" of loads
   * alone too.
   */
  @ParameterizedTest
  @CsvSource({
    "float,  float, s += a[i],               -O3 -ffast-math, addps",
    "float,  float, s *= a[i],               -O3 -ffast-math, mulps",
    "float,  float, s = a[i] > s ? a[i] : s, -ffast-math -O3, maxps",
    "double, float, s += a[i],               -O3 -ffast-math, addpd",
    "int,    int,   s += a[i],               -O3,             paddd"
  })
  void theFlagsThatAreAdvisedForAReductionMakeGccVectoriseIt(
      String result, String element, String step, String flags, String packed) {
    var box = new Sandbox(folder);
    box.write(
        "a.c",
        """
        %1$s fold(const %2$s *a, int n) {
          %1$s s = 1;
          for (int i = 0; i < n; i++) %3$s;
          return s;
        }
        """
            .formatted(result, element, step));
    box.sh("gcc -O2 -g -shared -fsave-optimization-record a.c -o app");
    box.write("a.prof", "fold:900:1\n 2: 900\n");

    String advice =
        remarks(box, "--profile a.prof --binary app").get(0).get("advice").getAsString();

    assertThat(
            Pattern.compile("-O3|-ffast-math")
                .matcher(advice)
                .results()
                .map(MatchResult::group)
                .distinct())
        .containsExactly(flags.split(" ", -1));
    String compile = "gcc -S a.c -o - -O2 ";
    assertThat(box.sh(compile + flags)).contains(packed);
    assertThat(box.sh(compile + flags.replace("-O3", ""))).doesNotContain(packed);
    assertThat(box.sh(compile + "-O3").contains(packed)).isEqualTo(flags.equals("-O3"));
  }

  @Test
  void aCallThatTheLinkInlinedIsNoMiss() throws IOException {
    assertThat(rows(RemarksProject.in(folder, "thin-lto"), ""))
        .contains("src/main.cpp:10 MissedDetails")
        .doesNotContain("src/main.cpp:12 NoDefinition");
  }

  @Test
  void allShowsTheRestAndASourceFileNarrowsIt() throws IOException {
    Sandbox box = RemarksProject.in(folder, "clang-22");

    assertThat(rows(box, "--all src/main.cpp"))
        .contains(
            "src/main.cpp:17 Vectorized",
            "src/main.cpp:23 MissedDetails",
            "src/main.cpp:24 CantReorderFPOps")
        .noneMatch(row -> row.startsWith("include"));
  }

  @Test
  void remarksFollowEdits() throws IOException {
    Sandbox box = RemarksProject.in(folder, "clang-22").commit();
    box.edit("src/main.cpp", "int step(int);", "int step(int);\n// one\n// two");
    box.edit("src/main.cpp", "step(i) + rand()", "step(i) - rand()");

    assertThat(rows(box, ""))
        .contains("src/main.cpp:12 MissedDetails", "src/main.cpp:14 NoDefinition stale");
  }

  @Test
  void aLaterBuildsRemarksAreOnItsOwnTextAndMarked() throws IOException {
    Sandbox box = RemarksProject.in(folder, "clang-22").commit();
    box.edit("src/main.cpp", "int step(int);", "int step(int);\n// one\n// two");
    box.sh(
        "clang-22 -O2 -g -Iinclude -fsave-optimization-record -c src/main.cpp -o build/out/main.o");
    assertThat(rows(box, "")).contains("src/main.cpp:12 MissedDetails other");

    box.edit("src/main.cpp", "// one", "// one\n// more");
    assertThat(rows(box, "")).contains("src/main.cpp:13 MissedDetails other");
  }

  @Test
  void ofTwoBuildsTheOneBesideTheBinaryCounts() throws IOException {
    Sandbox box = RemarksProject.in(folder, "clang-22");
    RemarksProject.addRemarks(box, "thin-lto", "release/CMakeFiles");
    Files.move(box.path("app"), box.path("release/app"));

    assertThat(rows(box, ""))
        .contains("src/main.cpp:10 MissedDetails")
        .doesNotContain("src/main.cpp:12 NoDefinition");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gcc-12", "thin-lto"})
  void whatAnEarlierBuildLeftInTheFolderIsIgnored(String earlier) throws IOException {
    Sandbox box = RemarksProject.in(folder, "clang-22");
    String expected = box.run("remarks --root ./").out().replaceFirst(".*", "");

    RemarksProject.addRemarks(box, earlier, "build/out");
    for (Path file : Folders.list(box.path("build/out"))) {
      RemarksProject.date(file, -40);
    }
    RemarksProject.addRemarks(box, "clang-22", "build/out");

    assertThat(box.run("remarks --root ./").out()).endsWith(expected);
  }

  @Test
  void aBadFileCostsOnlyItself() throws IOException {
    Sandbox box = RemarksProject.in(folder, "clang-22");
    box.write("build/bad.opt.yaml", "--- !Missed\nPass: inline\n");

    Tools.Result result = box.run("remarks --root ./");

    assertThat(result.err()).contains("bad.opt.yaml: line 2: the remark is cut short");
    assertThat(result.out()).contains("include/total.h:5: loop not vectorized");
    assertThat(box.failure("remarks --root ./ build/bad.opt.yaml build/out")).contains("line 2");
  }

  @Test
  void withoutRemarksItNamesTheFlag() throws IOException {
    Sandbox box = RemarksProject.in(folder, "clang-22");
    box.sh("rm -r build");

    assertThat(box.failure("remarks --root ./")).contains("-fsave-optimization-record");
  }

  @Test
  void aLibrarysLoopShowsOnTheLineThatItWasInlinedInto() {
    var box = new Sandbox(folder);
    box.write(
        "main.rs",
        """
        #[no_mangle] #[inline(never)]
        pub fn total(values: &[f32]) -> f32 {
            values.iter().sum()
        }
        fn main() { std::process::exit(total(std::hint::black_box(&[0.0; 99])) as i32) }
        """);
    Tools.require("rustc");
    box.sh(
        "env RUSTC_BOOTSTRAP=1 rustc -O -g -Ccodegen-units=1 -Cremark=loop-vectorize -Zremark-dir=remarks main.rs -o app");
    box.write("app.prof", "total:9000:1\n 1: 9000\n");

    // A dependency has a main.rs too, with a token at the same place.
    box.write(
        "remarks/other.opt.yaml",
        """
        --- !Missed
        Pass: inline
        Name: TooCostly
        DebugLoc: { File: main.rs, Line: 3, Column: 5 }
        Function: _RNvCs1_5other3run
        ...
        """);

    assertThat(remarks(box, "--profile app.prof --binary app"))
        .singleElement()
        .satisfies(
            remark -> {
              assertThat(row(remark)).isEqualTo("main.rs:3 MissedDetails");
              assertThat(remark.get("advice").getAsString()).contains("chunks_exact");
            });
  }

  @Test
  void aLibrarysLoopThatCountersCannotPlaceIsNotPassedOverInSilence() {
    var box = new Sandbox(folder);
    box.write(
        "main.rs",
        """
        #[inline(never)]
        fn total(values: &[f32]) -> f32 {
            let mut sum = 0.0;
            for value in values { sum += value; }
            sum
        }
        fn main() { println!("{}", total(std::hint::black_box(&[0.0; 9999]))) }
        """);
    Tools.require("rustc");
    box.sh(
        "env RUSTC_BOOTSTRAP=1 rustc -O -g -Ccodegen-units=1 -Cremark=loop-vectorize -Zremark-dir=remarks --emit=obj=plain.obj main.rs");
    box.sh("rustc -O -Cinstrument-coverage main.rs -o app");
    box.sh("env LLVM_PROFILE_FILE=app.profraw ./app");

    assertThat(box.run("remarks --root ./").err())
        .contains("a library's loop that was not vectorised, in main::total");
    assertThat(box.run("remarks --root ./ --all").err()).doesNotContain("a library's loop");
  }

  @Test
  void compareNamesWhatTheCompilerNoLongerDoes() {
    var box = new Sandbox(folder);
    box.write(
        "a.c",
        """
        int values[999];
        static int twice(int x) { return 2 * x; }
        int main(int argc, char **argv) {
          for (int i = 0; i < 900 + argc; i++)
            values[i] += twice(i);
        }
        """);
    String build =
        "clang-22 -O2 -g -fsave-optimization-record -c a.c -o $0/a.o && clang-22 $0/a.o -o $0/app";

    box.commit().sh("mkdir old new");
    box.sh(build.replace("$0", "old"));
    box.write("a.prof", "main:9000:1\n 1: 900\n 2: 900\n");
    box.edit("a.c", "static int", "// Slower.\n__attribute__((noinline)) static int");
    box.sh(build.replace("$0", "new"));
    box.write("b.prof", "main:9000:1\n 1: 900\n 2: 900\n");
    String compare = "compare --root ./ a.prof b.prof --binary new/app --baseline-binary old/app";

    assertThat(box.run(compare).out())
        .containsPattern("a.c:5 +loop no longer vectorised in main +call instruction")
        .containsPattern("a.c:6 +twice no longer inlined into main .*noinline");

    box.sh("rm old/a.opt.yaml");
    Tools.Result without = box.run(compare + " --format json");
    assertThat(without.err()).contains("none are known of A's build");
    assertThat(without.out()).doesNotContain("lostOptimizations");
  }

  @Test
  void aRecordedRunKeepsWhatTheNextBuildWritesOver() {
    var box = new Sandbox(folder);
    Tools.require("perf");
    box.write(
        "a.c",
        """
        int values[4000], limit = 1 << 30;
        __attribute__((noinline)) void add(int count) {
          for (int i = 0; i < count; i++) {
            values[i] += 3;
          }
        }
        int main(int argc, char **argv) { for (int i = 0; i < 40000; i++) add(3998 + argc); }
        """);
    String build = "gcc -O3 -g -fsave-optimization-record a.c -o app";
    box.sh(build);
    box.run("record --root ./ -- ./app");
    box.edit("a.c", "    values[i]", "    if (values[i] > limit) break;\n    values[i]");
    box.sh(build);
    box.run("record --root ./ -- ./app");

    assertThat(box.run("compare --root ./").out())
        .containsPattern("a.c:3 +loop no longer vectorised in add");
  }
}
