package dev.hotlens.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotlens.cli.Cli;
import dev.hotlens.io.process.Outcome;
import dev.hotlens.io.process.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramTest {
  private static final Duration AMPLE = Duration.ofMinutes(1);

  @TempDir Path folder;

  private Program shell(String script, Duration limit) {
    return new Program(
            Cli.environmentFor(folder).with(Map.of("WORD", "é x")),
            List.of("sh", "-c", script),
            limit)
        .in(folder);
  }

  @Test
  void aProgramGetsItsInputAndOnlyTheGivenVariables() throws IOException {
    Outcome outcome =
        shell("cat; echo \"$WORD ${USER-none}\"; echo bad >&2; exit 3", AMPLE)
            .withInput("in ")
            .run(Monitor.NONE);
    assertThat(outcome.text()).isEqualTo("in é x none\n");
    assertThat(outcome.err()).isEqualTo("bad\n");
    assertThat(outcome.status()).isEqualTo(3);
  }

  @Test
  void theProgramIsLookedUpOnTheGivenPath() {
    var program =
        new Program(
            Cli.environmentFor(folder).with(Map.of("PATH", folder.toString())),
            List.of("sh"),
            AMPLE);
    assertThatThrownBy(() -> program.run(Monitor.NONE)).isInstanceOf(IOException.class);
  }

  @Test
  void endlessOutputIsCutOff() throws IOException {
    assertThat(shell("yes", AMPLE).withOutputLimit(1000).run(Monitor.NONE).ending())
        .isEqualTo(Outcome.Ending.OUTPUT_TOO_LARGE);
  }

  @Test
  void aProgramIsStoppedAtItsTimeLimit() throws IOException {
    assertThat(shell("exec sleep 600", Duration.ofMillis(1)).run(Monitor.NONE).ending())
        .isEqualTo(Outcome.Ending.TIMED_OUT);
  }

  @Test
  void aCancelEndsTheChildrenToo() {
    var child = new CompletableFuture<ProcessHandle>();
    Program program =
        shell("sleep 600 & echo $! >&2; wait", AMPLE)
            .withErrorLines(id -> ProcessHandle.of(Long.parseLong(id)).ifPresent(child::complete));
    assertThatThrownBy(() -> program.run(child::isDone)).isInstanceOf(CancellationException.class);
    assertThat(child.join().onExit()).succeedsWithin(AMPLE);
  }

  @Test
  void homeIsTheVariableElseTheAccounts() {
    var bare = new Environment(Map.of(), Path.of("/account"));
    assertThat(bare.cache().path()).isEqualTo(Path.of("/account/.cache/hotlens"));
    assertThat(bare.with(Map.of("HOME", "/set", "XDG_CACHE_HOME", "")).cache().path())
        .isEqualTo(Path.of("/set/.cache/hotlens"));
  }
}
