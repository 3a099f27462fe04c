package dev.hotlens.binary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With --icf=all, `unused` and `busy` are one piece of code, and only `busy` runs. */
class FoldedCodeTest {
  private static final String CLANG_LLD = "clang-22 -fuse-ld=lld-22";
  private static final String SOURCE =
      """
      volatile unsigned long s;
      static inline unsigned long mix(unsigned long x) { return x * 6364136223846793005UL + s; }
      STATIC NO_INLINE unsigned long unused(unsigned long x) {
        while (s) x = mix(x);
        return x;
      }
      STATIC NO_INLINE unsigned long busy(unsigned long x)
      {
        while (s)
          x = mix(x);
        return x;
      }
      NO_INLINE void viaUnused(void) { s = unused(s); }
      NO_INLINE void viaBusy(void) { s = busy(s); }
      int main(int c, char **v) {
        if (c > 5) s = unused(s);
        s = busy(s);
        viaBusy();
        if (c > 6) viaUnused();
        return 0;
      }
      """;

  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  static Stream<String> toolchains() {
    return Stream.of(
        CLANG_LLD,
        CLANG_LLD + " -gdwarf-4 -DSTATIC=static",
        "gcc -fuse-ld=gold",
        "gcc -fuse-ld=gold -gdwarf-4 -DSTATIC=static");
  }

  /** The protector gives even a leaf a frame, without which its callers would not be believed. */
  private RealBuild build(String toolchain) {
    box.write("a.c", SOURCE);
    String noInline = toolchain.startsWith("gcc") ? "noipa" : "noinline";
    box.sh(
        toolchain
            + (toolchain.contains("STATIC") ? "" : " -DSTATIC=")
            + " -O1 -g -fno-omit-frame-pointer -fstack-protector-all -fno-optimize-sibling-calls '-DNO_INLINE=__attribute__(("
            + noInline
            + "))' -ffunction-sections -Wl,--icf=all a.c -o app");
    return new RealBuild(box, "app");
  }

  /** gold keeps the symbol of only one static function. */
  private List<Long> sharedCode(RealBuild build) {
    return build.instructionsOf(box.sh("nm app").contains(" busy\n") ? "busy" : "unused");
  }

