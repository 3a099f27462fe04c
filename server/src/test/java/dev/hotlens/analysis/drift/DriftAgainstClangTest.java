package dev.hotlens.analysis.drift;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits a trained program, and holds drift to what clang then says of the profile. */
class DriftAgainstClangTest {
  private record Edit(String what, String file, String old, String replacement) {}

  private static final String MACROS =
      """
      #define STEP(s, i) ((s) * 31 + (i))
      #define TWICE(s, i) STEP(STEP(s, i), i)
      #define CHECKED 0
      enum { MODE = 0 };
      """;
  private static final String HELPERS =
      """
      #include "macros.h"
      extern volatile unsigned sink;
      static inline void trace(unsigned s) {}
      static inline unsigned clamp(unsigned s) {
        sink = s;
        return s & 0xffff;
      }
      """;
  private static final String MAIN =
      """
      #include "helpers.h"
      volatile unsigned sink;
      unsigned lonely(unsigned n);
      __attribute__((noinline)) unsigned mixes(unsigned n) {
        unsigned s = 1;
        for (unsigned i = 0; i < n; i++) sink = s = TWICE(s, i);
        return s;
      }
      __attribute__((noinline)) unsigned clamps(unsigned n) {
        for (unsigned i = 0; i < n; i++) sink = clamp(i);
        return n;
      }
      __attribute__((noinline)) void traces(unsigned n) {
        for (unsigned i = 0; i < n; i++) {
          trace(sink);
      #if CHECKED
          if (sink == 7) sink = 8;
      #endif
        }
      }
      __attribute__((noinline)) static void folds(unsigned n, int twice) {
        for (unsigned i = 0; i < n; i++) {
          if (twice && sink) sink++;
          if (MODE && sink > 3) sink--;
          sink = i;
        }
      }
      int main(int count, char **words) {
        mixes(count * 4000);
        clamps(count * 3000);
        traces(count * 2000);
        folds(count * 1000, 0);
        return lonely(count * 500) == 1;
      }
      """;
  private static final String OTHER =
      """
      extern volatile unsigned sink;
      unsigned lonely(unsigned n) {
        while (n--) sink += n;
        return 0;
      }
      """;
  private static final List<Edit> EDITS =
      List.of(
          new Edit("a branch", "main.c", "sink = clamp(i);", "if (sink & 1) sink = clamp(i);"),
          new Edit(
              "a macro in a macro", "macros.h", "((s) * 31 + (i))", "(sink ? sink + (s) : (i))"),
          new Edit("a condition's macro", "macros.h", "CHECKED 0", "CHECKED 1"),
          new Edit("a constant", "macros.h", "MODE = 0", "MODE = 1"),
          new Edit("an inlined callee", "helpers.h", "sink = s;", "if (s & 2) sink = s;"),
          new Edit("a callee that left no code", "helpers.h", "s) {}", "s) { if (s) sink = 0; }"),
          new Edit("a constant argument", "main.c", "1000, 0", "1000, 1"));
  private static final Pattern MISMATCH =
      Pattern.compile("hash mismatch\\) (?:\\S+;)?(\\S+) Hash = \\d+ up to (\\d+) count discarded");

  private Sandbox box;

  @BeforeEach
  void writeSources(@TempDir Path folder) {
    box = new Sandbox(folder.resolve("my café"));
    Map.of("macros.h", MACROS, "helpers.h", HELPERS, "main.c", MAIN, "other.c", OTHER)
        .forEach(box::write);
    box.commit();
  }

  private void build(String flags) {
    box.sh("clang-22 -O2 -g " + flags + " main.c other.c -o app");
    box.write(
        "compile_commands.json",
        new Gson()
            .toJson(
                Stream.of("main.c", "other.c")
                    .map(
                        file ->
                            Map.of(
                                "directory",
                                box.root().toString(),
                                "file",
                                file,
                                "command",
                                "clang-22 -O2 -c " + file))
                    .toList()));
  }

  private void train(String flags) {
    build(flags);
    box.sh(
        "env LLVM_PROFILE_FILE=run.profraw ./app && llvm-profdata-22 merge run.profraw -o run.profdata && rm run.profraw");
  }

  private Drifted drift(String flags) {
    return Drifted.in(box, "--binary app " + flags);
  }

  private void forEachEdit(Consumer<Edit> check) {
    for (Edit edit : EDITS) {
      String before = box.read(edit.file);
      box.edit(edit.file, edit.old, edit.replacement);
      check.accept(edit);
      box.write(edit.file, before);
    }
  }

