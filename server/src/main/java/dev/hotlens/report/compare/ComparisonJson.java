package dev.hotlens.report.compare;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.compare.Amount;
import dev.hotlens.analysis.compare.Change;
import dev.hotlens.analysis.compare.Comparison;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.analysis.compare.ProgramChanges;
import dev.hotlens.heat.Measure;
import dev.hotlens.io.Unsigned;
import dev.hotlens.report.annotate.AnnotateJson;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.remarks.LostOutput;
import dev.hotlens.workspace.load.LoadedProfile;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;

/** What {@code compare --format json} prints. What is unknown is left out, never 0. */
public final class ComparisonJson {
  private final ChangeLists lists;
  private final Writer out;
  private final JsonWriter json;

  public ComparisonJson(ChangeLists lists, Writer out) {
    this.lists = lists;
    this.out = out;
    this.json = new JsonWriter(out);
  }

  public void write(LostOutput lost) throws IOException {
    Comparison comparison = lists.comparison();
    Judge judge = comparison.judge();
    Change whole = judge.whole();
    json.beginObject().name("by").value(judge.basis().quantity().id());
    json.name("summary").value(ChangeWords.headline(judge));
    if (!judge.basis().isByShare()) {
      writeChange(whole);
    }
    writeSide("before", comparison.before(), whole.before());
    writeSide("after", comparison.after(), whole.after());
    Change elapsed = judge.elapsed();
    if (elapsed != null) {
      writeNested("elapsed", elapsed);
    }
    Comparison.Rows rows = comparison.rows(lists.all());
    writeRows("functions", "name", rows.functions());
    writeFunctionsWithoutSource();
    writeRows("lines", "text", rows.lines());
    lost.write(json);
    json.endObject();
    out.write('\n');
  }

  /** The object that {@code annotate} has for a profile, with what the whole run cost. */
  private void writeSide(String key, LoadedProfile profile, Amount whole) throws IOException {
    var text = new StringWriter();
    AnnotateJson.writeProfile(new JsonWriter(text), lists.workspace(), profile);
    JsonObject side = JsonParser.parseString(text.toString()).getAsJsonObject();
    Measure.Worth worth = profile.measure().worth();
    if (worth != null) {
      boolean byShare = lists.comparison().judge().basis().isByShare();
      side.addProperty("event", worth.event());
      side.addProperty(
          worth.isTime() ? "seconds" : "events",
          byShare ? worth.perCount() * Unsigned.toDouble(profile.info().total()) : whole.value());
    }
    if (whole.repeats() > 1) {
      side.addProperty("repeats", whole.repeats());
      side.addProperty("spread", whole.spread());
    }
    json.name(key).jsonValue(side.toString());
  }

  private void writeRows(String key, String textKey, List<Comparison.Row> rows) throws IOException {
    json.name(key).beginArray();
    for (Comparison.Row row : rows) {
      if (lists.all() || row.change().isChange()) {
        json.beginObject().name("path").value(lists.workspace().nameOf(row.path()));
        json.name(textKey).value(row.text());
        if (row.line() != 0) {
          json.name("line").value(row.line());
        }
        writeShares(row.shares());
        writeChange(row.change());
        if (row.self() != null) {
          writeNested("self", row.self());
        }
        json.endObject();
      }
    }
    json.endArray();
  }

  private void writeFunctionsWithoutSource() throws IOException {
    json.name("functionsWithoutSource").beginArray();
    for (ProgramChanges.Entry entry : lists.comparison().program()) {
      boolean listed = lists.all() || entry.self().isChange() || entry.total().isChange();
      if (listed && entry.home() == ProgramChanges.Home.NO_SOURCE) {
        json.beginObject().name("name").value(entry.name());
        if (entry.binary() != null) {
          json.name("binary").value(entry.binary());
        }
        writeChange(entry.total());
        writeNested("self", entry.self());
        json.endObject();
      }
    }
    json.endArray();
  }

  private void writeShares(Comparison.Shares shares) throws IOException {
    if (shares.before().isPresent()) {
      json.name("countBefore").value(Numbers.big(shares.before().getAsLong()));
      json.name("shareBefore").value(shares.shift().before());
    }
    if (shares.after().isPresent()) {
      json.name("countAfter").value(Numbers.big(shares.after().getAsLong()));
      json.name("shareAfter").value(shares.shift().after());
    }
    json.name("difference").value(shares.shift().difference());
    json.name("changed").value(shares.shift().isChange());
  }

  private void writeNested(String key, Change change) throws IOException {
    json.name(key).beginObject();
    writeChange(change);
    json.endObject();
  }

  private void writeChange(Change change) throws IOException {
    json.name("verdict").value(change.verdict().id());
    if (change.ratio().isPresent()) {
      json.name("ratio").value(change.ratio().getAsDouble());
    }
    json.name("costBefore").value(change.before().value());
    json.name("costAfter").value(change.after().value());
  }
}
