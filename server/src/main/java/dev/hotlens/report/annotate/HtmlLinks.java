package dev.hotlens.report.annotate;

import static dev.hotlens.report.format.Escape.html;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.annotate.WorkspaceView.Location;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The anchors of the files and lines that the HTML report shows. */
final class HtmlLinks {
  private final Map<Path, String> ids = new HashMap<>();

  /** An anchor is made of the file's name, so that a link still holds in the next report. */
  HtmlLinks(WorkspaceView workspace, List<AnnotatedFile> files) {
    for (AnnotatedFile file : files) {
      ids.put(
          file.path(),
          "f-"
              + URLEncoder.encode(workspace.nameOf(file.path()), UTF_8)
                  .replace("%2F", "/")
                  .replace('%', '~'));
    }
  }

  String idOf(Path file) {
    return requireNonNull(ids.get(file));
  }

  String idOf(Path file, int line) {
    return idOf(file) + ":" + line;
  }

  /** The text, escaped, and as a link if the page shows the place. */
  String link(String text, @Nullable Location to) {
    return to == null || !ids.containsKey(to.file())
        ? html(text)
        : "<a href=\"#" + idOf(to.file(), to.line()) + "\">" + html(text) + "</a>";
  }
}
