package dev.hotlens.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.fixtures.Tools;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
  private Sandbox box;

  @BeforeEach
  void copyBuilds(@TempDir Path folder) {
    box = new Sandbox(folder).with("builds");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "profiles/plain.txt | refused/no-debug-info | no-debug-info | -g",
        "profiles/plain.txt | refused/line-tables-only | line-tables-only | -fdebug-info-for-profiling",
        "profiles/plain.txt | refused/windows.exe | windows.exe | no debug info",
        "profiles/plain.txt | bin/build-id | build-id | debug",
        "profiles/plain.txt | profiles/binary | profiles/binary | sample profile",
        "bin/plain | bin/plain | bin/plain | ELF",
        "src/main.c | bin/plain | main.c | no format",
        "absent | bin/plain | absent | no such file",
      })
  void theMessageNamesTheFileAndTheWayOut(String profile, String binary, String file, String hint) {
    assertThat(box.failure("annotate --root ./ --profile " + profile + " --binary " + binary))
        .contains(file, hint);
  }

  @Test
  void aFaultyLineOfTextIsLocated() {
    box.write("typo.txt", "digest:10:0\n 1: 5\n 2 5\n");

    assertThat(box.failure("show ./typo.txt")).contains("typo.txt", "line 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      show ./old                                        | main:9:1\\n 0: 9\\n
      show ./old                                        | :ir\\nmain\\n7\\n1\\n9\\n
      show ./old                                        | app 7 1.000000: 1 cycles: 11a0 main (app)\\napp 7 2.000000: 1 cycles: 11a4 main (app)\\n
      annotate --root ./ --profile old --binary bin/plain | main:9:1\\n 0: 9\\n
      merge --sample --extbinary ./profiles/plain.txt --prof-sym-list=./old -o ./out | main\\ndigest\\n
      """)
  void linesThatEndInACarriageReturnAloneAreNamedAsTheCause(String command, String lines) {
    String text = lines.translateEscapes();
    box.write("old", text.replace("\n", "\r\n"));
    box.run(command);

    box.write("old", text.replace('\n', '\r'));
    assertThat(box.failure(command)).contains("old", "carriage return", "LF or CRLF");
  }

  @Test
  void confusedKindsAreToldApart() {
    box.write(
        "run.profraw", new Sandbox(Fixtures.path("counters")).bytes("profiles/ir-22.profraw"));
    box.write("coverage.info", "TN:\nSF:a.c\nDA:1,1\nend_of_record\n");

    assertThat(box.failure("merge --sample ./run.profraw -o ./out"))
        .contains("raw instrumentation profile");
    assertThat(box.failure("merge ./run.profraw ./profiles/extbinary -o ./out"))
        .contains("extbinary", "-fprofile-sample-use");
    assertThat(box.failure("show ./coverage.info")).contains("lcov", "genhtml");
  }

  @Test
  void aCycleOfDwarfReferencesIsRefused() {
    box.write("a.cpp", "struct A { int f(); };\nint A::f() { return 1; }\n");
    String assembly = box.sh("clang-22 -g -S -o - a.cpp");
    // The definition names itself as its declaration.
    box.write(
        "cycle.s",
        assembly.replaceAll(
            "(0x\\w+)(:0x\\w+ DW_TAG_subprogram\n(?:(?!.*Abbrev).*\n)*?\\s*\\.long\\s+)\\d+(\\s+# DW_AT_specification)",
            "$1$2$1$3"));
    box.sh("clang-22 -shared cycle.s -o cycle");

    assertThat(box.failure("annotate --root ./ --profile profiles/plain.txt --binary cycle"))
        .contains("cycle", "in a circle");
  }

  @Test
  void inliningAHundredThousandDeepIsRefused() {
    box.write("one.txt", "f:1:0\n 1: 1\n");
    box.run("merge --binary ./one.txt -o ./one");
    byte[] shallow = box.bytes("one");
    // The file ends in a body: total, one count of four bytes, and no inlinee. Each level here is a
    // total, no count, and one inlinee of name 0 at 1.0.
    var deep = new ByteArrayOutputStream();
    deep.write(shallow, 0, shallow.length - 7);
    IntStream.range(0, 100_000).forEach(level -> deep.writeBytes(new byte[] {1, 0, 1, 1, 0, 0}));
    deep.writeBytes(new byte[] {1, 0, 0});
    box.write("deep", deep.toByteArray());

    assertThat(box.failure("show ./deep")).contains("deep", "depth of inlining", "limit");
  }

  @Test
  void textThatNestsPastTheLimitIsRefused() {
    box.write(
        "deep.txt",
        "f:1:0\n"
            + IntStream.range(1, 1200)
                .mapToObj(depth -> " ".repeat(depth) + "1: f:1\n")
                .collect(joining()));

    assertThat(box.failure("show ./deep.txt")).contains("deep.txt", "limit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zlib", "zstd"})
  void aSectionThatClaimsToUnpackToGigabytesIsRefused(String binary) {
    String row =
        box.sh("llvm-readelf-22 -SW bin/" + binary)
            .lines()
            .filter(line -> line.matches(".* \\.debug_\\w+ .* [A-Z]*C +\\d.*"))
            .findFirst()
            .orElseThrow();
    int header = Integer.parseInt(row.replaceFirst(".*PROGBITS +\\w+ (\\w+).*", "$1"), 16);
    box.write(
        "bomb",
        ByteBuffer.wrap(box.bytes("bin/" + binary))
            .order(ByteOrder.LITTLE_ENDIAN)
            .putLong(header + 8, 1_900_000_000L)
            .array());

    assertThat(box.attempt("annotate --root ./ --profile profiles/plain.txt --binary bomb").err())
        .contains("bomb", "limit");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "frobnicate",
        "annotate --colour",
        "merge ./a",
        "merge --gcc ./a -o ./b",
        "merge --weighted-input=0,./a -o ./b",
        "review --fail-on tepid",
        "show ./a --hot-cutoff 2000000",
        "generate -o ./b",
        "generate --ps ./a --up ./a -o ./b",
        "generate --up ./a -o ./b",
        "generate --ps ./a -o ./b --profile-summary-cutoff-hot=1000001",
        "generate --ps ./a -o ./b --show-pseudo-probe"
      })
  void wrongUsageExitsWithTwo(String command) {
    Tools.Result result = box.attempt(command);

    assertThat(result.status()).as(result.err()).isEqualTo(2);
    assertThat(result.err()).contains("--help");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "annotate",
        "show",
        "review",
        "record",
        "compare",
        "doctor",
        "merge",
        "supplement",
        "overlap",
        "generate",
        "serve"
      })
  void eachCommandHasHelpAndCompletion(String command) {
    assertThat(Cli.run(command, "--help")).contains("Usage: hotlens " + command);
    assertThat(Cli.run("completion")).contains("hotlens_" + command);
  }
}
