package dev.hotlens.analysis.review;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.io.Monitor;
import dev.hotlens.protocol.Settings;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A program with its profile, loaded once, on which edits are reviewed without touching the disk.
 */
record ProfiledProgram(Sandbox box, LoadedProfile profile) {
  static ProfiledProgram load(Sandbox box, String profile, String binary) {
    Snapshot empty = Snapshot.empty(box.root(), box.environment());
    Settings settings = Settings.ofFiles(List.of(profile), List.of(binary));
    return new ProfiledProgram(box, WorkspaceLoader.load(empty, settings, Monitor.NONE).active());
  }

  /** Builds {@code app} with clang's coverage, and runs it. */
  static ProfiledProgram covered(Sandbox box, String compile) {
    box.sh(
        compile
            + " -w -g -fprofile-instr-generate -fcoverage-mapping -o app && LLVM_PROFILE_FILE=run.profraw ./app");
    return load(box, "run.profraw", "app");
  }

  /**
   * Each change as "hot ~1000 via NAME". Takes a file, its old text and its new, any number of
   * times.
   */
  String review(String... edits) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (int i = 0; i < edits.length; i += 3) {
      String text = texts.computeIfAbsent(edits[i], box::read);
      assertThat(text).containsOnlyOnce(edits[i + 1]);
      texts.put(edits[i], text.replace(edits[i + 1], edits[i + 2]));
    }
    List<Diff.File> files = new ArrayList<>();
    texts.forEach(
        (name, text) ->
            files.add(
                new Diff.File(
                    box.path(name),
                    box.path(name),
                    Document.of(box.read(name)),
                    Document.of(text),
                    null)));
    var diff = new Diff("changes", files, List.of(), List.of(), Diff.fromDisk(Map.of()));
    HotPaths review = HotPaths.of(box.root(), diff, profile, Monitor.NONE);
    assertThat(review.gaps()).isEmpty();
    return review.changes().stream().map(ProfiledProgram::describe).collect(joining("; "));
  }

  /** Reviews a new line below the one that ends in this text. */
  String addBelow(String file, String lineEnd, String added) {
    return review(file, lineEnd + "\n", lineEnd + "\n" + added + "\n");
  }

  private static String describe(Change change) {
    CodeHeat heat = change.heat();
    String count =
        heat.count() == null ? "" : (heat.is(CodeHeat.Mark.ESTIMATED) ? " ~" : " ") + heat.rank();
    return heat.heat().id()
        + count
        + (change.isIndirect() ? " via " + change.indirect().name() : "");
  }
}
