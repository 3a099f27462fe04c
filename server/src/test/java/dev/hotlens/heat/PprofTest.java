package dev.hotlens.heat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.text.Document;
import dev.hotlens.text.FunctionOutline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PprofTest {
  private Sandbox box;

  @BeforeEach
  void copyFixture(@TempDir Path root) {
    box = new Sandbox(root).with("pprof");
  }

  @ParameterizedTest
  @CsvSource({
    "cpu.pprof, cpu-samples, samples",
    "gperftools.pb.gz, gperftools-samples, samples",
    "heap.pprof, heap-inuse_space, bytes",
    "heap.pprof --event alloc_objects, heap-alloc_objects, objects"
  })
  void linesEqualPprofs(String profile, String expected, String unit) {
    Annotated shown = box.annotate("--profile ./profiles/" + profile);
    assertThat(shown.counts())
        .isEqualTo(Annotated.expected("pprof/expected/" + expected + ".tsv", 2));
    assertThat(shown.lines("total"))
        .isEqualTo(Annotated.expected("pprof/expected/" + expected + ".tsv", 3));
    assertThat(shown.json().getAsJsonObject("profile").get("unit").getAsString()).isEqualTo(unit);
  }

  @Test
  void isFoundUnpackedAndUnderAnyName() throws IOException {
    Files.setLastModifiedTime(
        box.write("run", unpacked()), FileTime.from(Instant.now().plusSeconds(60)));
    assertThat(box.annotate("").counts())
        .isEqualTo(Annotated.expected("pprof/expected/cpu-samples.tsv", 2));
  }

  @Test
  void countsAreWithheldFromLinesThatAnotherFunctionHasTaken() {
    box.edit(
        "src/main.go", "func fib(", "func other() {\n\ta()\n\tb()\n\tc()\n\td()\n}\n\nfunc fib(");
    assertThat(box.annotate("--profile ./profiles/cpu.pprof").counts())
        .doesNotContainKeys("src/main.go:29", "src/main.go:33");
  }

  @Test
  void ranksAndCompares() {
    assertThat(box.run("top --root ./ --profile ./profiles/cpu.pprof").out())
        .contains("main.fib", "s of CPU time");
    assertThat(box.failure("compare --root ./ ./profiles/cpu.pprof ./profiles/heap.pprof"))
        .contains("inuse_space");
    assertThat(box.run("show ./profiles/heap.pprof").out()).contains("alloc_space (bytes)");
  }

  @Test
  void badInputIsNamed() throws IOException {
    assertThat(box.failure("top --root ./ --profile ./profiles/heap.pprof --event cpu"))
        .contains("only alloc_objects, alloc_space");
    byte[] plain = unpacked();
    box.write("cut", Arrays.copyOf(plain, plain.length - 1));
    assertThat(box.failure("top --root ./ --profile ./cut")).contains("cut: at 0x");
  }

  @Test
  void commandsForLlvmRefuseIt() {
    assertThat(box.failure("merge ./profiles/cpu.pprof -o ./out")).contains("a pprof profile");
    assertThat(box.failure("drift --root ./ --profile ./profiles/cpu.pprof"))
        .contains("a pprof profile");
  }

  @Test
  void reviewsGo() {
    box.commit();
    box.edit("src/main.go", "\treturn s*31", "\ts++\n\treturn s*31");
    box.edit("src/main.go", "return fib(n-1)", "return 0 + fib(n-1)");
    assertThat(box.run("review --root ./ --profile ./profiles/cpu.pprof").out())
        .contains("2 hot", "main.mix", "main.fib");
  }

  @Test
  void outlinesGo() {
    String text =
        """
        var size = 3
        var query = `
        func quoted() {`
        func (g *Grid[T]) Sum(each interface{}) func(int) {
          return func(int) {}
        }
        func inAssembly(n int)
        func wide(
          a int,
        ) (n int) {
        }
        """;
    assertThat(FunctionOutline.of(Path.of("a.go"), Document.of(text.getBytes(UTF_8))).functions())
        .extracting(each -> each.qualifiedName() + " " + each.firstLine() + "-" + each.lastLine())
        .containsExactly("Grid::Sum 4-6", "wide 8-11");
  }

  private byte[] unpacked() throws IOException {
    try (var in = new GZIPInputStream(Files.newInputStream(box.path("profiles/cpu.pprof")))) {
      return in.readAllBytes();
    }
  }
}
