package dev.hotlens.report.review;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.CodeHeat;
import dev.hotlens.analysis.review.CodeHeat.Mark;
import dev.hotlens.analysis.review.Diff;
import dev.hotlens.analysis.review.Gap;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.heat.Accuracy;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.report.annotate.AnnotateJson;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.OptionalDouble;

/** What {@code review --format json} prints. What is unknown is left out, never 0. */
public record ReviewJson(WorkspaceView workspace, HotPaths review) {
  /** A basic macro may be used on thousands of lines. */
  static final int USES_LISTED = 20;

  public void print(PrintWriter out) throws IOException {
    var json = new JsonWriter(out);
    json.beginObject().name("profile");
    AnnotateJson.writeProfile(json, workspace, review.profile());
    json.name("changes").beginArray();
    for (Change change : review.changes()) {
      write(change, json);
    }
    json.endArray().name("skipped").beginArray();
    for (Diff.Skipped file : review.skipped()) {
      json.beginObject().name("path").value(workspace.nameOf(file.path()));
      json.name("reason").value(Wording.reason(file.reason())).endObject();
    }
    json.endArray().name("gaps").beginArray();
    for (Gap gap : review.gaps()) {
      json.beginObject().name("path").value(workspace.nameOf(gap.path()));
      json.name("message").value(FrontEnd.COMMAND_LINE.text(gap.cause())).endObject();
    }
    json.endArray().endObject();
    out.println();
  }

  /** The fields that SARIF has too, as a result's properties. */
  void writeJudgement(Change change, JsonWriter json) throws IOException {
    json.name("kind").value(change.extent().kind().id());
    writeHeat(change.heat(), json);
    if (change.heat().count() != null) {
      json.name("shareOfRun").value(change.share());
    }
    Change.Function function = change.focus().function();
    if (function != null) {
      json.name("function").value(function.name());
    }
    if (change.isIndirect()) {
      json.name("indirect").value(true);
    }
  }

  private void write(Change change, JsonWriter json) throws IOException {
    json.beginObject().name("path").value(workspace.nameOf(change.file().path()));
    if (!change.file().oldPath().equals(change.file().path())) {
      json.name("oldPath").value(workspace.nameOf(change.file().oldPath()));
    }
    Change.Extent extent = change.extent();
    json.name("startLine")
        .value(extent.lines().start())
        .name("endLine")
        .value(extent.lines().end());
    json.name("oldStartLine").value(extent.oldLines().start());
    json.name("oldEndLine").value(extent.oldLines().end());
    writeJudgement(change, json);
    Change.Indirect indirect = change.indirect();
    if (indirect != null) {
      json.name("name").value(indirect.name()).name("useCount").value(indirect.uses().size());
      json.name("uses").beginArray();
      for (Change.Use use : indirect.uses().stream().limit(USES_LISTED).toList()) {
        json.beginObject()
            .name("path")
            .value(workspace.nameOf(use.file()))
            .name("line")
            .value(use.line());
        writeHeat(use.heat(), json);
        json.endObject();
      }
      json.endArray();
    }
    json.endObject();
  }

  private void writeHeat(CodeHeat heat, JsonWriter json) throws IOException {
    HeatScale scale = review.profile().scale();
    json.name("heat").value(heat.heat().id());
    CodeHeat.Count count = heat.count();
    if (count != null) {
      json.name("count").value(Numbers.big(count.self()));
      OptionalDouble top = scale.topPercent(count.rank());
      if (scale.measure().hasTotals()) {
        json.name("total")
            .value(Numbers.big(count.total()))
            .name("share")
            .value(scale.share(count.rank()));
      } else if (top.isPresent()) {
        json.name("topPercent").jsonValue(Numbers.plain(top.getAsDouble()));
      }
    }
    if (heat.is(Mark.ESTIMATED)) {
      json.name("estimated").value(true);
    }
    if (heat.is(Mark.STALE)) {
      json.name("stale").value(true);
    }
    if (heat.is(Mark.APPROXIMATE)) {
      json.name("accuracy").value(Accuracy.APPROXIMATE.id());
    }
  }
}
