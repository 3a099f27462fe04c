package dev.hotlens.report.remarks;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.remarks.Finding;
import dev.hotlens.analysis.remarks.Findings;
import dev.hotlens.analysis.remarks.PlacedFinding;
import dev.hotlens.analysis.remarks.Weight;
import dev.hotlens.remarks.Remark;
import dev.hotlens.report.annotate.AnnotateJson;
import dev.hotlens.report.format.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What {@code remarks --format json} prints. What is unknown is left out, never 0. */
public record RemarksJson(WorkspaceView workspace, Findings findings) {
  public void write(List<PlacedFinding> ranked, PrintWriter out) throws IOException {
    var json = new JsonWriter(out);
    json.beginObject().name("profile");
    AnnotateJson.writeProfile(json, workspace, findings.profile());
    json.name("files").beginArray();
    for (Path file : findings.build().files()) {
      json.value(workspace.nameOf(file));
    }
    json.endArray().name("total").value(findings.build().total());
    json.name("remarks").beginArray();
    for (PlacedFinding placed : ranked) {
      json.beginObject();
      writePlace(placed, json);
      writeWords(placed, json);
      writeHeat(placed.finding().weight(), json);
      json.endObject();
    }
    json.endArray().endObject();
    out.println();
  }

  private void writePlace(PlacedFinding placed, JsonWriter json) throws IOException {
    Finding finding = placed.finding();
    if (!finding.header().file().isEmpty()) {
      json.name("path").value(RemarkWords.fileOf(placed, workspace));
    }
    if (placed.line() != 0) {
      json.name("line").value(placed.line());
    }
    if (finding.column() != 0) {
      json.name("column").value(finding.column());
    }
    if (finding.isInlined()) {
      json.name("inlinedFrom").value(RemarkWords.libraryPlace(finding));
    }
    if (placed.stale()) {
      json.name("stale").value(true);
    }
    if (finding.ofOtherBuild()) {
      json.name("otherBuild").value(true);
    }
  }

  private static void writeWords(PlacedFinding placed, JsonWriter json) throws IOException {
    Finding finding = placed.finding();
    Remark.Header header = finding.header();
    json.name("kind").value(header.kind().id());
    json.name("pass").value(header.pass()).name("name").value(header.name());
    json.name("message").value(finding.remark().readableMessage());
    List<String> functions = finding.functions();
    if (!functions.isEmpty()) {
      json.name("function").value(functions.get(0));
    }
    if (functions.size() > 1) {
      json.name("functions").beginArray();
      for (String function : functions) {
        json.value(function);
      }
      json.endArray();
    }
    if (!placed.reasons().isEmpty()) {
      json.name("reasons").beginArray();
      for (PlacedFinding.Reason reason : placed.reasons()) {
        json.beginObject().name("message").value(reason.message());
        if (reason.line() != 0) {
          json.name("line").value(reason.line());
        }
        json.endObject();
      }
      json.endArray();
    }
    String advice = RemarkWords.advice(finding);
    if (advice != null) {
      json.name("advice").value(advice);
    }
  }

  static void writeHeat(Weight weight, JsonWriter json) throws IOException {
    if (weight.of() != Weight.Of.NOTHING) {
      json.name("count").value(Numbers.big(weight.count()));
      json.name("countOf").value(weight.of().name().toLowerCase(Locale.ROOT));
    }
    json.name("heat").value(weight.heat().id());
  }
}
