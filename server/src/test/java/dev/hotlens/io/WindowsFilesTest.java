package dev.hotlens.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Paths, programs and outputs on an in-memory file system that has Windows' rules. */
class WindowsFilesTest {
  private final FileSystem windows = Jimfs.newFileSystem(Configuration.windows());

  @AfterEach
  void close() throws IOException {
    windows.close();
  }

  private Path write(String name, String text) throws IOException {
    Path file = windows.getPath(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "file:///c%3A/My%20Work/caf%C3%A9.c | C:\\My Work\\café.c",
        "file:///c%3a/a/../b%23.c | C:\\b#.c",
        "file:///C:/a.c | C:\\a.c",
        "file:/c:/a.c | C:\\a.c",
        "file://C:/a.c | C:\\a.c",
        "file://localhost/c:/a.c | C:\\a.c",
        "file:///c%3A | C:\\",
        "file:///c%3A%5Cwork%5Ca.c | C:\\work\\a.c",
        "git:/c%3A/a.c?%7B%7D | C:\\a.c",
        "file://server/share/a.c | \\\\server\\share\\a.c",
        "file:////server/share/a.c | \\\\server\\share\\a.c",
        "file://wsl%24/Debian/a.c | \\\\wsl$\\Debian\\a.c",
      })
  void everySpellingOfAUriGivesItsFile(String uri, String file) throws URISyntaxException {
    assertThat(HostPaths.fileOf(new URI(uri), windows).toString()).isEqualTo(file);
  }

  @Test
  void aUriWithoutADriveIsNoFile() {
    assertThatThrownBy(() -> HostPaths.fileOf(new URI("file:///home/a.c"), windows))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aFileHasOneNameHoweverItIsSpelled() throws IOException {
    Path root = write("C:\\Work\\Src\\Main.c", "").getParent().getParent();

    assertThat(
            LocalFiles.nameOf(
                root, LocalFiles.canonical(root, windows.getPath("c:/WORK/src/main.C"))))
        .isEqualTo("Src/Main.c");
  }

  @Test
  void programsAreFoundOnPathButNotAmongTheSources() throws IOException {
    Path planted = write("C:\\work\\git.exe", "");
    write("C:\\tools\\git.cmd", "");
    Path git = write("C:\\Program Files\\Git\\git.exe", "");
    var environment =
        new Environment(
            Map.of(
                "Path",
                ";C:\\tools;C:\\a|b;\"C:\\Program Files\\Git\";",
                "LocalAppData",
                "C:\\Local"),
            windows.getPath("C:\\Users\\u"));

    assertThat(environment.findProgram("git", planted.getParent())).isEqualTo(git);
    assertThat(environment.cache().path().toString()).isEqualTo("C:\\Local\\hotlens");
  }

  @Test
  void anOutputReplacesAFileAndLeavesNoDraft() throws IOException {
    Path file = write("C:\\work\\Merged.profdata", "old");
    AtomicOutput.write(file, Monitor.NONE, out -> out.write("newer".getBytes(UTF_8)));

    assertThat(InputFile.open(file).read(2, 3, "the end").string(3)).isEqualTo("wer");
    assertThat(Folders.list(file.getParent())).containsExactly(file);
  }

  /** Jimfs locks no file, so the refusals are this test's. */
  @Test
  void aRenameWaitsUntilTheFileIsClosed() throws IOException {
    Path file = write("C:\\work\\out", "old");
    List<Long> pauses = new ArrayList<>();
    Rename.onto(
        file,
        () -> {
          if (pauses.size() < 3) {
            throw new AccessDeniedException(file.toString());
          }
          Files.writeString(file, "new");
        },
        pauses::add);

    assertThat(Files.readString(file)).isEqualTo("new");
    assertThat(pauses).containsExactly(8L, 16L, 32L);
  }

  @Test
  void aFileThatStaysOpenIsReportedWithTheWayOut() {
    Path file = windows.getPath("C:\\work\\out");

    assertThatThrownBy(
            () ->
                Rename.onto(
                    file,
                    () -> {
                      throw new AccessDeniedException(file.toString());
                    },
                    millis -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("C:\\work\\out", "another program has it open", "unchanged");
  }
}
