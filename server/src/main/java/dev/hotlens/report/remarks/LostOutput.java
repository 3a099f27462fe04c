package dev.hotlens.report.remarks;

import static java.util.Objects.requireNonNull;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.remarks.LostOptimisations;
import dev.hotlens.analysis.remarks.LostOptimisations.Lost;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.protocol.Changes;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.format.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;

/** The part of a comparison that tells what the compiler no longer does. */
public record LostOutput(WorkspaceView workspace, LostOptimisations optimisations) {
  private static final int REASON_WIDTH = 160;

  public void print(int limit, PrintWriter out) {
    List<Lost> lost = optimisations.lost();
    if (lost.isEmpty()) {
      if (optimisations.wereCompared() && optimisations.notices().isEmpty()) {
        out.println(
            "\nThe remarks show no hot loop or call that lost its vectorising or inlining.");
      }
      return;
    }
    HeatScale scale = requireNonNull(workspace.snapshot().active()).scale();
    var table = new Table("rlll");
    table.row("B", "where", "the compiler", "why");
    for (Lost each : lost.subList(0, Math.min(limit, lost.size()))) {
      table.row(RemarkWords.amount(each.weight(), scale), where(each), what(each), why(each));
    }
    out.println();
    table.print(out, "");
    if (lost.size() > limit) {
      out.println("and " + Numbers.exact(lost.size() - limit) + " more");
    }
  }

  /** For the editor's list of changes. */
  public List<Changes.Row> rows(int limit) {
    return optimisations.lost().stream()
        .limit(limit)
        .map(
            each ->
                new Changes.Row(
                    what(each),
                    where(each) + " · " + why(each),
                    String.join("\n", what(each), where(each), why(each)),
                    each.path().toUri().toString(),
                    each.line() - 1,
                    "slower"))
        .toList();
  }

  private String where(Lost lost) {
    return workspace.nameOf(lost.path()) + ":" + lost.line();
  }

  private static String what(Lost lost) {
    return lost.callee().isEmpty()
        ? "loop no longer vectorised in " + Names.brief(lost.function())
        : Names.brief(lost.callee()) + " no longer inlined into " + Names.brief(lost.function());
  }

  private static String why(Lost lost) {
    return lost.reason().isEmpty()
        ? "no reason given: the vectoriser is off, or the loop was replaced"
        : Names.cut(RemarkWords.withoutVerdict(lost.reason()), REASON_WIDTH);
  }

  /** Adds a key to an open object, unless the remarks could not be compared. */
  public void write(JsonWriter json) throws IOException {
    if (!optimisations.wereCompared()) {
      return;
    }
    json.name("lostOptimizations").beginArray();
    for (Lost each : optimisations.lost()) {
      json.beginObject().name("path").value(workspace.nameOf(each.path()));
      json.name("line").value(each.line());
      json.name("lost").value(each.callee().isEmpty() ? "vectorized" : "inlined");
      json.name("function").value(each.function());
      if (!each.callee().isEmpty()) {
        json.name("callee").value(each.callee());
      }
      if (!each.reason().isEmpty()) {
        json.name("reason").value(each.reason());
      }
      RemarksJson.writeHeat(each.weight(), json);
      json.endObject();
    }
    json.endArray();
  }
}
