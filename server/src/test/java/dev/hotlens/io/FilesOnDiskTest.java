package dev.hotlens.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesOnDiskTest {
  @TempDir Path folder;

  @Test
  void aFileThatIsRewrittenIsNeverReadHalfOldAndHalfNew() throws IOException {
    Path path = Files.writeString(folder.resolve("a"), "the first version");
    InputFile file = InputFile.open(path);
    assertThat(file.head(3).string(3)).isEqualTo("the");

    Files.writeString(path, "cut");

    assertThat(file.hasChanged()).isTrue();
    assertThatThrownBy(() -> file.read(0, 2, "a field")).isInstanceOf(FileChangedException.class);
    assertThatThrownBy(file::readAll).isInstanceOf(FileChangedException.class);
  }

  @Test
  void readsPastFourGibibytes() throws IOException {
    Path path = folder.resolve("sparse");
    try (var file = new RandomAccessFile(path.toFile(), "rw")) {
      file.seek(5L << 30);
      file.write(42);
    }
    assertThat(InputFile.open(path).read(5L << 30, 1, "a byte").u8()).isEqualTo(42);
  }

  @Test
  void aMissingFileOrAFolderIsNamed() {
    assertThatThrownBy(() -> InputFile.open(folder.resolve("gone")))
        .hasMessageContaining("gone: cannot read it: no such file");
    assertThatThrownBy(() -> InputFile.open(folder)).hasMessageContaining("it is a folder");
  }

  @Test
  void aFailedOrCancelledWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path target = Files.writeString(folder.resolve("out"), "old");
    AtomicOutput.Content diskFull =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("No space left on device");
        };

    assertThatThrownBy(() -> AtomicOutput.write(target, Monitor.NONE, diskFull))
        .hasMessageContaining("out: cannot write it: No space left on device");
    assertThatThrownBy(() -> AtomicOutput.write(target, () -> true, out -> out.write('x')))
        .isInstanceOf(CancellationException.class);

    assertThat(target).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  void aWriteKeepsTheLinkAndThePermissions() throws IOException {
    Path target = Files.writeString(folder.resolve("out"), "old");
    Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), target);

    AtomicOutput.write(link, Monitor.NONE, out -> out.write('x'));

    assertThat(link).isSymbolicLink();
    assertThat(target).hasContent("x");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void aWriteClearsTheDraftOfAKilledProcessOnly() throws IOException {
    Files.createFile(folder.resolve(".hotlens-999999999-1.tmp"));
    String living = ".hotlens-" + ProcessHandle.current().pid() + "-0.tmp";
    Files.createFile(folder.resolve(living));

    AtomicOutput.write(folder.resolve("out"), Monitor.NONE, out -> out.write('x'));

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("out", living);
  }
}
