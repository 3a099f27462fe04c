package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.await;
import static dev.hotlens.lsp.Editor.eventually;
import static dev.hotlens.lsp.Editor.uri;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.protocol.Candidates;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.FileParams;
import dev.hotlens.protocol.GenerateParams;
import dev.hotlens.protocol.MergeParams;
import dev.hotlens.protocol.Message;
import dev.hotlens.protocol.Outcome;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.Supplement;
import dev.hotlens.transform.BranchRecording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Merge, supplement, generate and replay, over LSP. */
class ProfileTasksTest {
  private static final Gson GSON = new Gson();
  private static final String TRAINED =
      ":ir\nmain\n1\n1\n90000000\n\napp.c;spin\n2\n2\n0\n0\n\nplugin_work\n3\n2\n0\n0\n";

  private Sandbox box;

  @BeforeEach
  void makeFolder(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  private Editor load(List<String> profiles, List<String> binaries) throws IOException {
    box.write(".hotlens.json", GSON.toJson(Map.of("profiles", profiles, "binaries", binaries)));
    return Editor.in(box.root());
  }

  private static <P, R> R run(Editor editor, Message<P, R> command, P params) {
    return GSON.fromJson(GSON.toJsonTree(await(editor.execute(command, params))), command.result());
  }

  private String uriOf(String name) {
    return uri(box.path(name));
  }

  private Supplement.Params dryRun(String training, String samples) {
    return new Supplement.Params(
        uriOf(training), uriOf(samples), null, null, null, null, null, null, null, 0);
  }

  private static Stream<String> lifted(Supplement table) {
    return table.rows().stream()
        .filter(row -> !row.action().equals("none"))
        .map(Supplement.Row::function);
  }

  @Test
  void aLibrarysFunctionIsLiftedAsItsLensSays() throws IOException {
    box.with("recordings").write("training.txt", TRAINED);
    try (var editor =
        load(
            List.of("training.txt", "two-processes.perf.data"),
            List.of("bin/app", "bin/libplugin.so"))) {
      Path file = box.path("src/plugin.c");
      assertThat(editor.lenses(file).get(3)).contains("cold in training · hot in production");

      editor.act(file, 3, "Supplement");

      assertThat(editor.messages).anyMatch(text -> text.contains("Lifted 2 functions"));
      assertThat(editor.lenses(box.path("src/app.c")).values())
          .as("callers are not promised")
          .filteredOn(lens -> lens.contains("cold in training"))
          .hasSize(1);
    }
  }

  @Test
  void aMovedBinaryIsTakenFromThoseSelected() throws IOException {
    box.with("recordings").write("training.txt", TRAINED);
    box.sh("mv bin/app moved && rm -r bin");
    try (var editor = load(List.of("training.txt"), List.of("moved"))) {
      Supplement table =
          run(editor, Commands.SUPPLEMENT, dryRun("training.txt", "two-processes.perf.data"));

      assertThat(lifted(table)).containsExactly("app.c;spin");
      assertThat(table.notes())
          .anyMatch(note -> note.text().matches(".*left out.* in libplugin.so.*"));
    }
  }

  @Test
  void loadedTrainingRunsAreMergedFirst() throws IOException {
    box.with("demo");
    List<String> profiles =
        List.of(
            "profiles/load-test-1.profraw",
            "profiles/load-test-2.profraw",
            "profiles/production.afdo");
    box.run("merge ./profiles/load-test-1.profraw ./profiles/load-test-2.profraw -o ./merged");
    box.run(
        "supplement ./merged ./profiles/production.afdo --suppl-min-size-threshold=0 -o ./direct");
    try (var editor = load(profiles, List.of("bin/logstats", "bin/logstats-instrumented"))) {
      editor.act(box.path("src/request.c"), 48, "Supplement");
    }
    assertThat(box.run("merge --text ./profiles/supplemented.profdata").out())
        .isEqualTo(box.run("merge --text ./direct").out());
  }

  @Test
  void generateCountsTheSamplesItUsedAndPlacesTheRest() throws IOException {
    box.with("recordings");
    List<String> samples = box.sh("perf script -i flat.perf.data -F ip,dso").lines().toList();
    long own = samples.stream().filter(line -> line.endsWith("/app)")).count();
    long library = samples.stream().filter(line -> line.endsWith("/libplugin.so)")).count();
    try (var editor = Editor.in(box.root())) {
      Outcome outcome =
          run(
              editor,
              Commands.GENERATE,
              new GenerateParams(uriOf("flat.perf.data"), uriOf("bin/app"), uriOf("out"), null));

      assertThat(outcome.summary())
          .contains("from " + own + " of " + samples.size() + " plain samples");
      assertThat(outcome.notes())
          .anyMatch(note -> note.text().contains(library + " in libplugin.so"));
    }
  }

  @Test
  void generateOffersTheMappedBinariesAndSparesTheRecording() throws IOException {
    byte[] recording = box.with("recordings").bytes("flat.perf.data");
    try (var editor = Editor.in(box.root())) {
      assertThat(
              editor
                  .request(Requests.RECORDED_BINARIES, new FileParams(uriOf("flat.perf.data")))
                  .binaries())
          .extracting(Candidates.Candidate::path)
          .containsExactly("bin/app", "bin/libplugin.so");

      var onItself =
          new GenerateParams(
              uriOf("flat.perf.data"), uriOf("bin/app"), uriOf("flat.perf.data"), true);
      assertThatThrownBy(() -> run(editor, Commands.GENERATE, onItself))
          .hasMessageContaining("is an input");
    }
    assertThat(box.failure("generate --perfdata ./flat.perf.data -o ./flat.perf.data"))
        .contains("is an input");
    assertThat(box.bytes("flat.perf.data")).isEqualTo(recording);

    for (String unnamed : List.of("bin/app", "bin/libplugin.so")) {
      byte[] binary = box.bytes(unnamed);
      assertThat(box.failure("generate --perfdata ./flat.perf.data -o ./" + unnamed))
          .contains("is a program or a library");
      assertThat(box.bytes(unnamed)).isEqualTo(binary);
    }
  }

  /** The expected profiles are llvm-profgen's, of the same branches and with its defaults. */
  @ParameterizedTest
  @CsvSource({"plain.trace, branch stacks", "stacks.trace, branch stacks with call stacks"})
  void branchStacksServeBothCommands(String trace, String origin) throws IOException {
    box.with("builds").write("bin/perf.data", BranchRecording.of(box.read("traces/" + trace)));
    box.sh("llvm-profgen-22 --binary bin/plain -o theirs --perfscript traces/" + trace);
    box.write(
        "training.txt",
        ":ir\nmain\n1\n2\n90000000\n1000\n\ndigest\n2\n2\n0\n0\n\nnever_called\n3\n1\n0\n");
    try (var editor = Editor.in(box.root())) {
      Outcome outcome =
          run(
              editor,
              Commands.GENERATE,
              new GenerateParams(uriOf("bin/perf.data"), uriOf("bin/plain"), uriOf("out"), null));
      Supplement table = run(editor, Commands.SUPPLEMENT, dryRun("training.txt", "bin/perf.data"));

      assertThat(outcome.summary()).contains(origin + ", for");
      assertThat(box.run("merge --text ./out").out())
          .isEqualTo(box.run("merge --text ./theirs").out());
      assertThat(lifted(table)).containsExactly("digest");
    }
  }

  @Test
  void aStrictMergeNamesEveryBadFile() throws IOException {
    byte[] sound = box.with("demo").bytes("profiles/load-test-1.profraw");
    box.write("cut-1", Arrays.copyOf(sound, 200));
    box.write("cut-2", Arrays.copyOf(sound, 300));
    List<MergeParams.Input> inputs =
        Stream.of("cut-1", "profiles/load-test-1.profraw", "cut-2")
            .map(name -> new MergeParams.Input(uriOf(name), null))
            .toList();
    try (var editor = Editor.in(box.root())) {
      assertThatThrownBy(
              () ->
                  run(
                      editor,
                      Commands.MERGE,
                      new MergeParams(inputs, uriOf("out"), null, false, null)))
          .hasMessageContainingAll("2 inputs cannot be read", "cut-1: ", "cut-2: ");
    }
  }

  @Test
  void aReplaySwitchesToItsProfileAndSaysWhatItCouldNotCount() throws IOException {
    Path file =
        box.write(
            "main.c",
            """
        volatile int sink;
        void edited(int i) {
          sink = i;
        }
        void kept(void) {
          sink++;
        }
        int main(void) {
          for (int i = 0; i < 700; i++) { edited(i); kept(); }
        }
        """);
    box.write(
        "compile_commands.json",
        GSON.toJson(
            List.of(
                Map.of(
                    "directory",
                    box.root().toString(),
                    "file",
                    "main.c",
                    "command",
                    "clang-22 -g -fprofile-generate -c main.c"))));
    box.sh("clang-22 -g -fprofile-generate main.c -o app && LLVM_PROFILE_FILE=run.profraw ./app");
    box.write("samples.txt", "main:9:0\n 1: 9\n");
    box.commit().edit("main.c", "sink = i;", "if (i & 1) sink = i;");
    try (var editor = load(List.of("samples.txt", "run.profraw"), List.of("app"))) {
      await(editor.execute(Commands.REPLAY, new FileParams(uri(file))));

      assertThat(editor.hints(file)).containsEntry(6, "~700").doesNotContainKey(3);
      eventually(
          () ->
              assertThat(editor.messages)
                  .anyMatch(text -> text.contains("Now showing run.profraw"))
                  .anyMatch(
                      text -> text.contains("no line counts for edited: the compiler discards")));
    }
  }
}
