package dev.hotlens.report.remarks;

import static java.util.Objects.requireNonNull;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.remarks.LostOptimisations;
import dev.hotlens.analysis.remarks.LostOptimisations.Lost;
import dev.hotlens.heat.HeatScale;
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
      table.row(
          RemarkWords.amount(each.weight(), scale),
          workspace.nameOf(each.path()) + ":" + each.line(),
          each.callee().isEmpty()
              ? "loop no longer vectorised in " + Names.brief(each.function())
              : Names.brief(each.callee())
                  + " no longer inlined into "
                  + Names.brief(each.function()),
          each.reason().isEmpty()
              ? "no reason given: the vectoriser is off, or the loop was replaced"
              : Names.cut(RemarkWords.withoutVerdict(each.reason()), REASON_WIDTH));
    }
    out.println();
    table.print(out, "");
    if (lost.size() > limit) {
      out.println("and " + Numbers.exact(lost.size() - limit) + " more");
    }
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
