package dev.hotlens.report.annotate;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.compare.Change;
import dev.hotlens.analysis.compare.FileChanges;
import dev.hotlens.protocol.Calls;
import dev.hotlens.protocol.Spot;
import dev.hotlens.report.annotate.HottestCode.Passage;
import dev.hotlens.report.compare.ChangeWords;
import dev.hotlens.report.editor.Bands;
import dev.hotlens.report.editor.Hints;
import dev.hotlens.report.editor.Lenses;
import dev.hotlens.report.editor.ListRows;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Table;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.settings.Options.HintFormat;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Source with counts, for a terminal. */
public final class AnnotateText {

  private final WorkspaceView workspace;

  private final PrintWriter out;
  private final boolean inColour;

  /** Starts with the profile's headline. */
  public AnnotateText(
      WorkspaceView workspace, LoadedProfile profile, PrintWriter out, boolean inColour) {
    this.workspace = workspace;
    this.out = out;
    this.inColour = inColour;
    out.println(Escape.terminal(Headline.whole(profile)));
  }

  public void printFile(AnnotatedFile file) {
    int size = file.document().lineCount();
    print(new Passage(file, 1, file.document().line(size).isEmpty() ? size - 1 : size));
  }

  public void printHottest(HottestCode hottest) {
    hottest.passages.forEach(this::print);
    if (hottest.passages.isEmpty()) {
      print(
          "Hottest functions",
          new ListRows(workspace, hottest.ranking.profile())
              .functions(hottest.ranking, HottestCode.FUNCTIONS_LISTED));
    }
  }

  /** Contexts are numbered from 1. */
  public void printCalls(Calls calls) {
    if (calls.reason() != null) {
      out.println(Escape.terminal(calls.reason()));
    }
    print("Callers", calls.callers());
    print("Callees", calls.callees());
    var table = new Table("rrl");
    for (int i = 0; i < calls.contexts().size(); i++) {
      Calls.Context context = calls.contexts().get(i);
      table.row(String.valueOf(i + 1), context.description(), context.tooltip());
    }
    if (!calls.contexts().isEmpty()) {
      out.println("\nContexts");
      table.print(out, "  ");
    }
  }

  private void print(String title, List<Spot> spots) {
    if (!spots.isEmpty()) {
      out.println("\n" + title);
      var table = new Table("lll");
      for (Spot spot : spots) {
        String place = spot.tooltip().substring(spot.tooltip().lastIndexOf('\n') + 1);
        table.row(spot.description(), spot.label(), spot.uri() == null ? "" : place);
      }
      table.print(out, "  ");
    }
  }

  private void print(Passage passage) {
    AnnotatedFile file = passage.file();
    FileChanges changes = FileChanges.of(workspace, file);
    List<String> labels = new ArrayList<>();
    for (int number = passage.first(); number <= passage.last(); number++) {
      AnnotatedLine line = file.lineAt(number);
      Change change = changes.ofLine(number);
      labels.add(
          (change == null ? "" : ChangeWords.brief(change) + "  ")
              + (line == null ? "" : Hints.label(line, HintFormat.EXACT)));
    }
    int labelWidth = labels.stream().mapToInt(String::length).max().orElse(0);
    int numberWidth = String.valueOf(passage.last()).length();
    String margin = " ".repeat(labelWidth + numberWidth + 8) + " ┌ ";

    out.println();
    out.println(paint("heading", Escape.terminal(heading(passage))));
    for (int number = passage.first(); number <= passage.last(); number++) {
      AnnotatedFunction function = file.functionAt(number);
      if (function != null && !Lenses.isMissedByRecording(function)) {
        out.println(margin + paint(Bands.level(function), Lenses.title(function)));
      }
      AnnotatedLine line = file.lineAt(number);
      String heat = line == null || Bands.level(line) == null ? "" : line.heat().id();
      String counts =
          " " + pad(labels.get(number - passage.first()), labelWidth) + " " + pad(heat, 4);
      String source = Escape.terminal(file.document().line(number));
      String row = "  " + pad(String.valueOf(number), numberWidth) + " │ " + source;
      out.println(paint(line == null ? null : Bands.level(line), counts) + row.stripTrailing());
    }
  }

  private String heading(Passage passage) {
    String place = workspace.nameOf(passage.file().path());
    AnnotatedFunction function = passage.file().functionAround(passage.first());
    if (function != null && function.line() < passage.first()) {
      return place + ":" + passage.first() + " in " + Names.shorten(function.name());
    }
    return passage.first() == 1 ? place : place + ":" + passage.first();
  }

  private static String pad(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }

  private String paint(@Nullable String level, String text) {
    if (!inColour || level == null) {
      return text;
    }
    String style =
        switch (level) {
          case "heading" -> "1";
          case "hottest" -> "1;31";
          case "hotter" -> "31";
          case "hot" -> "33";
          case "cold" -> "34";
          case "stale" -> "2";
          default -> "0";
        };
    return "\033[" + style + "m" + text + "\033[0m";
  }
}
