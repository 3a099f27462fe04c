package dev.hotlens.report.annotate;

import static dev.hotlens.report.format.Escape.html;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.report.Resources;
import dev.hotlens.report.format.Headline;
import dev.hotlens.workspace.load.LoadedProfile;
import java.io.PrintWriter;
import java.util.List;

/** A profile as one page that loads nothing and runs nothing, for readers who have no Hotlens. */
public final class AnnotateHtml {
  private final WorkspaceView workspace;
  private final LoadedProfile profile;
  private final PrintWriter out;

  public AnnotateHtml(WorkspaceView workspace, LoadedProfile profile, PrintWriter out) {
    this.workspace = workspace;
    this.profile = profile;
    this.out = out;
  }

  /**
   * Prints the whole page.
   *
   * @param files those whose source is shown, in this order
   * @param leftOut how many more the workspace has
   * @param notices what the reader must know of the counts
   */
  public void print(List<AnnotatedFile> files, int leftOut, List<Notice> notices, Monitor monitor) {
    var links = new HtmlLinks(workspace, files);
    String title =
        html(Headline.files(profile.programs().isEmpty() ? profile.paths() : profile.programs()));
    out.print(
        """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <title>Profile of %1$s</title>
        <style>
        %2$s</style>
        </head>
        <body>
        <nav><a href="#top">Summary</a> %3$s<a href="#functions">Functions</a> <a href="#files">Files</a> <a href="#legend">Legend</a></nav>
        <h1>Profile of %1$s</h1>
        """
            .formatted(
                title,
                Resources.text("annotate.css"),
                workspace.snapshot().baseline() == null
                    ? ""
                    : "<a href=\"#comparison\">Comparison</a> "));
    var summary = new HtmlSummary(workspace, profile, out);
    summary.printFacts();
    summary.printNotices(notices);
    if (workspace.snapshot().baseline() != null) {
      new HtmlComparison(workspace, links, out).print(summary, monitor);
    }
    var lists = new HtmlLists(workspace, profile, links, out);
    lists.printFunctions(monitor);
    lists.printFiles(files, leftOut);
    summary.printLegend();
    for (AnnotatedFile file : files) {
      new HtmlSource(workspace, file, links, out).print();
    }
    out.println("<footer>Written by Hotlens.</footer>\n</body>\n</html>");
  }
}
