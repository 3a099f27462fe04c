package dev.hotlens.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an output's name may lead to: a descriptor, a pipe, a link, or another user's file. */
class OutputTargetTest {
  /** Writes "new" to each name, in a process that has descriptors and a user of its own. */
  static final class Writer {
    private Writer() {}

    public static void main(String[] names) {
      for (String name : names) {
        try {
          write(Path.of(name));
        } catch (BadInputException e) {
          System.err.println(e.getMessage());
        }
      }
    }
  }

  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  private static void write(Path target) {
    AtomicOutput.write(target, Monitor.NONE, out -> out.write("new\n".getBytes(UTF_8)));
  }

  private static String writer() {
    return "'%s/bin/java' -Xshare:auto -XX:-UsePerfData -cp '%s' '%s'"
        .formatted(
            System.getProperty("java.home"),
            System.getProperty("java.class.path"),
            Writer.class.getName());
  }

  @Test
  void descriptorsAreWrittenWhereTheShellLeftThem() {
    box.write("appended", "earlier\n");
    box.write("third", "earlier\n");
    box.write("input", "precious\n");

    box.sh(
        "ln -s /dev/stdout link && { echo earlier; "
            + writer()
            + " /dev/stdout link /dev/stderr /dev/fd/3 /dev/stdin; echo later; } >log 2>>appended 3>>third <input");

    assertThat(box.read("log")).isEqualTo("earlier\nnew\nnew\nlater\n");
    assertThat(box.read("appended"))
        .startsWith("earlier\nnew\n/dev/stdin: cannot write it: it is not open for writing");
    assertThat(box.read("third")).isEqualTo("earlier\nnew\n");
    assertThat(box.read("input")).isEqualTo("precious\n");
  }

  @Test
  void aPipeStaysAPipe() {
    box.sh("mkfifo pipe");
    CompletableFuture<String> read = CompletableFuture.supplyAsync(() -> box.sh("cat pipe"));

    write(box.path("pipe"));

    assertThat(read.join()).isEqualTo("new\n");
    assertThat(box.sh("stat -c %F pipe")).isEqualTo("fifo\n");
  }

  @Test
  void danglingLinksStayLinks() {
    box.sh(
        "mkdir -p deep/down && ln -s deep/down folder && ln -s ../later deep/down/second && ln -s folder/second first");

    write(box.path("first"));

    assertThat(box.path("first")).isSymbolicLink();
    assertThat(box.read("deep/later")).isEqualTo("new\n");
  }

  @Test
  void aLoopOfLinksIsNamed() {
    box.sh("ln -s a b && ln -s b a");

    assertThatThrownBy(() -> write(box.path("a")))
        .hasMessageContaining("a: cannot write it: its links form a loop");
  }

  @Test
  void aPrivateFileIsPrivateWhileItIsWritten() {
    box.sh("touch secret && chmod 600 secret");

    AtomicOutput.write(
        box.path("secret"),
        Monitor.NONE,
        out -> assertThat(box.sh("stat -c %a .hotlens-*.tmp")).isEqualTo("600\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"env", "setpriv --bounding-set=-chown --inh-caps=-chown"})
  void aReplacedFileKeepsItsOwnerAndMode(String launcher) {
    assumeTrue(box.sh("id -u").equals("0\n"), "only root can make another user's file");
    box.write("theirs", "an old and longer text\n");
    box.sh("chown 1234:4321 theirs && chmod 664 theirs");

    box.sh(launcher + " " + writer() + " theirs");

    assertThat(box.sh("stat -c '%u %g %a' theirs && cat theirs && ls -A"))
        .isEqualTo("1234 4321 664\nnew\ntheirs\n");
  }
}