  private long returnAddressOfCall(RealBuild build, int sourceLine) {
    return build.returnAddressesIn("main").stream()
        .filter(
            address ->
                build.linesByAddr2line(List.of(address - 1)).containsKey("a.c:" + sourceLine))
        .findFirst()
        .orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("toolchains")
  void withoutCallersBothHaveTheSamplesAndAreMarked(String toolchain) {
    RealBuild build = build(toolchain);
    List<Long> code = sharedCode(build);
    build.record(code);

    Annotated shown = box.annotate("--profile perf.data");

    String all = Integer.toString(code.size());
    assertThat(shown.functions("total")).containsEntry("a.c:3", all).containsEntry("a.c:7", all);
    assertThat(shown.functions("folded"))
        .containsKeys("a.c:3", "a.c:7")
        .doesNotContainKeys("a.c:2", "a.c:15");
    // Each has its own lines. `mix` has run whichever was called, and is counted once.
    Map<String, String> totals = shown.lines("total");

    assertThat(Integer.parseInt(totals.get("a.c:4")))
        .isEqualTo(Integer.parseInt(totals.get("a.c:9")) + Integer.parseInt(totals.get("a.c:10")));
    assertThat(shown.counts().get("a.c:2")).isEqualTo(build.linesByAddr2line(code).get("a.c:2"));
    assertThat(shown.lines("folded"))
        .containsKeys("a.c:4", "a.c:9", "a.c:10")
        .doesNotContainKey("a.c:2");
    assertThat(shown.lines("stale")).isEmpty();
    assertThat(box.run("top --root ./ --profile perf.data").out()).containsOnlyOnce("(folded)");
  }

  @ParameterizedTest
  @MethodSource("toolchains")
  void aCallerTellsWhichOfThemRan(String toolchain) {
    RealBuild build = build(toolchain);
    List<Long> code = sharedCode(build);
    long[] direct = {returnAddressOfCall(build, 17)};
    // The two callers are folded too, so it takes main to tell.
    long[] throughFolded = {
      build.returnAddressesIn("viaBusy").get(0), returnAddressOfCall(build, 18)
    };
    for (long[] callers : List.of(direct, throughFolded)) {
      build.record(code, callers);

      Annotated shown = box.annotate("--profile perf.data");

      assertThat(shown.functions("heat"))
          .containsEntry("a.c:7", "hot")
          .containsEntry("a.c:3", "unknown")
          .containsEntry("a.c:13", "unknown");
      assertThat(shown.counts())
          .containsKeys("a.c:9", "a.c:10")
          .doesNotContainKeys("a.c:3", "a.c:4", "a.c:5");
      assertThat(shown.lines("folded")).isEmpty();
      assertThat(box.run("top --root ./ --profile perf.data").out())
          .contains("busy (folded)")
          .doesNotContain("unused");
    }
  }

  @Test
  void aSampleProfileCallsNeitherCold() {
    build(CLANG_LLD);
    box.write("p.txt", "unused:9000:1\n 1: 9000\nmain:1:1\n 1: 1\n");

    Annotated shown = box.annotate("--profile p.txt --binary app --sample-accurate");

    assertThat(shown.functions("heat"))
        .containsEntry("a.c:3", "hot")
        .containsEntry("a.c:7", "hot")
        .containsEntry("a.c:14", "cold");
    assertThat(shown.functions("folded")).containsKeys("a.c:3", "a.c:7");
    assertThat(shown.counts()).containsOnlyKeys("a.c:4", "a.c:16");
    assertThat(shown.lines("folded")).containsOnlyKeys("a.c:4");
  }

  @Test
  void staticNamesakesOfTwoFilesAreFoldedButAliasesAndInstantiationsAreNot() {
    String helper =
        "static __attribute__((noinline)) int helper(int x) {\n  return x * x + 77;\n}\n";
    box.write("one.cc", helper + "int one(int x) { return helper(x) + 1; }\n");
    box.write(
        "two.cc",
        helper
            + """
        template <class T> __attribute__((noinline)) T twice(T x) { return x + x + 5; }
        extern "C" __attribute__((noinline)) int named(int x) { return x * 3 + 9; }
        extern "C" int alias(int) __attribute__((alias("named")));
        int one(int);
        int main(int c, char **) { return one(c) + helper(c) + twice(c) + twice(1u * c) + alias(c); }
        """);
    box.sh(CLANG_LLD + " -O2 -g -ffunction-sections -Wl,--icf=all one.cc two.cc -o app");
    var build = new RealBuild(box, "app");
    build.record(
        Stream.of("_ZL6helperi", "_Z5twiceIiET_S0_", "named")
            .flatMap(symbol -> build.instructionsOf(symbol).stream())
            .toList());

    Annotated shown = box.annotate("--profile perf.data");

    assertThat(shown.functions("folded")).containsOnlyKeys("one.cc:1", "two.cc:1");
    assertThat(shown.counts().get("one.cc:2"))
        .isNotNull()
        .isEqualTo(shown.counts().get("two.cc:2"));
  }

  /** gcc makes `busy` an alias of `unused` or, if their addresses may be compared, a copy. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void gccFoldsStaticFunctionsUnasked(boolean alias) {
    String function =
        "static __attribute__((noinline)) long %s(long x) {\n  while (s) x = x * 31 + s;\n  return x;\n}\n";
    box.write(
        "a.c",
        "volatile long s;\n"
            + function.formatted("unused")
            + function.formatted("busy")
            + (alias ? "" : "long (*table[])(long) = {unused, busy};\n")
            + "int main(int c, char **v) { if (c > 5) s = unused(s); s = busy(s); }\n");
    box.sh("gcc -O2 -g a.c -o app");
    var build = new RealBuild(box, "app");
    assertThat(build.instructionsOf("busy").equals(build.instructionsOf("unused")))
        .isEqualTo(alias);
    build.record(build.instructionsOf("busy"));

    Annotated shown = box.annotate("--profile perf.data");

    assertThat(shown.functions("heat")).containsEntry("a.c:6", "hot");
    assertThat(shown.functions("folded").containsKey("a.c:2")).isEqualTo(alias);
    assertThat(shown.counts().containsKey("a.c:3")).isEqualTo(alias);
    assertThat(shown.lines("folded").containsKey("a.c:3")).isEqualTo(alias);
  }
}
