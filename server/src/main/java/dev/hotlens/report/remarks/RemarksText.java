package dev.hotlens.report.remarks;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.remarks.Finding;
import dev.hotlens.analysis.remarks.Findings;
import dev.hotlens.analysis.remarks.PlacedFinding;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What {@code remarks} prints for people. */
public record RemarksText(
    WorkspaceView workspace, Findings findings, List<PlacedFinding> ranked, boolean all) {
  private static final int MESSAGE_WIDTH = 300;
  private static final String ROW = "%6s  %s";

  public void print(int limit, PrintWriter out) {
    out.println(RemarkWords.summary(findings, ranked.size(), all) + ".");
    Set<String> advised = new HashSet<>();
    for (PlacedFinding placed : ranked.subList(0, Math.min(limit, ranked.size()))) {
      Finding finding = placed.finding();
      out.println();
      String place = RemarkWords.place(placed, workspace);
      String kind = all ? finding.header().kind().id() + ": " : "";
      row(
          RemarkWords.amount(finding.weight(), findings.profile().scale()),
          (place.isEmpty() ? "" : place + ": ") + kind + RemarkWords.message(finding),
          out);
      RemarkWords.reasons(placed).forEach(reason -> row("", "why: " + reason, out));
      String advice = RemarkWords.advice(finding);
      if (advice != null && advised.add(advice)) {
        row("", "try: " + advice, out);
      }
      List<String> details = new ArrayList<>(RemarkWords.circumstances(placed));
      details.add(0, finding.header().pass());
      row("", String.join(" · ", details), out);
    }
    if (ranked.size() > limit) {
      out.println("\nand " + Numbers.exact(ranked.size() - limit) + " more");
    }
  }

  private static void row(String amount, String text, PrintWriter out) {
    out.println(ROW.formatted(amount, Escape.terminal(Names.cut(text, MESSAGE_WIDTH))));
  }
}
