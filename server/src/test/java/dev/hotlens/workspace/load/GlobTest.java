package dev.hotlens.workspace.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.io.Monitor;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlobTest {
  private static Sandbox box;

  @BeforeAll
  static void makeTree(@TempDir Path folder) {
    box = new Sandbox(folder.resolve("my [work] é"));
    Stream.of(
            "top.afdo",
            "top.prof",
            ".hidden.afdo",
            "a/1.afdo",
            "a/b c/2.afdo",
            "a/b c/2.txt",
            "a/CMakeFiles/3.afdo",
            "z/x1.prof",
            "z/y1.prof",
            ".only/4.data",
            "../beside/5.afdo")
        .forEach(name -> box.write(name, ""));
    new Sandbox(box.environment().home()).write("saved/6.afdo", "");
  }

  private static List<Path> expand(String pattern) {
    return new Glob(pattern, Monitor.NONE).expand(box.root(), box.environment().home());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "*.afdo",
        "**/*.afdo",
        "**/top.{afdo,prof}",
        "{a,z}/*",
        "{top.prof,a/{1,9}.afdo}",
        "a/**/2.*",
        "*/*/?.afdo",
        "z/[!x]1.prof",
        "z/[^y]*",
        "z/[a-x]1.prof",
        ".*.afdo",
        "../beside/*",
        "~/saved/*.afdo",
        "{~/saved,a}/*.afdo",
        "top.{,afdo}",
        "none/*"
      })
  void findsWhatBashFinds(String pattern) {
    String listed =
        box.sh(
            "bash -O globstar -c 'for f in "
                + pattern
                + "; do test -e \"$f\" && echo \"$f\"; done; true'");
    assertThat(expand(pattern))
        .containsExactlyInAnyOrderElementsOf(
            listed.lines().map(name -> box.path(name).normalize()).toList());
  }

  @Test
  void hiddenFilesCountWhenNothingElseMatches() {
    assertThat(expand("**.data")).containsExactly(box.path(".only/4.data"));
  }

  @Test
  void aPatternThatIsBrokenOrEndlessIsRefused() {
    assertThat(box.failure("annotate --root ./ --profile top.{afdo"))
        .contains("not a valid pattern");
    assertThatThrownBy(() -> expand("{a,b}".repeat(40))).hasMessageContaining("too many files");
  }
}
