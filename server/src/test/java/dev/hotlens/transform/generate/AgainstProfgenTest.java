package dev.hotlens.transform.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.transform.BranchRecording;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same command line gives llvm-profgen's text. */
class AgainstProfgenTest {
  private static final String FLAT = "--gen-cs-nested-profile=0";
  private static final String RAW = FLAT + " --csspgo-preinliner=0 --csprof-merge-cold-context=0";

  private Sandbox box;

  @BeforeEach
  void copyFixture(@TempDir Path folder) {
    box = new Sandbox(folder).with("contexts");
  }

  private static String traced(String name) {
    return "--binary ./bin/%1$s --perfscript ./traces/%1$s.trace".formatted(name);
  }

  private String ours(String flags) {
    return box.run("generate --format=text -o - " + flags.strip()).out();
  }

  private String theirs(String flags) {
    box.sh("llvm-profgen-22 --format=text -o theirs " + flags);
    return box.read("theirs");
  }

  private String check(String flags) {
    String profile = ours(flags);
    assertThat(withoutRecursiveHeads(profile))
        .as(flags)
        .isNotEmpty()
        .isEqualTo(withoutRecursiveHeads(theirs(flags)));
    return profile;
  }

  /** llvm-profgen's pre-inliner loses some entries of a function that it adds to itself. */
  private static String withoutRecursiveHeads(String profile) {
    return profile.replaceAll("(?m)^(\\[?(?:sum|term)]?:\\d+):\\d+$", "$1");
  }

