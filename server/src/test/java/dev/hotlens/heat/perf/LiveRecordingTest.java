package dev.hotlens.heat.perf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Records real programs with this machine's perf and libc, and holds the stacks to perf script's.
 */
class LiveRecordingTest {
  private static final String PRELUDE =
      """
      #include <pthread.h>
      #include <signal.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <sys/wait.h>
      #include <time.h>
      #include <unistd.h>
      #define FUNCTION __attribute__((noinline)) void
      static long cpuMs(void) { struct timespec t; clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t); return t.tv_sec * 1000 + t.tv_nsec / 1000000; }
      #define FOR_MS(ms) for (long end = cpuMs() + (ms); cpuMs() < end;) for (int i = 0; i < 999; i++)
      volatile unsigned sink;
      FUNCTION spin(void) { for (int i = 0; i < 99; i++) sink += i; }
      FUNCTION print(void) { char text[40]; FOR_MS(30) snprintf(text, 40, "%.17g", i / 7.0); }
      """;

  private Sandbox box;

  @BeforeEach
  void requirePermission(@TempDir Path folder) {
    box = new Sandbox(folder);
    assumeTrue(
        Tools.attempt(
                    folder,
                    "perf",
                    "record",
                    "-q",
                    "-N",
                    "--no-bpf-event",
                    "-e",
                    "cpu-clock:u",
                    "-o",
                    "trial",
                    "true")
                .status()
            == 0,
        "perf may not record here");
  }

  @Test
  void copiedStacksAreWholeThroughLibcTheVdsoSignalsThreadsAndForks() {
    record(
        """
        FUNCTION clocks(void) { struct timespec now; FOR_MS(30) clock_gettime(CLOCK_MONOTONIC, &now); }
        FUNCTION handler(int number) { FOR_MS(30) spin(); }
        FUNCTION signals(void) { signal(SIGUSR1, handler); raise(SIGUSR1); }
        FUNCTION aligned(int n) { _Alignas(64) volatile char a[64], b[n]; a[0] = b[0] = 1; spin(); }
        FUNCTION aligns(void) { FOR_MS(30) aligned(1 + i % 16); }
        void *worker(void *unused) { print(); return 0; }
        int main(void) {
          if (!fork()) { clocks(); _exit(0); }
          pthread_t thread;
          pthread_create(&thread, 0, worker, 0);
          signals();
          aligns();
          pthread_join(thread, 0);
          wait(0);
        }
        """,
        "-O2 -fno-optimize-sibling-calls", "--call-graph dwarf,24576 --threads");

    Ranking found = Ranking.of(box, "--profile perf.data");

    Map<String, Long> perfs = perfsTotals();
    for (String function :
        List.of("main", "clocks", "handler", "signals", "aligns", "worker", "print")) {
      // perf loses a stack now and then in the last instructions of a function.
      assertThat(found.total().get(function))
          .as(function)
          .isPositive()
          .isBetween(perfs.get(function), perfs.get(function) * 11 / 10 + 2);
    }
    assertThat(found.total().get("signals")).isGreaterThanOrEqualTo(found.total().get("handler"));
    assertThat(found.total()).containsKeys("snprintf", "raise");
    assertThat(box.run("show ./perf.data").out()).contains("copies of the stack");
  }

  @Test
  void framePointerStacksThroughAnOrdinaryBuildGiveAWarningAndNoTotals() {
    String source =
        "FUNCTION work(void) { FOR_MS(150) spin(); }\nint main(void) { work(); return 0; }";
    record(source, "-O2", "-g");

    Ranking broken = Ranking.of(box, "--profile perf.data");
    assertThat(broken.total()).containsKey("spin").isEqualTo(broken.self());
    assertThat(box.annotate("--profile perf.data").messages())
        .contains("warning", "without frame pointers (app", "--call-graph dwarf");
    assertThat(box.run("doctor --root ./ --profile perf.data").out())
        .contains("without frame pointers");

    record(source, "-O0", "-g");

    Ranking sound = Ranking.of(box, "--profile perf.data");
    assertThat(sound.messages()).doesNotContain("frame pointer");
    assertThat(sound.total()).containsEntry("work", perfsTotals().get("work"));
  }

  private void record(String source, String compilerFlags, String perfFlags) {
    box.write("a.c", PRELUDE + source);
    box.sh("gcc -g -pthread a.c -o app " + compilerFlags);
    box.sh(
        "perf record -q --no-bpf-event -e cpu-clock:u -F 1000 -o perf.data "
            + perfFlags
            + " ./app");
  }

  private Map<String, Long> perfsTotals() {
    Map<String, Long> totals = new HashMap<>();
    for (String stack :
        box.sh("perf script -i perf.data --no-inline -F ip,sym").split("\n\n", -1)) {
      stack
          .lines()
          .map(frame -> frame.substring(frame.lastIndexOf(' ') + 1))
          .distinct()
          .forEach(symbol -> totals.merge(symbol, 1L, Long::sum));
    }
    return totals;
  }
}
