package dev.hotlens.analysis.review;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Cli;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A gate must read a change, or fail and say why it could not. */
class UnreadChangesTest {
  private static final String GATE = "review --root ./ --fail-on hot";
  private static final String GIT =
      "git -c protocol.file.allow=always -c user.name=test -c user.email=test@example.org ";
  private Sandbox box;

  @BeforeEach
  void commitTheDemo(@TempDir Path folder) {
    box = new Sandbox(folder.resolve("lib")).with("demo").commit();
  }

  private Sandbox beside(String name) {
    return new Sandbox(box.root().resolveSibling(name));
  }

  private static void assertFailsFor(Tools.Result result, String... words) {
    assertThat(result.status()).as(result.err()).isEqualTo(3);
    assertThat(result.err()).contains(words);
    assertThat(result.out()).contains("1 gap").doesNotContain("none to code");
  }

  @Test
  void aPartialCloneNamesTheBlobThatItLacks() {
    box.edit("src/request.c", "no method", "bad method");
    box.commit()
        .sh(
            "git config uploadpack.allowFilter true && git clone -q --filter=blob:none \"file://$PWD\" ../part");

    assertFailsFor(
        beside("part").attempt(GATE + " HEAD~1..HEAD"), "src/request.c", "lacks", "--filter");
  }

  @Test
  void aShallowCloneWithoutTheProfiledTextFails() {
    box.edit("src/request.c", "escaped |= *at == '%';", "escaped |= *at == '%' || *at == '+';");
    box.commit().sh("git clone -q --depth 1 \"file://$PWD\" ../shallow");
    Sandbox shallow = beside("shallow");
    shallow.edit("src/request.c", "no method", "bad method");

    assertFailsFor(shallow.attempt(GATE), "src/request.c", "shallow");
  }

  @Test
  void aProfileOfAnotherProgramFails() {
    Sandbox other = beside("other");
    other.write("tool.c", "int main(void) { return 0; }\n");
    other.commit().edit("tool.c", "0", "1");

    assertFailsFor(
        Cli.in(
            other.environment(),
            "",
            "review",
            "--root",
            other.root(),
            "--fail-on",
            "hot",
            "--profile",
            box.path("profiles/production.afdo"),
            "--binary",
            box.path("bin/logstats")),
        "no counts on any source");
  }

  @Test
  void aPatchThatDoesNotFitFails() {
    box.write(
        "p", "--- a/src/request.c\n+++ b/src/request.c\n@@ -23 +23 @@\n-never there\n+nor this\n");

    assertFailsFor(box.attempt(GATE + " --patch ./p"), "neither the text before");
  }

  @Test
  void sourceThatIsNotTextFails() {
    box.write("src/request.c", box.read("src/request.c").getBytes(UTF_16));

    assertFailsFor(box.attempt(GATE), "UTF-8");
  }

  @Test
  void aPatchMayHoldALoneCarriageReturn() {
    box.edit("src/request.c", "MAX_PATH - 1)", "MAX_PATH - 2) /* a\rb */");
    box.sh("git diff >../p && git checkout -q . && mv ../p .");

    assertThat(box.attempt(GATE + " --patch ./p").out()).containsPattern("hot.*src/request.c:23");
  }

  @Test
  void aSubmoduleIsReviewedInsideOrFails() {
    Sandbox top = beside("top");
    top.write(
        ".hotlens.json",
        "{\"profiles\": [\"lib/profiles/production.afdo\"], \"binaries\": [\"lib/bin/logstats\"]}");
    top.commit().sh(GIT + "submodule add -q ../lib lib && " + GIT + "commit -qm add");
    top.edit("lib/src/request.c", "MAX_PATH - 1", "MAX_PATH - 2");

    assertThat(top.attempt(GATE).out()).containsPattern("hot.*lib/src/request.c:23");

    top.sh(GIT + "-C lib commit -qam change && " + GIT + "commit -qam bump && git diff HEAD~1 >p");

    assertThat(top.attempt(GATE + " HEAD~1..HEAD").out())
        .containsPattern("hot.*lib/src/request.c:23");
    assertThat(top.run("review --root ./ HEAD~2..HEAD").out())
        .containsPattern("hot.*added.*lib/src/request.c");
    assertFailsFor(top.attempt(GATE + " --patch ./p"), "--submodule=diff");

    top.sh("git config -f .gitmodules submodule.lib.ignore all && rm lib/.git");

    assertFailsFor(top.attempt(GATE + " HEAD~1..HEAD"), "git submodule update");
  }

  @Test
  void filesThatAreNotSourceGetOneLineAndTouchedOnesNone() {
    box.write("README.md", "new");
    box.sh("git rm -q cases.tsv && touch -d 2001-01-01 regenerate.sh src/main.c");

    assertThat(box.run(GATE).out())
        .contains("none to code")
        .endsWith("\nNot source: README.md, cases.tsv.\n");
  }

  @Test
  void theCallersFiltersDecideWhatChanged() {
    box.write(".gitattributes", "*.md filter=upper\n");
    box.sh("git config --global filter.upper.clean 'tr a-z A-Z' && git add --renormalize .");
    box.commit().sh("touch -d 2001-01-01 README.md");

    assertThat(box.run(GATE).out()).doesNotContain("README");
  }
}
