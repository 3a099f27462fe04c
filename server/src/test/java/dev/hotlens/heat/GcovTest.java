package dev.hotlens.heat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.gcov.GcovUnit;
import dev.hotlens.protocol.Settings;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import dev.hotlens.workspace.runs.BaselineCopy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GcovTest {
  private Sandbox box;

  @BeforeEach
  void copyFixture(@TempDir Path root) {
    box = new Sandbox(root).with("gcov");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gcc-12", "gcc-13", "gcc-14", "gcc-15", "gcc-16", "gcc-16-optimised"})
  void linesEqualGcovs(String build) {
    assertThat(box.annotate("--profile ./" + build).counts())
        .isEqualTo(Annotated.expected("gcov/expected/" + build + ".tsv", 2));
  }

  @Test
  void findsAllUnitsOfTheNewestBuildAndNoOthers() throws IOException {
    Files.setLastModifiedTime(
        box.path("gcc-14/other.gcda"), FileTime.from(Instant.now().plusSeconds(60)));
    assertThat(box.annotate("").counts())
        .isEqualTo(Annotated.expected("gcov/expected/gcc-14.tsv", 2));
  }

  @Test
  void countsFollowAFunctionThatMoved() {
    box.edit("src/other.cpp", "int other(", "// One.\n// Two.\nint other(");
    assertThat(box.annotate("--profile ./gcc-12").counts())
        .containsEntry("src/other.cpp:8", "41")
        .doesNotContainKey("src/other.cpp:3");
  }

  @Test
  void ranksAndCompares() {
    assertThat(box.run("top --root ./ --profile ./gcc-16").out())
        .contains("largest<int>", "checked");
    assertThat(box.run("compare --root ./ ./gcc-15 ./gcc-16").out()).contains("executions");
    assertThat(box.run("show ./gcc-13/main.gcda").out()).contains("gcc 13");
  }

  @Test
  void aUnitOfAnotherCompileIsLeftOutByName() {
    box.write("gcc-16/other.gcno", box.bytes("gcc-16-optimised/other.gcno"));
    Annotated shown = box.annotate("--profile ./gcc-16");
    assertThat(shown.messages()).contains("other.gcda: it is from another compile");
    assertThat(shown.counts()).containsKey("src/main.cpp:7").doesNotContainKey("src/other.cpp:3");
  }

  @Test
  void damageAndMissingNotesAreNamed() throws IOException {
    byte[] counts = box.bytes("gcc-12/main.gcda");
    box.write("gcc-12/main.gcda", Arrays.copyOf(counts, counts.length - 4));
    assertThat(box.failure("annotate --root ./ --profile ./gcc-12/main.gcda"))
        .contains("main.gcda: at 0x");
    Files.delete(box.path("gcc-12/main.gcno"));
    assertThat(box.failure("annotate --root ./ --profile ./gcc-12/main.gcda"))
        .contains("-ftest-coverage");
  }

  @Test
  void aKeptBaselineOutlivesItsNotes() throws IOException {
    Snapshot loaded =
        WorkspaceLoader.load(
            Snapshot.empty(box.root(), box.environment()),
            Settings.ofFiles(List.of("gcc-12/other.gcda"), List.of()),
            Monitor.NONE);
    Path kept =
        BaselineCopy.of(box.root(), box.environment().cache())
            .make(loaded.profiles().get(0), Monitor.NONE);
    Files.delete(box.path("gcc-12/other.gcno"));
    assertThat(GcovUnit.read(kept, Monitor.NONE).functions())
        .anyMatch(function -> function.name().equals("_Z5otheri") && function.calls() == 41);
  }

  @Test
  void commandsForLlvmRefuseIt() {
    assertThat(box.failure("merge ./gcc-12/main.gcda -o ./out")).contains("GCC coverage counts");
    assertThat(box.failure("drift --root ./ --profile ./gcc-12")).contains("gcov profile");
    assertThat(box.run("doctor --root ./ --profile ./gcc-12").out()).doesNotContain("Error");
  }
}
