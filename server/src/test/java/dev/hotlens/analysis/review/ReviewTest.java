package dev.hotlens.analysis.review;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.hotlens.cli.Cli;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On the demo, whose hot loop is lines 22 to 26 of request.c. */
class ReviewTest {
  private static final String FILE = "src/request.c";
  private static final String HOT_LINE = "    escaped |= *at == '%';\n";
  private Sandbox box;

  @BeforeEach
  void commitTheDemo(@TempDir Path folder) {
    box = new Sandbox(folder.resolve("my café")).with("demo").commit();
  }

  private List<String> changes(String arguments) {
    return rowsOf(box.run(("review --root ./ --format json " + arguments).strip()).out());
  }

  private static List<String> rowsOf(String json) {
    return JsonParser.parseString(json)
        .getAsJsonObject()
        .getAsJsonArray("changes")
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .map(
            change ->
                Stream.of("kind", "path", "startLine", "heat", "count", "estimated")
                    .filter(change::has)
                    .map(key -> change.get(key).getAsString())
                    .collect(joining(" ")))
        .toList();
  }

  @Test
  void changesAreRankedByTheHeatThatTheyTouch() {
    box.edit(FILE, "return reject(line, \"no method\");", "return 0;");
    box.edit(FILE, "  request->bytes = bytes;\n", "");
    box.edit(FILE, HOT_LINE, HOT_LINE + "    audit(at);\n");
    box.write("src/new.c", "int fresh(void) { return 1; }\n");

    assertThat(changes(""))
        .containsExactly(
            "added src/request.c 26 hot 53090 true",
            "deleted src/request.c 36 hot 1747",
            "added src/new.c 1 unknown",
            "modified src/request.c 18 cold 0");
  }

  @Test
  void commentsAndWhiteSpaceAreNotHot() {
    box.edit(FILE, HOT_LINE, "    /* percent\n       signs */\n\tescaped |= *at=='%'; // why\n");

    assertThat(changes("--fail-on warm")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"hot,3", "top-99,3", "top-50,0"})
  void theGateGoesByHeatOrGrade(String gate, int status) {
    box.edit(FILE, "request->bytes = bytes;", "request->bytes = bytes + 1;");

    assertThat(box.attempt("review --root ./ --fail-on " + gate).status()).isEqualTo(status);
  }

  @Test
  void theProfiledRevisionTheBaseAndTheHeadMayAllDiffer() {
    box.write(FILE, "// one\n" + box.read(FILE));
    box.commit().sh("git mv src/request.c src/parse.c");
    box.write(
        "src/parse.c",
        "// two\n" + box.read("src/parse.c").replace("MAX_PATH - 1", "MAX_PATH - 2"));
    box.commit().write("src/parse.c", "// three\n" + box.read("src/parse.c"));

    assertThat(changes("HEAD~1..HEAD")).containsExactly("modified src/parse.c 25 hot 51636");
  }

  @Test
  void deletedAndBinaryFilesAreHandled() {
    box.write("logo.png", new byte[] {1, 0, 2});
    box.sh("git add logo.png && git rm -q src/hash.h");

    assertThat(changes("")).first().isEqualTo("deleted src/hash.h 1 hot 43082");
    assertThat(box.run("review --root ./").out()).contains("Not source: logo.png.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void aPatchNeedsNoRepository(String lineEnd) {
    box.edit(FILE, "MAX_PATH - 1", "MAX_PATH - 2");
    String patch = box.sh("git diff && git checkout -q . && rm -rf .git");

    Tools.Result result =
        Cli.withInput(
            patch.replace("\n", lineEnd), "review", "-", "--root", box.root(), "--format", "json");

    assertThat(rowsOf(result.out())).containsExactly("modified src/request.c 23 hot 51636");
    assertThat(box.failure("review --root ./")).contains("repository", "patch");
  }

  @Test
  void aShallowCloneSaysHowToGetTheBase() {
    box.write("notes", "more");
    box.commit().sh("git clone -q --depth 1 \"file://$PWD\" ../shallow");

    assertThat(new Sandbox(box.root().resolveSibling("shallow")).failure("review HEAD~1 --root ./"))
        .contains("shallow", "fetch");
  }

  @Test
  void aRunTenTimesLongerShowsNoChange() {
    box.run("merge --weighted-input=10,./profiles/production.afdo -o ./longer");

    assertThat(box.run("compare profiles/production.afdo longer --root ./").out())
        .contains("No function or line changed");
    assertThat(box.run("compare profiles/crawler.afdo profiles/production.afdo --root ./").out())
        .containsPattern("\\+[\\d.]+ pt +(no data|0%) .*decode_path");
  }
}
