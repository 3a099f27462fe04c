package dev.hotlens.report.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Main;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.fixtures.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs the shell lines of the recipes in docs/review.md, on a clone of a branch whose target has
 * moved on.
 */
class RecipesTest {
  private static final Pattern SCRIPT =
      Pattern.compile("(?m)^( +)(?:run:|-) \\|\\n((?:\\1 +.*\\n)+)");
  private static final String VARIABLES =
      """
      export PATH="$PWD/../tools:$PATH" GITHUB_BASE_REF=main GITHUB_STEP_SUMMARY=summary PULL_REQUEST=7
      export CI_MERGE_REQUEST_TARGET_BRANCH_NAME=main CI_MERGE_REQUEST_IID=7
      """;
  private static final Map<String, String> SITES =
      Map.of(
          "GitHub Actions",
              "export GITHUB_SERVER_URL=https://example.org GITHUB_REPOSITORY=team/app\n",
          "GitLab CI", "export CI_PROJECT_URL=https://example.org/team/app\n");

  @ParameterizedTest
  @CsvSource({
    "GitHub Actions, MAX_PATH - 1, 3, example.org/team/app/blob/",
    "GitLab CI, MAX_PATH - 1, 3, example.org/team/app/-/blob/",
    "GitLab CI, no method, 0, Hotlens passed"
  })
  void aRecipePostsItsReviewAndEndsWithTheVerdict(
      String recipe, String edited, int status, String posted, @TempDir Path folder)
      throws IOException {
    Sandbox origin = new Sandbox(folder.resolve("origin")).with("demo");
    origin.sh("rm .hotlens.json");
    origin.commit().sh("git checkout -qb topic");
    origin.edit("src/request.c", edited, edited + "0");
    origin.commit().sh("git checkout -q main");
    origin.edit("src/request.c", "escaped |=", "escaped ^=");
    origin.commit().sh("git clone -q -b topic . ../clone");
    var clone = new Sandbox(folder.resolve("clone"));
    clone.sh("mkdir prod && mv profiles/production.afdo prod/app.afdo && mv bin/logstats prod/app");
    installTools(new Sandbox(folder.resolve("tools")));

    Tools.Result result =
        Tools.attempt(
            clone.root(),
            "bash",
            "-eo",
            "pipefail",
            "-c",
            VARIABLES + SITES.get(recipe) + scriptOf(recipe));

    assertThat(result.status()).as(result.err()).isEqualTo(status);
    assertThat(clone.read("posted")).contains(posted).doesNotContain("^=");
    if (recipe.startsWith("GitHub")) {
      assertThat(clone.read("summary")).isEqualTo(clone.read("posted"));
      assertThat(clone.read("review.sarif")).contains("hot-change");
    }
  }

  private static String scriptOf(String recipe) throws IOException {
    String manual = Files.readString(Fixtures.projectRoot().resolve("docs/review.md"));
    Matcher script = SCRIPT.matcher(manual);
    assertThat(script.find(manual.indexOf("### " + recipe))).isTrue();
    return script.group(2);
  }

  /** The sites' clients only keep what they are given. */
  private static void installTools(Sandbox tools) {
    tools.write(
        "hotlens",
        "#!/bin/sh\nexec \"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 -cp '%s' %s \"$@\"\n"
            .formatted(System.getProperty("java.class.path"), Main.class.getName()));
    tools.write("gh", "#!/bin/sh\ncp \"$5\" posted\n");
    tools.write("glab", "#!/bin/sh\nprintf %s \"$5\" >posted\n");
    tools.sh("chmod +x *");
  }
}
