package dev.hotlens.remarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RemarkFormatTest {
  private static final String HEAD = "--- !Missed\nPass: inline\nName: TooCostly\nFunction: f\n";

  private static InputFile fixture(String name) {
    return InputFile.open(Fixtures.path("remarks/" + name));
  }

  private static List<Remark> read(String name) {
    return ReadRemarks.of(fixture("build/" + name), header -> true);
  }

  private static List<Remark> parse(String yaml) {
    return ReadRemarks.of(yaml.getBytes(UTF_8));
  }

  private static String textOf(String name) {
    return new String(fixture(name).readAll().array(), UTF_8);
  }

  private static String row(Remark remark) {
    Remark.Header at = remark.header();
    return Stream.of(
            at.kind().id(),
            at.pass(),
            at.name(),
            at.file(),
            at.line(),
            at.column(),
            at.function(),
            remark.message())
        .map(String::valueOf)
        .collect(Collectors.joining("|"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"clang-14", "clang-22", "clang-23"})
  void yamlReadsAsPyYamlReadsIt(String compiler) {
    List<String> expected =
        JsonParser.parseString(textOf("expected/" + compiler + ".json"))
            .getAsJsonArray()
            .asList()
            .stream()
            .map(JsonElement::getAsString)
            .toList();

    assertThat(read(compiler + "/main.opt.yaml").stream().map(RemarkFormatTest::row))
        .containsExactlyElementsOf(expected);
  }

  @Test
  void aBitstreamHasWhatTheSameCompilesYamlHas() {
    assertThat(read("bitstream-23/main.opt.bitstream"))
        .isNotEmpty()
        .isEqualTo(read("clang-23/main.opt.yaml"));
  }

  @Test
  void anOldBitstreamTakesItsStringsFromTheObjectBesideIt(@TempDir Path folder) throws IOException {
    assertThat(read("macos-14/main.opt.bitstream"))
        .extracting(Remark::readableMessage)
        .contains("step will not be inlined into scale because its definition is unavailable");

    Path alone =
        Files.copy(
            fixture("build/macos-14/main.opt.bitstream").path(),
            folder.resolve("main.opt.bitstream"));
    assertThatThrownBy(() -> ReadRemarks.of(InputFile.open(alone), header -> true))
        .hasMessageContaining("main.o is gone");
  }

  @Test
  void gccsLoopHasTheReasonOfItsWidestVector() {
    assertThat(read("gcc-12/main.cpp.opt-record.json.gz"))
        .filteredOn(
            remark ->
                remark.header().topic() == Topic.LOOP && remark.header().file().endsWith("total.h"))
        .hasSize(2)
        .flatExtracting(Remark::reasons)
        .extracting(Remark::message)
        .containsOnly("bad operation or unsupported loop bound: no reduc code for scalar code");
  }

  @Test
  void gccsNodesLoseTheirTypesAndNumbers() {
    Map.of(
            "step/21", "step",
            "T ns::product(const T*, int) [with T = float]/19", "ns::product",
            "const char* Box<A, B>::get(void (*)(int)) const/3", "Box<A, B>::get",
            "bool Box::operator<(const Box&)/4", "Box::operator<",
            "main()::<lambda(int)>/7", "main()::<lambda(int)>")
        .forEach(
            (node, name) -> {
              var message = new GccMessage();
              message.addFunction(node);
              assertThat(message.text()).isEqualTo(name);
            });
  }

  @Test
  void textAsEditorsSaveItReadsTheSame() {
    String yaml = textOf("build/clang-22/main.opt.yaml");

    assertThat(parse("\uFEFF# mine\n\n" + yaml.replace("\n", " \r\n\r\n"))).isEqualTo(parse(yaml));
    assertThat(parse(yaml.strip())).isEqualTo(parse(yaml));
  }

  @Test
  void aLargeFileIsReadAcrossItsChunksAndSkippingLosesNoPlace() {
    String yaml = textOf("build/clang-22/main.opt.yaml");
    List<Remark> calls =
        parse(yaml).stream().filter(remark -> remark.header().topic() == Topic.CALL).toList();

    assertThat(
            ReadRemarks.of(
                InputFile.of("large", yaml.repeat(20).getBytes(UTF_8)),
                header -> header.topic() == Topic.CALL))
        .isEqualTo(Collections.nCopies(20, calls).stream().flatMap(List::stream).toList());
  }

  @Test
  void anyTextSurvivesEitherQuoting() {
    var random = new Random(16);
    List<String> pieces =
        List.of("'", "\"", "\\", " ", "#", ": ", ",", "}", "é", "😀", "a", "...", "--- ");
    for (int round = 0; round < 300; round++) {
      String text =
          random.ints(8, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
      String single = "'" + text.replace("'", "''") + "'";
      String twice =
          '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("é", "\\xE9") + '"';

      Remark remark =
          parse(
                  HEAD
                      + "DebugLoc: { File: "
                      + single
                      + ", \n   Line: 3, Column: 4 }\nArgs:\n  - String: "
                      + twice
                      + "\n...\n")
              .get(0);

      assertThat(List.of(remark.header().file(), remark.message())).containsOnly(text);
    }
  }

  @Test
  void aBlockOfLinesEndsAtTheNextArgument() {
    assertThat(
            parse(HEAD + "Args:\n  - String: |\n      one\n      - two\n  - Callee: _Z1gv\n...\n"))
        .extracting(Remark::readableMessage)
        .containsExactly("one - two g");
  }

  @Test
  void badYamlNamesItsLine() {
    Map.of(
            HEAD + "Args:\n  - String: x\n",
            "line 6: the remark is cut short",
            HEAD + "Args:\n  - String: 'x\n...\n",
            "line 6: a quote is not closed",
            HEAD + "DebugLoc: { File: a.c, Line: x }\n...\n",
            "line 5: expected a line or column",
            HEAD + "Args\u00a0:\n...\n",
            "line 5: expected a key",
            HEAD + "...\nname: ci\n",
            "line 6: expected the start of a remark",
            "--- !Missed\nPass: inline\n...\n",
            "line 3: the remark lacks its")
        .forEach(
            (yaml, error) ->
                assertThatThrownBy(() -> parse(yaml)).hasMessageContaining("input: " + error));
  }

  @ParameterizedTest
  @ValueSource(strings = {"bitstream-23/main.opt.bitstream", "gcc-12/main.cpp.opt-record.json.gz"})
  void aBinaryFileThatIsCutShortIsRefused(String name) {
    byte[] bytes = fixture("build/" + name).readAll().array();
    for (int length : List.of(10, bytes.length / 2, bytes.length - 4)) {
      assertThatThrownBy(() -> ReadRemarks.of(Arrays.copyOf(bytes, length)))
          .isInstanceOf(BadInputException.class)
          .hasMessageMatching("input: (at 0x|near byte).*");
    }
  }

  @Test
  void inputPastALimitIsRefused() throws IOException {
    assertThatThrownBy(
            () ->
                parse(HEAD + "Args:\n  - String: " + "x".repeat(Limits.MAX_TEXT_BYTES) + "\n...\n"))
        .hasMessageContaining("past the limit");

    var bomb = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bomb)) {
      out.write('[');
      out.write(" ".repeat(3 * Limits.MAX_TEXT_BYTES).getBytes(UTF_8));
    }
    assertThatThrownBy(() -> ReadRemarks.of(bomb.toByteArray()))
        .hasMessageContaining("past the limit");
  }
}
