package dev.hotlens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.fixtures.Tools;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs what the build leaves, as a user would: elsewhere, through a symlink, with no locale. */
class DistributionIT {
  private static final Path PROJECT = Fixtures.projectRoot();
  private static final Path TARGET = PROJECT.resolve("server/target");
  private static final String HOTTEST_LINE = "request->path[length++] = *at;";
  private static final String LOG_CLASSES = "HOTLENS_JAVA_OPTS=-Xmx256m -Xlog:class+load:stderr";
  private static final String SHARED_MAIN = "dev.hotlens.cli.Main source: shared objects file";

  private Path folder;

  @BeforeEach
  void copyTheDemo(@TempDir Path temporary) throws IOException {
    folder = Files.createDirectory(temporary.resolve("my café"));
    Fixtures.copy("demo", folder.resolve("démo"));
  }

  @Test
  void launcherAnnotatesTheDemoWithSharedClasses() throws IOException {
    Tools.Result result = annotateThroughLink(PROJECT.resolve("hotlens"), LOG_CLASSES);

    assertThat(result.out()).contains(HOTTEST_LINE);
    assertThat(result.err()).contains(SHARED_MAIN).doesNotContain("Building");
  }

  @Test
  void archiveAnnotatesTheDemoWithItsOwnJavaAndSharedClasses() throws IOException {
    Tools.run(folder, "tar", "-xzf", only(TARGET, "hotlens-*.tar.gz"));
    Path home = only(folder, "hotlens-*");

    Tools.Result result =
        annotateThroughLink(home.resolve("bin/hotlens"), LOG_CLASSES, "JAVA_HOME=/nowhere");

    assertThat(result.out()).contains(HOTTEST_LINE);
    assertThat(result.err()).contains(SHARED_MAIN);
    assertThat(Tools.run(folder, home.resolve("bin/hotlens"), "--version"))
        .isEqualTo(home.getFileName().toString().replaceFirst("-", " ") + "\n");
    assertThat(home.resolve("THIRD-PARTY-NOTICES.txt")).isNotEmptyFile();
    assertThat(home.resolve("runtime/legal/java.base/LICENSE")).isNotEmptyFile();
  }

  @Test
  void freshCopyOfTheProjectBuildsItselfWithStandardOutputClean() throws IOException {
    Path copy = Files.createDirectory(folder.resolve("checkout"));
    Tools.run(
        PROJECT,
        "tar",
        "-cf",
        folder.resolve("sources.tar"),
        "--exclude=target",
        "--exclude=node_modules",
        "--exclude=.git",
        ".");
    Tools.run(copy, "tar", "-xf", folder.resolve("sources.tar"));

    Tools.Result result = annotateThroughLink(copy.resolve("hotlens"));

    assertThat(result.err()).contains("Building Hotlens");
    assertThat(result.out())
        .contains(HOTTEST_LINE)
        .isEqualTo(Tools.run(folder, PROJECT.resolve("hotlens"), "annotate", "--root", "démo"));
  }

  @Test
  void launcherSaysHowToGetJava() {
    Tools.Result result =
        Tools.attempt(folder, "env", "JAVA_HOME=/nowhere", PROJECT.resolve("hotlens"), "--version");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("/nowhere/bin/java", "Install JDK 17");
  }

  @Test
  void noticesNameEveryLibraryInTheJar() throws IOException {
    String notices = Files.readString(PROJECT.resolve("server/src/dist/THIRD-PARTY-NOTICES.txt"));
    List<String> libraries =
        List.of(
            "com/carrotsearch/hppc/",
            "com/github/difflib/",
            "com/github/icedland/iced/",
            "com/google/errorprone/",
            "com/google/gson/",
            "io/airlift/compress/",
            "org/eclipse/lsp4j/",
            "org/jspecify/",
            "picocli/");

    try (var jar = new ZipFile(TARGET.resolve("hotlens.jar").toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .filteredOn(name -> name.endsWith(".class") && !name.startsWith("dev/hotlens/"))
          .as("a new library needs its notice, and a place in this test")
          .allMatch(name -> libraries.stream().anyMatch(name::startsWith));
    }
    assertThat(notices)
        .contains(
            "hppc",
            "java-diff-utils",
            "iced-x86",
            "error_prone",
            "gson",
            "aircompressor",
            "lsp4j",
            "jspecify",
            "picocli");
  }

  private Tools.Result annotateThroughLink(Path launcher, String... variables) throws IOException {
    List<Object> command =
        new ArrayList<>(List.of("env", "-u", "LC_ALL", "-u", "LC_CTYPE", "-u", "LANG"));
    command.addAll(List.of(variables));
    Path link = Files.createSymbolicLink(folder.resolve("link"), launcher);
    command.addAll(List.of(link, "annotate", "--root", "démo"));
    Tools.Result result = Tools.attempt(folder, command.toArray());
    assertThat(result.status()).as(result.err()).isZero();
    return result;
  }

  private static Path only(Path parent, String glob) throws IOException {
    try (DirectoryStream<Path> matches = Files.newDirectoryStream(parent, glob)) {
      return matches.iterator().next();
    }
  }
}
