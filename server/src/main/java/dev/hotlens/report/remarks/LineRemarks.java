package dev.hotlens.report.remarks;

import dev.hotlens.analysis.remarks.Finding;
import dev.hotlens.analysis.remarks.PlacedFinding;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The findings of one open text, as marks on its hints and as paragraphs of its hovers. */
public record LineRemarks(List<PlacedFinding> findings) {
  public static final LineRemarks NONE = new LineRemarks(List.of());

  private static final int MAX_IN_HOVER = 6;
  private static final int MESSAGE_WIDTH = 300;

  /** By line. A line with several kinds of miss gets the weightiest, and the others' number. */
  public Map<Integer, String> marks() {
    Map<Integer, String> marks = new HashMap<>();
    for (PlacedFinding placed : findings) {
      marks.computeIfAbsent(placed.line(), line -> markOf(at(line)));
    }
    return marks;
  }

  private static String markOf(List<PlacedFinding> ofLine) {
    Finding first = ofLine.get(0).finding();
    return "⚠ "
        + RemarkWords.mark(first)
        + (ofLine.size() > 1 ? " +" + (ofLine.size() - 1) : "")
        + (first.ofOtherBuild() ? " (other build)" : "");
  }

  public List<String> markdown(int line) {
    List<PlacedFinding> ofLine = at(line);
    List<String> paragraphs = new ArrayList<>();
    for (PlacedFinding placed : ofLine.subList(0, Math.min(MAX_IN_HOVER, ofLine.size()))) {
      List<String> head = new ArrayList<>(RemarkWords.circumstances(placed));
      head.replaceAll(Escape::markdown);
      head.add(0, "⚠ **" + Escape.markdown(RemarkWords.title(placed.finding())) + "**");
      var paragraph = new StringBuilder(String.join(" · ", head));
      for (String reason : RemarkWords.explanation(placed)) {
        paragraph.append("\n- ").append(Escape.markdown(Names.cut(reason, MESSAGE_WIDTH)));
      }
      paragraphs.add(paragraph.toString());
      String advice = RemarkWords.advice(placed.finding());
      if (advice != null && !paragraphs.contains(Escape.markdown(advice))) {
        paragraphs.add(Escape.markdown(advice));
      }
    }
    if (ofLine.size() > MAX_IN_HOVER) {
      paragraphs.add("And " + (ofLine.size() - MAX_IN_HOVER) + " more.");
    }
    return paragraphs;
  }

  private List<PlacedFinding> at(int line) {
    return findings.stream()
        .filter(placed -> placed.line() == line)
        .sorted(Comparator.comparing(placed -> placed.finding().topic()))
        .toList();
  }
}
