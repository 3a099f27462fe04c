package dev.hotlens.transform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateTest {
  private Sandbox box;

  @BeforeEach
  void copyBuilds(@TempDir Path folder) {
    box = new Sandbox(folder).with("builds");
  }

  private String generate(String binary, String trace, String flags) {
    return box.run(
            ("generate --binary ./"
                    + binary
                    + " --perfscript ./"
                    + trace
                    + " --format=text -o - "
                    + flags)
                .strip())
        .out();
  }

  /** Totals count bytes there, and "plain" has offsets that wrapped below zero. */
  @ParameterizedTest
  @ValueSource(strings = {"plain", "flow-sensitive", "thin-lto", "gcc-cold-parts", "rust"})
  void branchStacksGiveLlvmProfgensText(String name) {
    assertThat(generate("bin/" + name, "traces/" + name + ".trace", ""))
        .isEqualTo(box.read("profiles/" + name + ".txt"));
  }

  @Test
  void branchStacksInPerfDataGiveTheSameAsInText() {
    box.write("perf.data", BranchRecording.of(box.read("traces/plain.trace")));

    assertThat(box.sh("perf script -i perf.data -F ip,brstack").lines())
        .as("perf reads it too")
        .hasSameSizeAs(
            box.read("traces/plain.trace").lines().filter(line -> !line.contains("MMAP")).toList());
    assertThat(generate("bin/plain", "perf.data", "")).isEqualTo(box.read("profiles/plain.txt"));
  }

  @Test
  void samplesBelowACallerWithoutDebugInfoAreKeptUnlessTheyAreToBeDropped() {
    box.sh("clang-22 -O2 -c src/main.c && clang-22 -O2 -g -no-pie main.o src/digest.c -o half");
    String code = box.sh("llvm-objdump-22 -d --no-show-raw-insn half");
    Matcher call = find("(?s)<main>:.*?(\\w+):\\s+callq\\s+0x(\\w+) <digest>\n +(\\w+):", code);
    Matcher jump = find("(?s)<digest>:.*?(\\w+):\\s+j\\w+\\s+0x(\\w+)", code);
    box.write(
        "trace",
        "\t%1$s\n\t%2$s\n 0x%3$s/0x%1$s/P/-/-/0 0x%4$s/0x%5$s/P/-/-/0\n\n"
            .formatted(jump.group(2), call.group(3), jump.group(1), call.group(1), call.group(2))
            .repeat(4));

    assertThat(box.run("generate --binary ./half --ps ./trace --format=text -o -").err())
        .contains("100% of the samples have a caller without debug info");
    assertThat(generate("half", "trace", "--csprof-merge-cold-context=0"))
        .containsPattern("digest:[1-9]");
    assertThat(
            box.attempt("generate --binary ./half --ps ./trace -o ./out --drop-foreign-contexts")
                .err())
        .contains("100% of the samples are left out");
  }

  @Test
  void totalsCanBeTheSumOfTheBody() {
    assertThat(generate("bin/plain", "traces/plain.trace", "--update-total-samples"))
        .isEqualTo(box.read("profiles/updated-totals.txt"))
        .isNotEqualTo(box.read("profiles/plain.txt"))
        .containsPattern("\n +655\\d\\d: ");
  }

  @Test
  void aJumpIntoAColdPartIsNoCall() {
    String code = box.sh("llvm-objdump-22 -d --no-show-raw-insn bin/gcc-cold-parts");
    Matcher jump = find("(\\w+):\\s+j\\w+\\s+0x(\\w+) <digest.cold>", code);
    Matcher call = find("(?s)<digest.cold>:.*?(\\w+):\\s+(?:callq|jmp)\\s+0x(\\w+)", code);
    box.write(
        "trace",
        "%1$s 0x%2$s/0x%1$s/P/-/-/0 0x%3$s/0x%4$s/P/-/-/0\n"
            .formatted(call.group(2), call.group(1), jump.group(1), jump.group(2))
            .repeat(5));

    String profile = generate("bin/gcc-cold-parts", "trace", "");

    assertThat(profile)
        .containsPattern("(?m)^digest:[1-9]\\d*:0$")
        .containsPattern("(?m)^ 5: 5")
        .doesNotContain("digest.cold", " digest:");
    assertThat(profile)
        .isEqualTo(
            box.sh(
                "llvm-profgen-22 --binary bin/gcc-cold-parts --perfscript trace --format=text -o theirs && cat theirs"));
  }

  @Test
  void aResumedCoroutineCountsForItsFunction() {
    box.write(
        "task.cpp",
        """
        #include <coroutine>
        volatile int sink;
        struct Task { struct promise_type {
          Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
          std::suspend_always initial_suspend() { return {}; }
          std::suspend_always final_suspend() noexcept { return {}; }
          void return_void() {} void unhandled_exception() {} };
          std::coroutine_handle<> handle; };
        __attribute__((noinline)) Task count() {
          sink = 1;
          co_return;
        }
        int main() { count().handle.resume(); }
        """);
    String code =
        box.sh(
            "clang++-22 -std=c++20 -O2 -g -no-pie task.cpp -o task && llvm-objdump-22 -d --no-show-raw-insn task");
    Matcher part = find("(?s)0*(\\w+) <_Z5countv.resume>:.*?(\\w+):\\s+retq", code);
    Matcher call = find("(?s)<main>:.*?(\\w+):\\s+callq\\s+\\*.*?\n +(\\w+):", code);
    box.write(
        "trace",
        "%1$s 0x%2$s/0x%1$s/P/-/-/0 0x%3$s/0x%4$s/P/-/-/0\n"
            .formatted(call.group(2), part.group(2), call.group(1), part.group(1))
            .repeat(3));

    assertThat(generate("task", "trace", ""))
        .containsPattern("(?m)^_Z5countv:[1-9]\\d*:0$")
        .containsPattern("(?m)^ 1: 3$")
        .doesNotContain(".resume", " _Z5countv:");
  }

  @Test
  void aarch64GivesLlvmProfgensText() {
    String code = box.sh("llvm-objdump-22 -d --no-show-raw-insn bin/aarch64");
    Matcher call = find("(\\w+):\\s+bl\\s+0x(\\w+) <scramble>\n +(\\w+):", code);
    Matcher exit = find("(?s)<scramble>:.*?(\\w+):\\s+ret", code);
    box.write(
        "trace",
        "%1$s 0x%2$s/0x%1$s/P/-/-/0 0x%3$s/0x%4$s/P/-/-/0\n"
            .formatted(call.group(3), exit.group(1), call.group(1), call.group(2))
            .repeat(7));

    assertThat(generate("bin/aarch64", "trace", ""))
        .containsPattern("scramble:\\d+:7")
        .isEqualTo(
            box.sh(
                "llvm-profgen-22 --binary bin/aarch64 --perfscript trace --format=text -o theirs && cat theirs"));
  }

  @Test
  void theSymbolListIsFilledOnRequest() {
    box.run(
        "generate --binary ./bin/plain --ps ./traces/plain.trace --populate-profile-symbol-list -o ./out");

    assertThat(box.sh("llvm-profdata-22 show --sample --show-prof-sym-list out"))
        .contains("never_called");
  }

  @Test
  void aFormatThatCannotHoldProbesGetsLinesAndAWarning() {
    String command = "generate --binary ./bin/probes --ps ./traces/probes.trace -o ./out";

    assertThat(box.run(command).err()).doesNotContain("line-based");
    assertThat(box.run(command + " --format=binary").err()).contains("line-based");
    assertThat(box.run("merge --text ./out").out())
        .isEqualTo(generate("bin/probes", "traces/probes.trace", "--use-dwarf-correlation"));
  }

  @Test
  void samplesInFilesBuiltWithoutProbesAreNotLostSilently() {
    box.sh(
        "clang-22 -O2 -g -fpseudo-probe-for-profiling -c src/main.c && clang-22 -O2 -g -no-pie main.o src/digest.c -o half");
    String code = box.sh("llvm-objdump-22 -d --no-show-raw-insn half");
    String branches = "%1$s 0x%1$s/0x%1$s/P/-/-/0 0x%1$s/0x%1$s/P/-/-/0\n";
    String inDigest = branches.formatted(find("0*(\\w+) <digest>:", code).group(1));
    String command = "generate --binary ./half --ps ./trace -o ./out";

    box.write("trace", inDigest);
    assertThat(box.failure(command)).contains("such as digest", "--use-dwarf-correlation");
    box.write(
        "trace",
        inDigest + branches.formatted(find("(?s)<main>:.*?(\\w+):\\s+callq", code).group(1)));
    assertThat(box.run(command).err()).contains("such as digest");
  }

  @Test
  void aPackageOfSplitDebugInfoMayHaveAnyName() {
    String code = box.sh("llvm-objdump-22 -d --no-show-raw-insn bin/dwp-5");
    Matcher body = find("(?s)0*(\\w+) <scramble>:.*?(\\w+):\\s+retq", code);
    box.write(
        "trace",
        "%2$s 0x%2$s/0x%2$s/P/-/-/0 0x%2$s/0x%1$s/P/-/-/0\n"
            .formatted(body.group(1), body.group(2)));
    box.sh("mv bin/dwp-5.dwp package");

    assertThat(generate("bin/dwp-5", "trace", "--dwp ./package"))
        .containsPattern("scramble:[1-9]")
        .isEqualTo(
            box.sh(
                "llvm-profgen-22 --binary bin/dwp-5 --dwp package --perfscript trace --format=text -o theirs && cat theirs"));
  }

  private static Matcher find(String regex, String text) {
    Matcher matcher = Pattern.compile(regex).matcher(text);
    assertThat(matcher.find()).as(regex).isTrue();
    return matcher;
  }
}
