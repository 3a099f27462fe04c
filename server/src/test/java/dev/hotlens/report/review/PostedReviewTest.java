package dev.hotlens.report.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What goes to a pull request and to code scanning. The demo's hot loop is on lines 22 to 26. */
class PostedReviewTest {
  private static final String FILE = "src/request.c";
  private Sandbox box;

  @BeforeEach
  void editTheDemo(@TempDir Path folder) {
    box = new Sandbox(folder).with("demo").commit();
    box.edit(FILE, "MAX_PATH - 1", "MAX_PATH - 2");
    box.edit(FILE, "no method", "bad method");
    box.edit("src/logstats.h", "SLOTS = 1024", "SLOTS = 1000");
  }

  private String markdown(String flags) {
    return box.attempt(("review --root ./ --format markdown " + flags).strip()).out();
  }

  private JsonObject sarifRun() {
    JsonObject log =
        JsonParser.parseString(box.run("review --root ./ --format sarif").out()).getAsJsonObject();
    assertThat(log.keySet()).containsExactly("$schema", "version", "runs");
    assertThat(log.get("version").getAsString()).isEqualTo("2.1.0");
    return log.getAsJsonArray("runs").get(0).getAsJsonObject();
  }

  private static List<JsonObject> all(JsonObject parent, String array) {
    return parent.getAsJsonArray(array).asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  private static String text(JsonObject parent, String message) {
    return parent.getAsJsonObject(message).get("text").getAsString();
  }

  @Test
  void markdownLeadsWithTheVerdictAndFoldsTheColdRest() {
    String markdown = markdown("--fail-on top-50");

    assertThat(markdown).startsWith("### Hotlens failed: 1 change touches code in the top 50%\n");
    // 51,636 of 619K samples
    assertThat(markdown)
        .containsSubsequence(
            "| 8.3% | 52K samples | modified | [`src/request.c:23`](src/request.c#L23)",
            "modified, indirect",
            "`SLOTS` is used at [`table.c:",
            "<details><summary>1 cold change</summary>\n\n",
            "request.c:18",
            "</details>");
    box.sh("git checkout -q .");
    assertThat(markdown("--fail-on hot"))
        .startsWith("### Hotlens passed: no change touches hot code\n");
  }

  @ParameterizedTest
  @CsvSource({
    "git@github.com:team/app.git, https://github.com/team/app/blob/",
    "https://ci:secret@gitlab.example.org/group/sub/app.git, https://gitlab.example.org/group/sub/app/-/blob/",
    "ssh://git@git.example.org:2222/app, https://git.example.org/app/blob/"
  })
  void committedLinesLinkToTheRemoteWithoutItsPassword(String remote, String site) {
    String head =
        box.commit().sh("git remote add origin " + remote + " && git rev-parse HEAD").strip();

    assertThat(markdown("HEAD~1"))
        .contains("](" + site + head + "/src/request.c#L23)")
        .doesNotContain("secret");
  }

  @Test
  void markdownStaysUnderGitHubsLimit() {
    String folder = ("é".repeat(100) + "/").repeat(4);
    box.sh("git checkout -q . && mkdir -p " + folder + " && git mv src " + folder);
    box.commit();
    String moved = folder + FILE;
    box.write(moved, box.read(moved).replace(";\n", ";\n  audit();\n"));
    IntStream.range(0, 200)
        .forEach(i -> box.write(folder + i + ".c", "int f(void) { return 1; }\n"));

    String markdown = markdown("");

    assertThat(markdown)
        .startsWith("### Hotlens: ")
        .containsPattern("… and \\d+ more changes")
        .contains("more files");
    assertThat(markdown.getBytes(UTF_8).length).isLessThan(65_536);
  }

  /**
   * The schema allows no other keys in these objects. Code scanning asks for the texts and limits
   * them.
   */
  @Test
  void sarifHasWhatTheSchemaAndCodeScanningAskFor() {
    box.write("src/main.c", new byte[] {0});
    box.sh("rm src/hash.h");
    JsonObject run = sarifRun();

    assertThat(run.keySet()).containsExactly("tool", "columnKind", "results");
    List<JsonObject> rules = all(run.getAsJsonObject("tool").getAsJsonObject("driver"), "rules");
    for (JsonObject rule : rules) {
      assertThat(rule.keySet())
          .containsExactly(
              "id",
              "name",
              "shortDescription",
              "fullDescription",
              "help",
              "defaultConfiguration",
              "properties");
      Stream.of("shortDescription", "fullDescription", "help")
          .forEach(key -> assertThat(text(rule, key)).hasSizeBetween(1, 1024));
    }
    List<JsonObject> results = all(run, "results");
    assertThat(results)
        .extracting(result -> result.get("ruleId").getAsString())
        .containsExactly("unread-change", "hot-change", "hot-change", "hot-change");
    assertThat(results).anyMatch(result -> result.has("relatedLocations"));
    for (JsonObject result : results) {
      assertThat(result.keySet())
          .contains("message", "locations", "partialFingerprints")
          .isSubsetOf(
              "ruleId",
              "ruleIndex",
              "level",
              "message",
              "partialFingerprints",
              "locations",
              "relatedLocations",
              "properties");
      assertThat(rules.get(result.get("ruleIndex").getAsInt()).get("id"))
          .isEqualTo(result.get("ruleId"));
      assertThat(result.get("level").getAsString()).isIn("note", "warning", "error");
      JsonObject place = all(result, "locations").get(0).getAsJsonObject("physicalLocation");
      assertThat(place.getAsJsonObject("artifactLocation").get("uri").getAsString())
          .startsWith("src/");
      assertThat(place.getAsJsonObject("region").asMap())
          .containsKey("startLine")
          .allSatisfy((key, value) -> assertThat(value.getAsInt()).isPositive());
    }
  }

  @Test
  void fingerprintsDifferAndOutlastOtherEdits() {
    List<JsonElement> before =
        all(sarifRun(), "results").stream()
            .map(result -> result.get("partialFingerprints"))
            .toList();
    box.write(
        FILE, "// a new first line\n" + box.read(FILE).replace("MAX_PATH - 2", "MAX_PATH - 3"));

    assertThat(before).hasSize(2).doesNotHaveDuplicates();
    assertThat(all(sarifRun(), "results"))
        .extracting(result -> result.get("partialFingerprints"))
        .isEqualTo(before);
  }
}
