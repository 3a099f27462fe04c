package dev.hotlens.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.io.Environment;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.protocol.Settings;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Loads a workspace from an in-memory file system that has Windows' rules. */
class WindowsHostTest {
  private static final Map<String, String> SAMPLED_LINES =
      Annotated.expected("windows/expected/samples.lines.tsv", 2);

  private final FileSystem windows =
      Jimfs.newFileSystem(Configuration.windows().toBuilder().setRoots("C:\\", "D:\\").build());
  private Environment environment;

  @BeforeEach
  void makeCache(@TempDir Path folder) {
    environment = new Sandbox(folder).environment();
  }

  @AfterEach
  void close() throws IOException {
    windows.close();
  }

  private Path checkout(String folder, String profile, String... binaries) throws IOException {
    Path root = windows.getPath(folder);
    for (String name :
        Stream.concat(
                Stream.of("src/main.cpp", "src/grid.h", "src/sum.c", profile), Stream.of(binaries))
            .toList()) {
      Files.createDirectories(root.resolve(name).getParent());
      Files.copy(Fixtures.path("windows/" + name), root.resolve(name));
    }
    return root;
  }

  private Path sampledCheckout(String folder) throws IOException {
    return checkout(folder, "profiles/samples.txt", "bin/pdb-64.exe", "bin/pdb-64.pdb");
  }

  /** The counts of the files as an editor asks for them, here in capitals. */
  private Map<String, String> counts(Path root, List<String> profiles) {
    Snapshot snapshot =
        WorkspaceLoader.load(
            Snapshot.empty(root, environment), Settings.ofFiles(profiles, List.of()), Monitor.NONE);
    assertThat(snapshot.active()).as("%s", snapshot.notices()).isNotNull();
    Map<String, String> counts = new TreeMap<>();
    for (String name : List.of("src/main.cpp", "src/grid.h", "src/sum.c")) {
      ProfiledFile file = snapshot.active().file(root.resolve(name.toUpperCase(Locale.ROOT)));
      assertThat(file).as(name).isNotNull();
      LineCounts lines = file.heat().lines();
      for (int i = 0; i < lines.size(); i++) {
        counts.put(
            LocalFiles.nameOf(root, file.path()) + ":" + lines.line(i),
            Long.toString(lines.count(i)));
      }
    }
    return counts;
  }

  @ParameterizedTest
  @ValueSource(strings = {"C:\\ci\\windows", "c:\\CI\\Windows", "D:\\My Work\\café"})
  void samplesArePlacedWithoutSettingsWhereverTheSourceIs(String folder) throws IOException {
    assertThat(counts(sampledCheckout(folder), List.of())).isEqualTo(SAMPLED_LINES);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PROFILES\\Samples.txt",
        "profiles\\*.txt",
        "**\\sam*.TXT",
        "d:\\work\\profiles\\*.txt",
        "D:/work/{profiles,none}/s?mples.txt"
      })
  void settingsTakeBackslashesDrivesAndPatterns(String profile) throws IOException {
    assertThat(counts(sampledCheckout("D:\\work"), List.of(profile))).isEqualTo(SAMPLED_LINES);
  }

  @Test
  void aCoverageMappingIsFoundWithoutSettings() throws IOException {
    Path root = checkout("D:\\work", "profiles/counts.txt", "bin/coverage.exe");

    assertThat(counts(root, List.of()))
        .isEqualTo(Annotated.expected("windows/expected/coverage.lines.tsv", 2));
  }
}