  @Test
  void anIrProfileLosesWhatClangWarnsOf() {
    train("-fprofile-generate");
    long total =
        Long.parseLong(
            box.sh("llvm-profdata-22 show --detailed-summary run.profdata")
                .replaceFirst("(?s).*Total count: (\\d+).*", "$1"));
    forEachEdit(
        edit -> {
          Map<String, Long> warned =
              MISMATCH
                  .matcher(
                      box.sh("clang-22 -O2 -fprofile-use=run.profdata -c main.c -o /dev/null 2>&1"))
                  .results()
                  .collect(
                      Collectors.toMap(
                          found -> found.group(1), found -> Long.parseLong(found.group(2))));
          Drifted exact = drift("--replay");

          assertThat(warned).as(edit.what).isNotEmpty();
          assertThat(exact.isExact()).isTrue();
          assertThat(exact.each("state")).as(edit.what).containsOnlyKeys(warned.keySet());
          assertThat(exact.lostShare())
              .isCloseTo(
                  warned.values().stream().mapToLong(count -> count).sum() / (double) total,
                  within(1e-9));
          assertThat(drift("").inState("edited"))
              .as(edit.what)
              .containsAll(warned.keySet())
              .doesNotContain("lonely");
        });
  }

  @Test
  void aFrontEndProfileLosesTheFunctionsThatClangGivesNoCounts() {
    train("-fprofile-instr-generate -fcoverage-mapping");
    forEachEdit(
        edit -> {
          String ir =
              box.sh(
                  "clang-22 -O2 -fprofile-instr-use=run.profdata -Xclang -disable-llvm-passes -S -emit-llvm main.c -o - 2>&1");
          List<String> uncounted =
              Pattern.compile("(?m)^define (?!.*!prof).*@(\\w+)\\(")
                  .matcher(ir)
                  .results()
                  .map(found -> found.group(1))
                  .toList();

          assertThat(ir.contains(uncounted.size() + " ha"))
              .as(edit.what + ": clang's count of mismatches")
              .isEqualTo(!uncounted.isEmpty());
          assertThat(drift("--replay").inState("discarded"))
              .as(edit.what)
              .hasSameElementsAs(uncounted);
          assertThat(drift("").inState("edited"))
              .as(edit.what)
              .containsAll(uncounted)
              .doesNotContain("lonely");
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"-fprofile-generate", "-fprofile-instr-generate"})
  void aNewBinarySettlesWhatTheTextLeavesOpen(String flag) {
    train(flag);
    box.edit("main.c", "sink = clamp(i);", "if (sink & 1) sink = clamp(i);");
    box.edit("main.c", "unsigned s = 1;", "unsigned s = 2;");
    box.write("main.c", box.read("main.c").replace("traces", "follows"));
    box.sh("clang-22 -O2 -g " + flag + " main.c other.c -o new");

    assertThat(drift("").each("state"))
        .containsEntry("mixes", "edited")
        .containsEntry("traces", "gone");
    assertThat(drift("--new-binary new").each("state"))
        .isEqualTo(Map.of("clamps", "discarded", "traces", "gone"));

    box.sh("mv new app");
    assertThat(drift("").each("state"))
        .as("rebuilt in place")
        .isEqualTo(Map.of("clamps", "discarded", "traces", "gone"));
  }

  @Test
  void aProbeProfileLosesWhatClangReportsAsStale() {
    build("-fpseudo-probe-for-profiling");
    String ir = box.sh("clang-22 -O2 -fpseudo-probe-for-profiling -S -emit-llvm main.c -o -");
    Function<String, String> checksum =
        name -> ir.replaceFirst("(?s).*i64 (\\d+), !\"" + name + "\".*", "$1");
    String clamp = ir.replaceFirst("(?s).*!\"(_ZL5clamp[^\"]*)\".*", "$1");
    box.write(
        "probes.txt",
        "mixes:600:1\n 1: 600\n !CFGChecksum: %s\nclamps:400:1\n 1: 100\n 6: %s:300\n  1: 300\n  !CFGChecksum: %s\n !CFGChecksum: %s\n"
            .formatted(
                checksum.apply("mixes"), clamp, checksum.apply(clamp), checksum.apply("clamps")));
    box.edit("main.c", "  unsigned s = 1;", "  // A comment moves no probe.\n  unsigned s = 1;");
    box.edit("main.c", "sink = clamp(i);", "if (sink & 1) sink = clamp(i);");
    box.sh("clang-22 -O2 -g -fpseudo-probe-for-profiling main.c other.c -o new");

    assertThat(
            box.sh(
                "clang-22 -O2 -g -fpseudo-probe-for-profiling -fprofile-sample-use=probes.txt -mllvm -report-profile-staleness -c main.c -o /dev/null 2>&1"))
        .contains(
            "(1/2) of functions' profile are invalid and (400/1000) of samples are discarded");
    for (String flags : List.of("", "--replay", "--new-binary new")) {
      Drifted drift = drift("--profile probes.txt " + flags);
      assertThat(drift.each("state"))
          .isEqualTo(Map.of("clamps", flags.isEmpty() ? "edited" : "discarded"));
      assertThat(drift.lostShare()).isEqualTo(0.4);
    }
  }

  @Test
  void commentsLayoutAndMovesChangeNothing() {
    train("-fprofile-generate");
    var random = new Random(14);
    for (String file : List.of("macros.h", "helpers.h", "main.c")) {
      box.write(
          file,
          box.read(file)
              .lines()
              .map(
                  line ->
                      List.of("", "// why\r\n", "\r\n", "/* if (a) { */ ").get(random.nextInt(4))
                          + line.replace("; ", ";\r\n  "))
              .collect(Collectors.joining("\r\n")));
    }
    box.write("moved.c", OTHER);
    box.write("other.c", "");

    assertThat(box.sh("clang-22 -O2 -fprofile-use=run.profdata -c main.c moved.c 2>&1")).isEmpty();
    assertThat(drift("--fail-over 0").each("state")).isEmpty();
  }

  @Test
  void aFileThatDoesNotCompileIsJudgedByItsText() {
    train("-fprofile-generate");
    box.edit("other.c", "return 0;", "return undeclared;");

    Drifted drift = drift("--replay");

    assertThat(drift.isExact()).isFalse();
    assertThat(drift.each("state")).isEqualTo(Map.of("lonely", "edited"));
    assertThat(drift.err()).contains("other.c", "undeclared");
  }

  @Test
  void aBuildThatUsesTheProfileIsNoWitnessOfItsText() {
    train("-fprofile-generate");
    box.edit("main.c", "sink = clamp(i);", "if (sink & 1) sink = clamp(i);");
    box.sh("clang-22 -O2 -g -fprofile-use=run.profdata main.c other.c -o app");

    assertThat(drift("").each("state")).containsKey("clamps").doesNotContainKey("mixes");
    assertThat(drift("").err()).contains("app is not the build that was profiled");
    assertThat(box.failure("drift --root ./ --new-binary app"))
        .contains("has no hashes", "-fprofile-generate");
  }

  @ParameterizedTest
  @ValueSource(strings = {"main.c", "macros.h"})
  void aTextThatIsNotKnownIsNoAllClear(String file) {
    train("-fprofile-generate");
    box.sh("rm -rf .git && echo 'int more;' >>" + file);

    Tools.Result result = box.attempt("drift --root ./ --fail-over 10");

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).contains("not known");
    assertThat(result.err()).contains("the text that " + file + " had", "--revision");
  }

