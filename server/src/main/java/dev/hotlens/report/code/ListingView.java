package dev.hotlens.report.code;

import static java.util.stream.Collectors.joining;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.code.CodeFinder;
import dev.hotlens.analysis.code.CodeLister;
import dev.hotlens.analysis.code.Listing;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.LineParams;
import dev.hotlens.protocol.MachineCode;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The machine code of a line, for an editor. */
public record ListingView(WorkspaceView workspace, Path file, MachineCode.Params params) {
  private static final int MAX_COPIES = 20;
  private static final double HOTTEST = 0.5;
  private static final double HOTTER = 0.1;

  /** With the whole function, since the editor can light up any line of it. */
  public MachineCode ofFunction(Monitor monitor) {
    List<ListingText.Line> lines = linesOf(CodeLister.Extent.FUNCTION, monitor);
    return new MachineCode(lines.stream().map(ListingView::rowOf).toList(), focusOf(lines));
  }

  /** For an editor that can only open a document at its start. */
  public String textOfLine(Monitor monitor) {
    return linesOf(CodeLister.Extent.LINE, monitor).stream()
        .map(line -> line.text() + "\n")
        .collect(joining());
  }

  private List<ListingText.Line> linesOf(CodeLister.Extent extent, Monitor monitor) {
    LoadedProfile profile = workspace.snapshot().active();
    if (profile == null) {
      throw new BadInputException(Notice.error("asm.noProfile"));
    }
    var style = new CodeLister.Style(extent, MAX_COPIES, "att".equals(params.syntax()));
    Listing listing =
        new CodeLister(workspace, profile, style, monitor)
            .list(new CodeFinder(workspace, profile, monitor).line(file, params.line() + 1));
    List<ListingText.Line> lines = new ArrayList<>();
    for (Notice notice : listing.notices()) {
      lines.add(
          new ListingText.Line("; " + Escape.terminal(FrontEnd.EDITOR.text(notice)), null, 0));
    }
    lines.addAll(
        new ListingText(listing, profile.measure(), extent == CodeLister.Extent.LINE).lines());
    return lines;
  }

  private static MachineCode.Row rowOf(ListingText.Line line) {
    List<LineParams> sources = new ArrayList<>();
    if (line.row() != null) {
      for (Listing.Source source : line.row().stack()) {
        if (source.file() != null && source.line() != 0) {
          sources.add(new LineParams(source.file().toUri().toString(), source.line() - 1));
        }
      }
    }
    String level = line.weight() >= HOTTEST ? "hottest" : line.weight() >= HOTTER ? "hotter" : null;
    return new MachineCode.Row(line.text(), level, sources);
  }

  /** An empty line ends the first copy. */
  private static int focusOf(List<ListingText.Line> lines) {
    int focus = -1;
    for (int i = 0; i < lines.size() && !lines.get(i).text().isEmpty(); i++) {
      Listing.Row row = lines.get(i).row();
      if (row != null
          && row.asked()
          && (focus < 0 || lines.get(i).weight() > lines.get(focus).weight())) {
        focus = i;
      }
    }
    return Math.max(0, focus);
  }
}
