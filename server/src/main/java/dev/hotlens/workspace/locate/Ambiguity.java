package dev.hotlens.workspace.locate;

import com.google.gson.GsonBuilder;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A recorded path that could be several local files, or whose file another path could be too. */
public record Ambiguity(String recordedPath, List<Answer> answers) {
  /** Choosing the file means adding these entries to the pathMap setting. */
  public record Answer(Path file, Map<String, String> pathMap) {}

  public Notice notice(Path root) {
    String files =
        answers.stream()
            .map(answer -> LocalFiles.nameOf(root, answer.file()))
            .collect(Collectors.joining(" or "));
    return Notice.warning("workspace.ambiguousPath")
        .with("recorded", recordedPath)
        .with("files", files)
        .with(
            "example",
            new GsonBuilder().disableHtmlEscaping().create().toJson(answers.get(0).pathMap()));
  }
}
