package dev.hotlens.report.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.heat.Heat;
import dev.hotlens.report.Version;
import dev.hotlens.report.format.Escape;
import dev.hotlens.text.Document;
import dev.hotlens.vcs.Git;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A review as SARIF 2.1.0. Cold changes, and those to files that the profile lacks, are no
 * findings.
 */
public record ReviewSarif(WorkspaceView workspace, HotPaths review) {
  private record Rule(Heat heat, String id, String level, String description) {}

  private static final List<Rule> RULES =
      List.of(
          new Rule(Heat.HOT, "hot-change", "warning", "The change touches hot code."),
          new Rule(Heat.WARM, "warm-change", "note", "The change touches warm code."),
          new Rule(
              Heat.UNKNOWN,
              "unknown-change",
              "note",
              "The profile has no data on the changed code."));

  public void print(PrintWriter out) throws IOException {
    var json = new JsonWriter(out);
    json.setIndent("  ");
    json.beginObject()
        .name("$schema")
        .value("https://json.schemastore.org/sarif-2.1.0.json")
        .name("version")
        .value("2.1.0");
    json.name("runs")
        .beginArray()
        .beginObject()
        .name("tool")
        .beginObject()
        .name("driver")
        .beginObject();
    json.name("name")
        .value("Hotlens")
        .name("version")
        .value(Version.NUMBER)
        .name("rules")
        .beginArray();
    for (Rule rule : RULES) {
      json.beginObject()
          .name("id")
          .value(rule.id)
          .name("shortDescription")
          .beginObject()
          .name("text")
          .value(rule.description)
          .endObject();
      json.name("defaultConfiguration")
          .beginObject()
          .name("level")
          .value(rule.level)
          .endObject()
          .endObject();
    }
    json.endArray().endObject().endObject().name("results").beginArray();
    for (Change change : review.changes()) {
      for (Rule rule : RULES) {
        if (rule.heat == change.heat() && change.profiled()) {
          write(change, rule, json);
        }
      }
    }
    json.endArray().endObject().endArray().endObject();
    out.println();
  }

  private void write(Change change, Rule rule, JsonWriter json) throws IOException {
    json.beginObject().name("ruleId").value(rule.id).name("level").value(rule.level);
    json.name("message")
        .beginObject()
        .name("text")
        .value(plain(Wording.sentence(change, review.profile().scale())))
        .endObject();
    json.name("locations").beginArray().beginObject().name("physicalLocation").beginObject();
    json.name("artifactLocation")
        .beginObject()
        .name("uri")
        .value(uriOf(change.file().path()))
        .endObject();
    Document text = change.file().after();
    if (text != null) {
      json.name("region")
          .beginObject()
          .name("startLine")
          .value(Math.min(change.lines().start(), text.lineCount()));
      json.name("endLine").value(Math.min(change.lines().end(), text.lineCount())).endObject();
    }
    json.endObject().endObject().endArray().name("properties").beginObject();
    new ReviewJson(workspace, review).writeHeat(change, json);
    json.endObject().endObject();
  }

  /** Code-scanning services take a relative URI from the top of the repository. */
  private String uriOf(Path file) {
    Git git = Git.containing(workspace.snapshot().root(), workspace.snapshot().environment());
    String name = git == null ? workspace.nameOf(file) : git.nameOf(file);
    return Stream.of(name.split("/", -1))
        .map(part -> URLEncoder.encode(part, UTF_8).replace("+", "%20"))
        .collect(joining("/"));
  }

  /** In a SARIF message, brackets make links and braces make placeholders. */
  private static String plain(String text) {
    return Escape.terminal(text).replaceAll("[\\\\\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0");
  }
}