  /** The trace without its call stacks. */
  private String branchesOf(String name) {
    box.write("branches", box.read("traces/" + name + ".trace").replaceAll("(?m)^\t.*\n", ""));
    box.write("branches", box.read("branches").replaceAll("(?m)^ 0x", "1 0x"));
    return "--binary ./bin/" + name + " --perfscript ./branches";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        RAW,
        RAW + " --compress-recursion=0",
        RAW + " --compress-recursion=1 --update-total-samples",
        RAW + " --csprof-max-context-depth=2",
        RAW + " --csprof-max-context-depth=0",
        "--csspgo-preinliner=0",
        "--csspgo-preinliner=0 --csprof-max-cold-context-depth=2 --profile-summary-hot-count=900",
        "--csspgo-preinliner=0 --trim-cold-profile --profile-summary-cutoff-hot=200000",
        FLAT + " --trim-cold-profile --profile-summary-hot-count=2000",
        FLAT + " --csprof-merge-cold-context --profile-summary-hot-count=200",
        "--generate-merged-base-profiles",
        "--mark-all-context-preinlined",
        "--csspgo-replay-preinline",
        "--use-context-cost-for-preinliner=0 --sample-profile-inline-growth-limit=2 --sample-profile-inline-limit-min=0",
        "--sample-profile-inline-limit-max=400 --sort-profiled-scc-member=0",
        "--sample-profile-hot-inline-threshold=1 --csspgo-preinliner-multiplier-for-previous-inlining=2",
        "--profile-summary-cold-count=12 --sample-profile-cold-inline-threshold=20",
        "--profile-summary-cutoff-cold=900000"
      })
  void contexts(String flags) {
    check(traced("lines") + " " + flags);
    assertThat(check(traced("probes") + " " + flags)).contains("!CFGChecksum");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "--use-dwarf-correlation",
        "--mark-all-context-preinlined",
        "--trim-cold-profile --profile-summary-cold-count=1500"
      })
  void probesWithoutContexts(String flags) {
    check(branchesOf("probes") + " " + flags);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--use-dwarf-correlation", "--csprof-max-unsymbolized-context-depth=1"})
  void contextsOfABinaryWithProbes(String flags) {
    assertThat(check(traced("probes") + " " + RAW + " " + flags))
        .isNotEqualTo(ours(traced("probes") + " " + RAW));
  }

  @Test
  void aChainOfTailCallsIsPutBackIfItIsTheOnlyOne() {
    String chain = "\\[main:\\d+ @ first:\\d+ @ second:\\d+ @ finish]";
    String flags = traced("probes") + " " + RAW;

    assertThat(check(flags))
        .containsPattern(chain)
        .containsPattern("\\[main:\\d+ @ finish]")
        .doesNotContainPattern("(left|right):\\d+ @ finish");
    assertThat(check(flags + " --infer-missing-frames=0")).doesNotContainPattern(chain);
    assertThat(check(flags + " --max-search-depth=1")).doesNotContainPattern(chain);
  }

  @Test
  void probesNeedNoDebugInfo() {
    box.sh("llvm-objcopy-22 --strip-debug bin/probes");

    assertThat(check(traced("probes"))).contains("finish:");
    assertThat(check(branchesOf("probes"))).contains("finish:");
  }

  @Test
  void probesNameTheFunctionsThatDebugInfoHasOnlyShortNamesFor() {
    assertThat(check(branchesOf("short-names")))
        .contains(" _Z6finishj:")
        .doesNotContain(" finish:");
  }

  @Test
  void aLostBranchLeavesTheOlderOnesWithoutCallers() {
    String trace = box.read("traces/lines.trace");
    box.write(
        "traces/lines.trace", trace.replaceAll("(?m)^((?: +0x\\S+){9})(?: +0x\\S+){3}", "$1"));

    check(traced("lines") + " " + RAW);
  }

  @Test
  void theCommandsOfTheKernelsGuide() {
    String inputs = "--kernel --binary=./bin/linux.elf --perfscript=./traces/kernel.trace";
    String expected = check(inputs);
    box.write("vmlinux", box.bytes("bin/linux.elf"));
    box.write("perf.data", BranchRecording.of(box.read("traces/kernel.trace")));

    box.run("generate --kernel --binary=./vmlinux --perfdata=./perf.data -o ./1");
    box.run("generate --binary=./vmlinux --profile=./perf.data --format=extbinary --out=./2");
    box.run("generate --kernel --perfdata=./perf.data -o ./3");
    box.run("merge -o ./sum ./1 ./2 ./3");

    assertThat(box.sh("llvm-profdata-22 merge --sample --text sum -o -"))
        .isEqualTo(box.sh("llvm-profdata-22 merge --sample --text theirs theirs theirs -o -"));
    assertThat(expected).contains("finish:");
    assertThat(box.failure("generate --kernel -o - " + traced("lines")))
        .contains("does not map the kernel");
  }

  @Test
  void aDebugBinaryMayHaveAnyNameButMustBeOfThisBuild() {
    String expected = ours(traced("lines"));
    box.sh("llvm-objcopy-22 --only-keep-debug bin/lines symbols");
    box.sh("llvm-objcopy-22 --strip-debug bin/lines");

    assertThat(check(traced("lines") + " --debug-binary ./symbols")).isEqualTo(expected);
    assertThat(box.failure("generate -o - --debug-binary ./bin/probes " + traced("lines")))
        .contains("does not hold the debug info of this build");
  }

  @ParameterizedTest
  @CsvSource({"lines, ''", "probes, --use-offset=0", "lines, --use-first-loadable-segment-as-base"})
  void unsymbolizedBranches(String name, String base) {
    String inputs = branchesOf(name);
    box.write("counts", check(inputs + " --skip-symbolization " + base));

    assertThat(check("--binary ./bin/" + name + " --unsymbolized-profile ./counts " + base))
        .isEqualTo(ours(inputs));
  }

  @Test
  void unsymbolizedContexts() {
    box.write("by-probes", check(traced("probes") + " --skip-symbolization"));
    box.write("by-lines", ours(traced("lines") + " --skip-symbolization"));
    box.write("by-llvm", theirs(traced("lines") + " --skip-symbolization"));

    assertThat(ours("--binary ./bin/probes --up ./by-probes")).isEqualTo(ours(traced("probes")));
    assertThat(check("--binary ./bin/lines --up ./by-lines"))
        .isEqualTo(check("--binary ./bin/lines --up ./by-llvm"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"lines", "probes"})
  void aProfileIsPreInlinedLater(String name) {
    box.write("raw", theirs(traced(name) + " " + RAW));

    assertThat(check("--binary ./bin/" + name + " --llvm-sample-profile ./raw"))
        .doesNotContain("[");
  }

  @Test
  void theDefaultFormatHoldsTheSame() {
    box.run("generate -o ./ours " + traced("probes"));
    box.sh("llvm-profgen-22 -o theirs " + traced("probes"));

    for (String show :
        List.of("merge --sample --text -o - ", "show --sample --show-sec-info-only ")) {
      assertThat(comparable(box.sh("llvm-profdata-22 " + show + "ours")))
          .isEqualTo(comparable(box.sh("llvm-profdata-22 " + show + "theirs")));
    }
  }

  private static String comparable(String shown) {
    return withoutRecursiveHeads(shown).replaceAll("(Offset|Size): \\d+", "");
  }

  @Test
  void density() {
    String flags = traced("lines") + " --show-density --profile-density-cutoff-hot=900000";
    String theirs =
        box.sh("llvm-profgen-22 -o out --profile-density-threshold=900 " + flags + " 2>&1");

    assertThat(box.run("generate -o ./out --profile-density-threshold=900 " + flags).err())
        .contains("at least " + found("density >= (\\S+)", theirs).get(0) + " have 90.00%")
        .contains("about " + found("(\\S+)x more samples", theirs).get(0) + " times");
  }

  @Test
  void eachFlagOfItsHelpIsTakenOrRefusedByName() {
    String help = box.run("generate --help").out();
    List<String> flags = found("(?m)^  (--[a-z-]+)", box.sh("llvm-profgen-22 --help"));

    assertThat(flags).hasSizeGreaterThan(30);
    for (String flag : flags) {
      if (!Pattern.compile(flag + "(?![\\w-])").matcher(help).find()) {
        Tools.Result result = box.attempt("generate " + flag);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(flag + " is not supported");
      }
    }
  }

  private static List<String> found(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
