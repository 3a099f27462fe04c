package dev.hotlens.workspace.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunStoreTest {
  private Sandbox box;
  private RunStore store;

  @BeforeEach
  void makeStore(@TempDir Path folder) {
    box = new Sandbox(folder);
    store = RunStore.of(folder);
  }

  private KeptRun add(String command, int status, int bytes) throws IOException {
    try (RunDraft draft = store.draft()) {
      Path profile = Files.write(draft.file("profile"), new byte[bytes]);
      return store.add(
          target ->
              draft.publish(
                  profile,
                  target,
                  List.of(command),
                  List.of(new RunManifest.Repeat(null, status, 1.5))));
    }
  }

  private List<String> names() {
    return store.runs().stream().map(run -> run.getFileName().toString()).toList();
  }

  @Test
  void theOldestRunsGoButNotTheLastTwoOrTheBaseline() throws IOException {
    for (int i = 0; i < 6; i++) {
      add("./app", 0, 10_000);
    }
    RunStore.spare(box.path(".hotlens/runs/run-2.data"));

    store.prune(4, Long.MAX_VALUE);
    assertThat(names())
        .containsExactly("run-6.data", "run-5.data", "run-4.data", "run-3.data", "run-2.data");
    store.prune(4, 35_000);
    assertThat(names()).containsExactly("run-6.data", "run-5.data", "run-4.data", "run-2.data");
    store.prune(4, 1);
    assertThat(names()).containsExactly("run-6.data", "run-5.data", "run-2.data");
    assertThat(box.path(".hotlens/runs/run-1.data.hotlens-run")).doesNotExist();
  }

  @Test
  void theBaselineIsTheLastGoodRunOfTheSameCommand() throws IOException {
    KeptRun first = add("./app", 0, 1);
    add("./app", 139, 1);
    KeptRun stranger = add("./tests", 0, 1);

    assertThat(RunStore.baselineFor(add("./app", 0, 1))).containsExactly(first.profile());
    assertThat(RunStore.baselineFor(stranger)).isEmpty();
  }

  @Test
  void aCopyIsSharedUnlessTheProgramWasLinkedAgain() throws IOException {
    Path app = box.write("app", "code");
    Path first = keep(app);
    assertThat(Files.isSameFile(keep(app), first)).isTrue();

    FileTime linked = Files.getLastModifiedTime(first);
    FileTime again = FileTime.fromMillis(linked.toMillis() + 60_000);
    Files.setLastModifiedTime(app, again);

    assertThat(Files.getLastModifiedTime(keep(app))).isEqualTo(again);
    assertThat(Files.getLastModifiedTime(first)).isEqualTo(linked);
  }

  private Path keep(Path program) throws IOException {
    try (RunDraft draft = store.draft()) {
      draft.copy(program, "copy");
      Path profile = Files.write(draft.file("profile"), new byte[1]);
      var repeats = List.of(new RunManifest.Repeat(null, 0, 1.5));
      KeptRun run = store.add(target -> draft.publish(profile, target, List.of("app"), repeats));
      return KeptRun.folderOf(run.profile()).resolve("copy");
    }
  }

  @Test
  void aFileWrittenOverARunDoesNotGetItsBinaries() throws IOException {
    KeptRun run = add("./app", 0, 1);
    assertThat(KeptRun.of(List.of(run.profile()))).isEqualTo(run);

    Files.write(run.profile(), new byte[] {1});

    assertThat(KeptRun.of(List.of(run.profile()))).isNull();
  }

  /** Users have stored this form, so the manifest here must never be changed to fit the code. */
  @Test
  void version1IsReadAndALaterOneIsRefusedByName() throws IOException {
    box.with("recordings");
    box.sh(
        "mkdir -p flat.perf.data.hotlens-run/binaries/1 && mv bin/app flat.perf.data.hotlens-run/binaries/1");
    String fingerprint =
        Files.size(box.path("flat.perf.data"))
            + "-"
            + box.sh("head -c 65536 flat.perf.data | md5sum").substring(0, 32);
    String manifest = "flat.perf.data.hotlens-run/run.json";
    box.write(
        manifest,
        """
        {"version": 1, "fingerprint": "%s", "command": ["bin/app"], "unknown": 1,
         "repeats": [{"status": 0, "elapsed": 0.5}],
         "binaries": {"bin/app": "binaries/1/app"}, "texts": {}}
        """
            .formatted(fingerprint));
    String annotate = "annotate --root ./ --profile flat.perf.data --format json";

    assertThat(box.run(annotate).out()).contains("binaries/1/app", "src/app.c");

    box.edit(manifest, "binaries/1/app", "../bin/app-lld");
    assertThat(box.failure(annotate)).contains("run.json is damaged");
    box.edit(manifest, "\"version\": 1", "\"version\": 2");
    assertThat(box.failure(annotate)).contains("newer Hotlens");
    box.write(manifest, "{\"version\": 1");
    assertThat(box.failure(annotate)).contains("run.json is damaged");
  }
}
