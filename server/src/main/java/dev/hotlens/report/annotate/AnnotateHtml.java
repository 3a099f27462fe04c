package dev.hotlens.report.annotate;

import static dev.hotlens.report.format.Escape.html;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.ranking.Ranking;
import dev.hotlens.analysis.ranking.Ranking.Placed;
import dev.hotlens.report.Resources;
import dev.hotlens.report.editor.Bands;
import dev.hotlens.report.editor.Hints;
import dev.hotlens.report.editor.Lenses;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.settings.Options.HintFormat;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Source with counts as one page that loads nothing and runs nothing. */
public final class AnnotateHtml {
  private static final int MAX_FILES = 50;
  private static final int FUNCTIONS_LISTED = 25;

  /** A longer file shows only the code around what ran. */
  private static final int WHOLE_FILE_LINES = 2_000;

  private static final int CONTEXT_LINES = 8;

  private final WorkspaceView workspace;
  private final LoadedProfile profile;
  private final PrintWriter out;

  public AnnotateHtml(WorkspaceView workspace, LoadedProfile profile, PrintWriter out) {
    this.workspace = workspace;
    this.profile = profile;
    this.out = out;
  }

  public void printHottest(Ranking ranking) {
    List<ProfiledFile> all = ranking.files();
    print(
        all.stream().limit(MAX_FILES).map(file -> workspace.annotate(profile, file)).toList(),
        all.size());
  }

  public void printFiles(List<AnnotatedFile> files) {
    print(files, files.size());
  }

  private void print(List<AnnotatedFile> files, int outOf) {
    out.print(
        """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <title>%1$s · Hotlens</title>
        <style>
        %2$s</style>
        </head>
        <body>
        <h1>%1$s</h1>
        <p>%3$s</p>
        """
            .formatted(
                html(Headline.files(profile.paths())),
                Resources.text("annotate.css"),
                html(Headline.whole(profile))));
    printIndex(files, outOf);
    for (int i = 0; i < files.size(); i++) {
      printSource(files.get(i), "f" + i);
    }
    out.println("</body>\n</html>");
  }

  private void printIndex(List<AnnotatedFile> files, int outOf) {
    List<Path> paths = files.stream().map(AnnotatedFile::path).toList();
    var ranking = new Ranking(workspace, profile, files.stream().map(AnnotatedFile::file).toList());
    out.println("<h2>Hottest functions</h2>\n<table>");
    for (Placed<AnnotatedFunction> placed : ranking.functions().limit(FUNCTIONS_LISTED).toList()) {
      AnnotatedFunction function = placed.item();
      Path path = placed.file().path();
      out.printf(
          "<tr class=\"%s\"><td class=\"heat\">%s<td><a href=\"#f%s-%s\" title=\"%s\">%s</a><td>%s:%4$s\n",
          style(Bands.level(function)),
          html(Lenses.title(function)),
          paths.indexOf(path),
          function.line(),
          html(function.name()),
          html(Names.brief(function.name())),
          html(workspace.nameOf(path)));
    }
    String part = outOf > files.size() ? ": the hottest " + files.size() + " of " + outOf : "";
    out.println("</table>\n<h2>Files" + part + "</h2>\n<ul>");
    for (int i = 0; i < paths.size(); i++) {
      out.println("<li><a href=\"#f" + i + "\">" + html(workspace.nameOf(paths.get(i))) + "</a>");
    }
    out.println("</ul>");
  }

  private void printSource(AnnotatedFile file, String id) {
    out.println(
        "<section id=\"" + id + "\">\n<h2>" + html(workspace.nameOf(file.path())) + "</h2>");
    file.file()
        .notices()
        .forEach(notice -> out.println("<p>" + html(FrontEnd.COMMAND_LINE.text(notice)) + "</p>"));
    out.println("<table class=\"source\">");
    BitSet shown = shownLines(file);
    int previous = 0;
    for (int number = shown.nextSetBit(1); number > 0; number = shown.nextSetBit(number + 1)) {
      if (number > previous + 1) {
        String gap = Numbers.counted(number - previous - 1, "lines");
        out.println("<tr class=\"gap\"><td><td><td>" + gap + " without counts");
      }
      printRow(file, number, id);
      previous = number;
    }
    out.println("</table>\n</section>");
  }

  private void printRow(AnnotatedFile file, int number, String id) {
    AnnotatedFunction function = file.functionAt(number);
    if (function != null && !Lenses.isMissedByRecording(function)) {
      out.printf(
          "<tr id=\"%s-%s\" class=\"lens\"><td><td><td>%s\n",
          id, number, html(Lenses.title(function)));
    }
    AnnotatedLine line = file.lineAt(number);
    String count =
        line == null
            ? "<tr><td>"
            : "<tr class=\"%s\"><td class=\"heat\" title=\"%s\">%s"
                .formatted(
                    style(Bands.level(line)),
                    Bands.level(line) == null
                        ? ""
                        : html(Grades.verdict(line.scale(), line.rank())),
                    html(Hints.label(line, HintFormat.EXACT)));
    out.println(count + "<td>" + number + "<td>" + html(file.document().line(number)) + "</td>");
  }

  private static BitSet shownLines(AnnotatedFile file) {
    int size = file.document().lineCount();
    var shown = new BitSet();
    if (size <= WHOLE_FILE_LINES) {
      shown.set(1, size + 1);
      return shown;
    }
    file.lines().stream().filter(line -> line.rank() != 0).forEach(l -> around(l.number(), shown));
    file.functions().stream().filter(f -> f.rank() != 0).forEach(f -> around(f.line(), shown));
    shown.clear(size + 1, Integer.MAX_VALUE);
    return shown;
  }

  private static void around(int line, BitSet shown) {
    shown.set(Math.max(1, line - CONTEXT_LINES), line + CONTEXT_LINES + 1);
  }

  private static String style(@Nullable String level) {
    return level == null ? "" : level;
  }
}
