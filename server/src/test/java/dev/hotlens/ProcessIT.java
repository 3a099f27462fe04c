package dev.hotlens;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.io.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What shows only when Hotlens is a process of its own. */
class ProcessIT {
  private static final String HOTLENS = Fixtures.projectRoot().resolve("hotlens").toString();
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  private Tools.Result withHeap(String size, String command) {
    return Tools.attempt(
        box.root(), "sh", "-c", "HOTLENS_JAVA_OPTS=-Xmx" + size + " \"$0\" " + command, HOTLENS);
  }

  private void writeManyFunctions(String name, int functions) {
    box.write(
        name,
        IntStream.range(0, functions)
            .mapToObj(i -> "function" + i + "\n1\n2\n5\n7\n\n")
            .collect(joining()));
  }

  @Test
  void fiveThousandRawFilesMergeInASmallHeap() {
    byte[] raw = new Sandbox(Fixtures.path("counters")).bytes("profiles/ir-22.profraw");
    IntStream.range(0, 5000).forEach(run -> box.write("runs/" + run, raw));

    assertThat(withHeap("64m", "merge runs --text").out()).contains("circlei:500000\n");
  }

  @Test
  void runningOutOfHeapNamesTheSetting() {
    writeManyFunctions("large", 600_000);

    Tools.Result result = withHeap("40m", "merge large -o out");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err())
        .contains("HOTLENS_JAVA_OPTS", "hotlens.java.options")
        .doesNotContain("\tat ");
  }

  @Test
  void aWriteThatFailsHalfWayLeavesTheOldOutputAndNoLitter() {
    writeManyFunctions("large", 20_000);
    box.write("out/old", "precious");

    Tools.Result result =
        Tools.attempt(
            box.root(), "sh", "-c", "ulimit -f 100; \"$0\" merge large -o out/old", HOTLENS);

    assertThat(result.status()).as(result.err()).isEqualTo(1);
    assertThat(box.sh("ls -A out && cat out/old")).isEqualTo("old\nprecious");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aMergeThatIsKilledWhileItWritesLeavesTheOldOutput(boolean hard) throws Exception {
    writeManyFunctions("large", 600_000);
    box.write("out/old", "precious");
    Process merge =
        Tools.builder(
                box.environment().home(),
                List.of(HOTLENS, "merge", "large", "--text", "-o", "out/old"))
            .directory(box.root().toFile())
            .start();
    while (merge.isAlive() && Folders.list(box.path("out")).size() == 1) {
      Thread.sleep(1);
    }

    (hard ? merge.destroyForcibly() : end(merge)).waitFor();

    assertThat(box.path("out/old")).hasContent("precious");
    if (hard) {
      // No process can clean up after SIGKILL; the next write to the folder does.
      box.write("small", "f\n1\n1\n1\n");
      box.run("merge ./small -o ./out/old");
    }
    assertThat(box.sh("ls -A out")).isEqualTo("old\n");
  }

  @Test
  void theServerExitsWhenItsEditorDies() throws Exception {
    Process editor = new ProcessBuilder("sleep", "600").start();
    Process server =
        Tools.builder(box.environment().home(), List.of(HOTLENS, "serve", "--stdio")).start();
    try {
      String body =
          "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\",\"params\":{\"processId\":"
              + editor.pid()
              + "}}";
      server
          .getOutputStream()
          .write(("Content-Length: " + body.length() + "\r\n\r\n" + body).getBytes(UTF_8));
      server.getOutputStream().flush();
      assertThat(server.inputReader(UTF_8).readLine()).startsWith("Content-Length");

      end(editor).waitFor();

      assertThat(server.waitFor(30, TimeUnit.SECONDS)).isTrue();
    } finally {
      editor.destroyForcibly();
      server.destroyForcibly();
    }
  }

  private static Process end(Process process) {
    process.destroy();
    return process;
  }
}
