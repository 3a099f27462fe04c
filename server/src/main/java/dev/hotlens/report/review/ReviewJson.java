package dev.hotlens.report.review;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.Diff;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.analysis.review.Touch;
import dev.hotlens.heat.Accuracy;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.report.annotate.AnnotateJson;
import dev.hotlens.report.format.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.OptionalDouble;

/** What {@code review --format json} prints. What is unknown is left out, never 0. */
public record ReviewJson(WorkspaceView workspace, HotPaths review) {
  public void print(PrintWriter out) throws IOException {
    var json = new JsonWriter(out);
    json.beginObject().name("profile");
    AnnotateJson.writeProfile(json, workspace, review.profile());
    json.name("changes").beginArray();
    for (Change change : review.changes()) {
      json.beginObject().name("path").value(workspace.nameOf(change.file().path()));
      if (!change.file().oldPath().equals(change.file().path())) {
        json.name("oldPath").value(workspace.nameOf(change.file().oldPath()));
      }
      json.name("startLine")
          .value(change.lines().start())
          .name("endLine")
          .value(change.lines().end());
      json.name("oldStartLine")
          .value(change.oldLines().start())
          .name("oldEndLine")
          .value(change.oldLines().end());
      writeHeat(change, json);
      json.endObject();
    }
    json.endArray().name("skipped").beginArray();
    for (Diff.Skipped file : review.skipped()) {
      json.beginObject()
          .name("path")
          .value(workspace.nameOf(file.path()))
          .name("reason")
          .value(file.reason())
          .endObject();
    }
    json.endArray().endObject();
    out.println();
  }

  void writeHeat(Change change, JsonWriter json) throws IOException {
    Touch touch = change.touch();
    HeatScale scale = review.profile().scale();
    json.name("kind").value(change.kind().id()).name("heat").value(touch.heat().id());
    if (touch.count().isPresent()) {
      json.name("count").value(Numbers.big(touch.count().getAsLong()));
      OptionalDouble top = scale.topPercent(touch.rank());
      if (scale.measure().hasTotals()) {
        json.name("total")
            .value(Numbers.big(touch.total()))
            .name("share")
            .value(scale.share(touch.rank()));
      } else if (top.isPresent()) {
        json.name("topPercent").jsonValue(Numbers.plain(top.getAsDouble()));
      }
    }
    if (touch.estimated()) {
      json.name("estimated").value(true);
    }
    if (touch.stale()) {
      json.name("stale").value(true);
    }
    if (touch.approximate()) {
      json.name("accuracy").value(Accuracy.APPROXIMATE.id());
    }
    if (change.function() != null) {
      json.name("function").value(change.function().name());
    }
  }
}
