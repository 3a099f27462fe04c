package dev.hotlens.binary.pdb;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.LineRow;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.io.Folders;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** PE images with PDBs, DWARF and coverage mappings, held to llvm-symbolizer and llvm-cov. */
class WindowsBinariesTest {
  private static final String SAMPLES = "--profile profiles/samples.txt --binary bin/pdb-64.exe";
  private static final Map<String, String> SAMPLED_LINES =
      Annotated.expected("windows/expected/samples.lines.tsv", 2);

  private Sandbox box;

  @BeforeEach
  void copyFixture(@TempDir Path folder) {
    box = new Sandbox(folder).with("windows");
  }

  private Binary open(String name) {
    return Binary.open(InputFile.open(box.path("bin/" + name + ".exe")), List.of());
  }

  private String failure() {
    return box.failure("annotate --root ./ " + SAMPLES);
  }

  private void removeBinariesBut(String name) throws IOException {
    for (Path file : Folders.list(box.path("bin"))) {
      if (!file.getFileName().toString().startsWith(name + ".")) {
        Files.delete(file);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pdb-64", "pdb-32", "dwarf", "mingw"})
  void everyByteOfCodeHasTheInlineStackThatLlvmSymbolizerGives(String name) {
    Map<Long, String> expected = new TreeMap<>();
    Annotated.rows("windows/expected/" + name + ".stacks.tsv")
        .forEach(row -> expected.put(Long.decode(row[0]), row[1]));
    Map<Long, String> found = new TreeMap<>();
    DebugInfo info = open(name).debugInfo();
    // DWARF has lines for the padding between functions too.
    expected.keySet().forEach(address -> found.put(address, places(info.stackAt(address))));
    for (FunctionCode code : info.allCode(Monitor.NONE)) {
      for (FunctionCode.Span span : code.spans()) {
        if (span.stack().get(0).line() != 0) {
          LongStream.range(span.start(), span.end())
              .forEach(address -> found.put(address, places(span.stack())));
        }
      }
    }

    assertThat(found).isNotEmpty().isEqualTo(expected);
  }

  @Test
  void aPdbHasChecksumsColumnsAndLinkageNames() {
    DebugInfo info = open("pdb-64").debugInfo();

    assertThat(info.mainFiles())
        .containsExactly(
            new SourceFile("C:/ci/windows/src/main.cpp", Md5.hex(box.bytes("src/main.cpp"))),
            new SourceFile("C:/ci/windows/src/sum.c", Md5.hex(box.bytes("src/sum.c"))));
    // The division of "    return x / 2;".
    assertThat(info.rowsOf(info.index(Monitor.NONE).named("half").get(0)))
        .contains(new LineRow(3, 14));
    // It is inlined too, and only that copy has the line of its declaration.
    assertThat(info.index(Monitor.NONE).named("?step@Walker@geo@@QEAAHH@Z"))
        .extracting(each -> each.function().line())
        .containsExactly(6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pdb-32", "mingw"})
  void symbolsAreNamedAsProfilesNameThem(String name) {
    assertThat(open(name).symbols().functions()).extracting(Symbol::name).contains("sum", "half");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pdb-64", "dwarf"})
  void samplesLandOnTheirLinesWithNoBinaryNamed(String name) throws IOException {
    removeBinariesBut(name);

    assertThat(box.annotate("--profile profiles/samples.txt").counts()).isEqualTo(SAMPLED_LINES);
  }

  @Test
  void samplesOlderThanTheBuildStayFresh() throws IOException {
    Files.setLastModifiedTime(box.path("profiles/samples.txt"), FileTime.fromMillis(1_000_000));
    Annotated shown = box.annotate(SAMPLES);

    assertThat(shown.counts()).isEqualTo(SAMPLED_LINES);
    assertThat(shown.messages()).doesNotContain("warning");
  }

  @Test
  void aCoverageMappingGivesTheCountsOfLlvmCov() {
    assertThat(box.annotate("--profile profiles/counts.txt").counts())
        .isEqualTo(Annotated.expected("windows/expected/coverage.lines.tsv", 2));
  }

  @Test
  void aPdbIsFoundInASymbolStore() throws IOException {
    // llvm-readobj prints this GUID and age.
    box.write(
        "store/pdb-64.pdb/"
            + Annotated.rows("windows/expected/pdb-64.key.tsv").findFirst().orElseThrow()[0]
            + "/pdb-64.pdb",
        box.bytes("bin/pdb-64.pdb"));
    Files.delete(box.path("bin/pdb-64.pdb"));

    assertThat(failure()).contains("pdb-64.pdb was not found");
    assertThat(box.annotate(SAMPLES + " --debug-path ./store").counts()).isEqualTo(SAMPLED_LINES);
  }

  @Test
  void aPdbWithAnotherGuidIsRefused() {
    box.write("bin/pdb-64.pdb", box.bytes("bin/pdb-32.pdb"));

    assertThat(failure()).contains("pdb-64.pdb is from another build");
  }

  @Test
  void aPdbOfAnotherAgeIsRefused() {
    byte[] image = box.bytes("bin/pdb-64.exe");
    image[new String(image, ISO_8859_1).indexOf("RSDS") + 20]++;
    box.write("bin/pdb-64.exe", image);

    assertThat(failure()).contains("pdb-64.pdb is from another build");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pdb-64.exe", "pdb-64.pdb"})
  void aFileThatIsCutShortGivesALocatedError(String name) {
    box.write("bin/" + name, Arrays.copyOf(box.bytes("bin/" + name), 300));

    assertThat(failure()).contains(name + ": at 0x", "damaged or incomplete");
  }

  @Test
  void aPdbIsNoBinary() {
    assertThat(
            box.failure(
                "annotate --root ./ --profile profiles/samples.txt --binary bin/pdb-64.pdb"))
        .contains("Name its .exe or .dll");
  }

  @Test
  void overloadsWithoutLinkageNamesGetAWarningAndNoCounts() {
    box.write(
        "two/a.cpp",
        """
        static int f(int x) { volatile int y = x; return y; }
        static int f(char x) { volatile char y = x; return y; }
        int main(int n, char **) { return f(n) + f((char) n); }
        """);
    box.write("two/p.txt", "main:9:0\n 0: 2\n?f@@YAHH@Z:7:0\n 0: 7\n");
    link("a.cpp", "");
    Annotated shown = box.annotate("--profile two/p.txt --binary two/a.exe");

    assertThat(shown.counts()).isEqualTo(Map.of("two/a.cpp:3", "2"));
    assertThat(shown.messages()).contains("lacks the linkage names", "such as f,");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "merge --sample --extbinary --use-md5 ./profiles/samples.txt -o ./other",
        "merge ./ir.txt -o ./other"
      })
  void aProfileThatNeedsLinkageNamesWarnsOfThoseThatThePdbLacks(String merge) {
    box.write("ir.txt", ":ir\nmain\n1\n1\n5\n");
    box.run(merge);

    assertThat(box.annotate("--profile other --binary bin/pdb-64.exe").messages())
        .contains("lacks the linkage names", "-gdwarf");
  }

  @Test
  void aSha256ConfirmsTheTextThoughItsLineEndsHaveChanged() {
    String text = "int main(void)\n{\n  return 0;\n}\n";
    box.write("two/a.c", text.replace("\n", "\r\n"));
    box.write("two/p.txt", "main:9:0\n 2: 9\n");
    link("-Xclang -gsrc-hash=sha256 a.c", "");
    box.write("two/a.c", text);
    Annotated shown = box.annotate("--profile two/p.txt --binary two/a.exe");

    assertThat(shown.counts()).isEqualTo(Map.of("two/a.c:3", "9"));
    assertThat(shown.messages()).doesNotContain("checksum", "warning");
  }

  @Test
  void functionsThatTheLinkerFoldedAreKnownAsSuch() {
    box.write(
        "two/a.c",
        "int f(int x) { return x * 7; }\nint g(int x) { return x * 7; }\nint main(void) { return f(1) + g(2); }\n");
    link("-ffunction-sections a.c", "/opt:icf");
    Binary binary = Binary.open(InputFile.open(box.path("two/a.exe")), List.of());

    assertThat(binary.debugInfo().foldedAt(binary.symbols().functionsNamed("g").get(0).address()))
        .extracting(code -> code.function().linkageName())
        .containsExactlyInAnyOrder("f", "g");
  }

  private void link(String compile, String linkerFlags) {
    Tools.require("lld-link-22");
    box.sh(
        "clang-22 --version && cd two && clang-22 --target=x86_64-pc-windows-msvc -g -gcodeview -c "
            + compile
            + " && lld-link-22 /debug /entry:main /nodefaultlib a.o /out:a.exe "
            + linkerFlags);
  }

  private static String places(List<Frame> stack) {
    return stack.stream()
        .map(frame -> requireNonNull(frame.file()).baseName() + ":" + frame.line())
        .collect(Collectors.joining(" "));
  }
}
