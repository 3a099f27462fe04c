package dev.hotlens.report.contents;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.Measure;
import dev.hotlens.profile.Summary;
import dev.hotlens.protocol.ProfilePage;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.format.Table;
import dev.hotlens.workspace.settings.Options;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;

/** What {@code show} prints. */
public record ContentsReport(ProfileContents contents, Options options) {
  private static final int SYMBOLS_SHOWN = 5;

  public void printText(boolean allSymbols, PrintWriter out) {
    var facts = new Table("ll");
    contents.facts().forEach(fact -> facts.row(fact.label() + ":", fact.value()));
    facts.print(out, "");
    Summary summary = contents.summary();
    if (summary != null) {
      printSummary(summary, out);
    }
    printHottest(out);
    List<String> symbols = contents.symbols();
    if (!symbols.isEmpty()) {
      int shown = allSymbols ? symbols.size() : Math.min(SYMBOLS_SHOWN, symbols.size());
      out.println(
          "\nSymbol list"
              + (shown < symbols.size()
                  ? " (--symbol-list prints all " + Numbers.exact(symbols.size()) + ")"
                  : ""));
      var table = new Table("rl");
      for (int i = 0; i < shown; i++) {
        table.row(String.valueOf(i + 1), symbols.get(i));
      }
      table.print(out, "  ");
    }
  }

  private void printSummary(Summary summary, PrintWriter out) {
    out.printf(
        "%nSummary: %s in %s of %s; the largest count is %s%n",
        Numbers.counted(summary.totalCount(), contents.unit().id()),
        Numbers.counted(summary.numCounts(), "counts"),
        Numbers.counted(summary.numFunctions(), "functions"),
        Numbers.exact(summary.maxCount()));
    var table = new Table("rrr");
    table.row("cutoff", "minimum count", "counts");
    summary
        .entries()
        .forEach(
            entry ->
                table.row(
                    cutoff(entry.cutoff()),
                    Numbers.exact(entry.minCount()),
                    Numbers.exact(entry.numCounts())));
    table.print(out, "  ");
    out.println(
        "Hot threshold: "
            + Numbers.exact(summary.threshold(options.hotCutoff()))
            + " (cutoff "
            + cutoff(options.hotCutoff())
            + ")");
    out.println(
        "Cold threshold: "
            + Numbers.exact(summary.threshold(options.coldCutoff()))
            + " (cutoff "
            + cutoff(options.coldCutoff())
            + ")");
  }

  private void printHottest(PrintWriter out) {
    boolean recording = contents.summary() == null;
    out.println(recording ? "\nSamples by file" : "\nTop functions");
    var table = new Table("rrll");
    table.row(
        !recording && contents.unit() == Measure.Unit.SAMPLES ? "total" : "",
        recording ? "samples" : "largest count",
        "",
        "");
    for (ProfileContents.Top top : contents.hottest()) {
      table.row(
          top.total().isPresent() ? Numbers.exact(top.total().getAsLong()) : "",
          Numbers.exact(top.count()),
          recording ? "" : heat(top).id(),
          recording ? top.name() : Names.shorten(top.name()));
    }
    table.print(out, "  ");
  }

  public void printJson(PrintWriter out) throws IOException {
    var json = new JsonWriter(out);
    json.beginObject()
        .name("kind")
        .value(contents.kind().id())
        .name("unit")
        .value(contents.unit().id());
    json.name("facts").beginArray();
    for (ProfilePage.Fact fact : contents.facts()) {
      json.beginObject()
          .name("label")
          .value(fact.label())
          .name("value")
          .value(fact.value())
          .endObject();
    }
    json.endArray();
    Summary summary = contents.summary();
    if (summary != null) {
      json.name("hotThreshold").value(Numbers.big(summary.threshold(options.hotCutoff())));
      json.name("coldThreshold").value(Numbers.big(summary.threshold(options.coldCutoff())));
      json.name("total").value(Numbers.big(summary.totalCount())).name("summary").beginArray();
      for (Summary.Entry entry : summary.entries()) {
        json.beginObject()
            .name("cutoff")
            .value(entry.cutoff())
            .name("minCount")
            .value(Numbers.big(entry.minCount()))
            .name("numCounts")
            .value(entry.numCounts())
            .endObject();
      }
      json.endArray();
    }
    json.name(summary == null ? "files" : "functions").beginArray();
    for (ProfileContents.Top top : contents.hottest()) {
      json.beginObject().name("name").value(top.name());
      if (summary == null) {
        json.name("count").value(Numbers.big(top.count()));
      } else {
        json.name("linkageName")
            .value(top.linkageName())
            .name("maxCount")
            .value(Numbers.big(top.count()))
            .name("heat")
            .value(heat(top).id());
      }
      if (top.total().isPresent()) {
        json.name("total").value(Numbers.big(top.total().getAsLong()));
      }
      json.endObject();
    }
    json.endArray().name("symbolList").beginArray();
    for (String symbol : contents.symbols()) {
      json.value(symbol);
    }
    json.endArray().endObject();
    out.println();
  }

  Heat heat(ProfileContents.Top top) {
    Summary summary = contents.summary();
    if (summary == null) {
      return Heat.UNKNOWN;
    }
    return HeatScale.judge(
        top.count(),
        summary.threshold(options.hotCutoff()),
        summary.threshold(options.coldCutoff()));
  }

  private static String cutoff(int millionths) {
    return Numbers.plain(millionths / 10_000.0) + "%";
  }
}
