package dev.hotlens.report.top;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.annotate.WorkspaceView.Location;
import dev.hotlens.analysis.ranking.Order;
import dev.hotlens.analysis.ranking.PlacedFunction;
import dev.hotlens.analysis.ranking.ProgramRanking;
import dev.hotlens.analysis.ranking.RankedFunction;
import dev.hotlens.report.annotate.AnnotateJson;
import dev.hotlens.report.format.Numbers;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code top --format json} prints. What is unknown is left out, never 0. */
public record TopJson(WorkspaceView workspace, ProgramRanking ranking) {
  public void write(Order order, int limit, Writer out) throws IOException {
    var json = new JsonWriter(out);
    json.setSerializeNulls(false);
    json.beginObject().name("profile");
    AnnotateJson.writeProfile(json, workspace, ranking.profile());
    json.name("functions").beginArray();
    List<RankedFunction> first = ranking.functions(order).stream().limit(limit).toList();
    for (PlacedFunction function : PlacedFunction.all(first, ranking, workspace)) {
      write(function, order, json);
    }
    json.endArray().endObject();
    out.write('\n');
  }

  private void write(PlacedFunction placed, Order order, JsonWriter json) throws IOException {
    RankedFunction function = placed.ranked();
    json.beginObject().name("name").value(function.function().name());
    json.name("linkageName")
        .value(function.code().symbol())
        .name("binary")
        .value(function.code().binary());
    write(placed.declaration(), json);
    json.name("count").value(Numbers.big(function.self().count()));
    RankedFunction.Amount total = function.total();
    if (total != null) {
      json.name("total").value(Numbers.big(total.count()));
    }
    json.name("share").value(function.by(order).share());
    if (function.code().folded()) {
      json.name("folded").value(true);
    }
    if (function.code().inlinedOnly()) {
      json.name("inlined").value(true);
    }
    PlacedFunction.Call call = placed.call();
    if (call != null) {
      json.name("calledFrom").beginObject().name("name").value(call.caller().name());
      write(call.line(), json);
      json.endObject();
    }
    json.endObject();
  }

  private void write(@Nullable Location at, JsonWriter json) throws IOException {
    if (at != null) {
      json.name("path").value(workspace.nameOf(at.file())).name("line").value(at.line());
    }
  }
}