  @Test
  void theDoctorSeesAChangedMacro() {
    train("-fprofile-generate");
    box.edit("macros.h", "* 31", "* 33");

    assertThat(box.run("doctor --root ./").out())
        .contains("no longer fits the code", "mixes: ", "it uses TWICE")
        .doesNotContain("0 of ");
  }

  @Test
  void aMacroThatMovesNoColumnIsSeenWithoutAChecksum() {
    box.write(
        "main.c", "#define LIMIT(n) (n)\nint main(int n, char **v) {\n  return LIMIT(n) - 1;\n}\n");
    train("-gdwarf-4 -fprofile-instr-generate -Wl,--defsym=sink=0");
    box.edit("main.c", "(n) (n)", "(n) (n ? n : 1)");

    assertThat(drift("").lostShare()).isOne();
  }

  @Test
  void aStaticFunctionGoesWithItsFilesName() {
    train("-fprofile-generate");
    box.sh("git mv main.c start.c && git rm -q other.c");

    assertThat(
            box.sh(
                "clang-22 -O2 -fprofile-use=run.profdata -mllvm -pgo-warn-missing-function -c start.c 2>&1"))
        .containsOnlyOnce("no profile data")
        .contains("folds");
    assertThat(drift("").each("state")).isEqualTo(Map.of("folds", "gone", "lonely", "gone"));
  }

  @Test
  void aBuildFromElsewhereIsNotTrustedForItsTime() {
    train("-fprofile-generate -fdebug-prefix-map=\"$PWD\"=/ci/build");
    box.edit("macros.h", "CHECKED 0", "CHECKED 1");
    box.sh(
        "env GIT_COMMITTER_DATE=\"@$(($(date +%s) + 60))\" git -c user.name=test -c user.email=test@example.org commit -qam later"
            + " && touch -d '+2 minutes' app run.profdata");

    assertThat(drift("").each("state")).containsOnlyKeys("traces");
  }

  @Test
  void aWrapperThatShrinksTakesItsCallersWithIt() {
    String large =
        "if (sink) { sink += 3; sink *= 5; sink ^= 7; sink -= 9; sink /= 11; sink %= 13; sink |= 15; sink <<= 1; sink &= 77; sink += 1; }";
    box.write("macros.h", "#define WORK " + large + "\n");
    box.write(
        "main.c",
        """
        #include "macros.h"
        volatile unsigned sink;
        void wrapper(void) { WORK WORK WORK WORK if (sink == 1) sink = 0; }
        int main(void) { for (int i = 0; i < 9; i++) wrapper(); }
        """);
    train("-fprofile-generate");
    assertThat(drift("").each("state")).isEmpty();
    box.edit("macros.h", large, "");

    assertThat(box.sh("clang-22 -O2 -fprofile-use=run.profdata -c main.c 2>&1"))
        .contains("hash mismatch) main ");
    assertThat(drift("").each("reason").get("main")).contains("may inline wrapper");
  }
}
