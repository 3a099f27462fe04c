package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.await;
import static dev.hotlens.lsp.Editor.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.Note;
import dev.hotlens.protocol.SelectParams;
import dev.hotlens.protocol.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A setting that is wrong, or that overrules a choice, is named for what it is. On the demo. */
class WrongSettingsTest {
  private Sandbox box;

  @BeforeEach
  void copyTheDemo(@TempDir Path folder) {
    box = new Sandbox(folder).with("demo");
  }

  private void addToTheFile(String setting) {
    box.edit(".hotlens.json", "{", "{" + setting + ",");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "pathMap": {"/ci": "gone"}              | pathMap maps /ci to gone, which does not exist
      "debugPaths": ["gone"]                  | debugPaths names gone, which does not exist
      "coldCutoff": 100, "hotCutoff": 999000  | coldCutoff (100) is below hotCutoff (999000)
      "heat": false                           | "heat" is a setting of VS Code
      "lences": false                         | The nearest one is "lenses"
      "colour": 1                             | "colour" is not a setting. Remove it
      "hints": {"format": "Exact"}            | "hints.format" cannot be "Exact"
      """)
  void aMistakeIsNamedAndTheProfileIsNotBlamed(String setting, String said) throws IOException {
    addToTheFile(setting);
    try (var editor = Editor.in(box.root())) {
      Status.Folder status = editor.folder();
      assertThat(List.of(status.state(), status.text()))
          .containsExactly("ready", "production.afdo");
      assertThat(status.notes())
          .filteredOn(note -> !note.severity().equals("info"))
          .singleElement()
          .satisfies(
              note -> {
                assertThat(note.text()).contains(said).doesNotContain("--");
                assertThat(note.actions())
                    .extracting(Note.Action::title)
                    .containsExactly("Open .hotlens.json");
              });
    }
    assertThat(box.attempt("doctor --root ./").out()).contains(said.split("\\. ", 2)[0]);
  }

  @Test
  void aRevisionThatNamesNothingIsNamed() throws IOException {
    addToTheFile("\"revision\": \"nonesuch\"");
    try (var editor = Editor.in(box.commit().root())) {
      assertThat(editor.folder().notes())
          .anyMatch(note -> note.severity().equals("warning") && note.text().contains("nonesuch"));
    }
    assertThat(box.attempt("doctor --root ./").out()).containsPattern("Warning: .*nonesuch");
  }

  @Test
  void aMappedFolderCountsOnceItExists() throws IOException {
    try (var editor = Editor.in(box.root())) {
      editor.configure("{\"pathMap\": {\"/ci\": \"later\"}}");
      eventually(
          () ->
              assertThat(editor.folder().notes())
                  .anySatisfy(
                      note ->
                          assertThat(note.actions())
                              .containsExactly(
                                  new Note.Action("Open Setting", "setting", "pathMap"))));
      box.write("later/a.c", "");
      eventually(
          () ->
              assertThat(editor.folder().notes())
                  .noneMatch(note -> note.text().contains("pathMap")));
    }
  }

  @Test
  void aProfileChosenInTheEditorGetsABinaryThatGivesItLines() throws IOException {
    try (var editor = Editor.in(box.root())) {
      await(
          editor.execute(
              Commands.SELECT_PROFILE,
              new SelectParams(null, List.of("profiles/coverage.profdata"))));
      assertThat(editor.hints(box.path("src/request.c"))).containsEntry(13, "2.0M");
      assertThat(editor.folder().notes())
          .anyMatch(
              note -> note.text().startsWith("Using bin/logstats-coverage, since bin/logstats,"));

      await(
          editor.execute(Commands.SELECT_BINARY, new SelectParams(null, List.of("bin/logstats"))));
      assertThat(editor.folder().notes())
          .anyMatch(note -> note.text().contains("the binaries setting pins bin/logstats,"));
    }
  }

  @Test
  void aBadBaselineDoesNotMakeTheProfileTheLastGoodOne() throws IOException {
    addToTheFile("\"baseline\": \"gone.afdo\"");
    try (var editor = Editor.in(box.root())) {
      assertThat(List.of(editor.folder().state(), editor.folder().text()))
          .containsExactly("error", "production.afdo");
    }
  }

  @Test
  void theDoctorNamesAMappedFolderInWhichNothingWasCompiled() {
    assertThat(box.run("doctor --root ./ --path-map /ci/demo/=. --path-map /ci/dem=.").out())
        .containsOnlyOnce("pathMap maps")
        .contains("pathMap maps /ci/dem, but");
  }
}
