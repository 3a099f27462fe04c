package dev.hotlens.report.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.review.Change;
import dev.hotlens.analysis.review.Diff;
import dev.hotlens.analysis.review.Gap;
import dev.hotlens.analysis.review.HotPaths;
import dev.hotlens.heat.Heat;
import dev.hotlens.io.Md5;
import dev.hotlens.report.Version;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.text.Document;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * A review as SARIF 2.1.0. Cold changes, and those to files that the profile lacks, are no
 * findings.
 */
public final class ReviewSarif {
  /** GitHub shows no more of a run, and refuses one with five times as many. */
  private static final int MAX_RESULTS = 5_000;

  private final WorkspaceView workspace;
  private final HotPaths review;
  private final Map<String, Integer> occurrences = new HashMap<>();

  public ReviewSarif(WorkspaceView workspace, HotPaths review) {
    this.workspace = workspace;
    this.review = review;
  }

  public void print(PrintWriter out) throws IOException {
    var json = new JsonWriter(out);
    json.setIndent("  ");
    json.beginObject().name("$schema").value("https://json.schemastore.org/sarif-2.1.0.json");
    json.name("version").value("2.1.0").name("runs").beginArray().beginObject();
    json.name("tool").beginObject().name("driver").beginObject().name("name").value("Hotlens");
    json.name("version").value(Version.NUMBER).name("semanticVersion").value(Version.NUMBER);
    json.name("rules").beginArray();
    for (SarifRule rule : SarifRule.values()) {
      rule.describe(json);
    }
    json.endArray().endObject().endObject().name("columnKind").value("utf16CodeUnits");
    json.name("results").beginArray();
    List<Gap> gaps = review.gaps().stream().limit(MAX_RESULTS).toList();
    for (Gap gap : gaps) {
      write(gap, json);
    }
    List<Change> findings =
        review.changes().stream()
            .filter(change -> change.profiled() && !change.is(Heat.COLD))
            .limit(MAX_RESULTS - gaps.size())
            .toList();
    IdentityHashMap<Change, String> fingerprints = fingerprintsOf(findings);
    for (Change change : findings) {
      write(change, requireNonNull(fingerprints.get(change)), json);
    }
    json.endArray().endObject().endArray().endObject();
    out.println();
  }

  private void write(Change change, String fingerprint, JsonWriter json) throws IOException {
    String message = Wording.sentence(workspace, change, review.profile().scale());
    begin(requireNonNull(SarifRule.of(change.heat().heat())), message, fingerprint, json);
    Diff.File file = change.file();
    Document text = requireNonNullElse(file.after(), file.before());
    Change.Lines lines =
        file.after() == null ? change.extent().oldLines() : change.extent().lines();
    // A deletion at the end of a file stands past its last line.
    int last = Math.max(1, text.lineCount() - (text.line(text.lineCount()).isEmpty() ? 1 : 0));
    int end = Math.min(lines.end(), last);
    json.name("locations").beginArray().beginObject();
    writePlace(
        file.path(),
        new Change.Lines(Math.min(lines.start(), last), end),
        text.line(end).length() + 1,
        json);
    json.endObject().endArray();
    if (change.isIndirect()) {
      writeUses(change, json);
    }
    json.name("properties").beginObject();
    new ReviewJson(workspace, review).writeJudgement(change, json);
    json.endObject().endObject();
  }

  /**
   * Code scanning refuses a result without a file, so a gap in no one place goes on a changed file.
   */
  private void write(Gap gap, JsonWriter json) throws IOException {
    boolean isEverywhere = gap.path().equals(workspace.snapshot().root());
    Path file =
        isEverywhere && !review.changes().isEmpty()
            ? review.changes().get(0).file().path()
            : gap.path();
    begin(
        SarifRule.GAP,
        FrontEnd.COMMAND_LINE.text(gap.cause()),
        fingerprint(workspace.nameOf(gap.path()), gap.cause().code()),
        json);
    json.name("locations").beginArray().beginObject();
    writePlace(file, new Change.Lines(1, 1), 0, json);
    json.endObject().endArray().endObject();
  }

  private void writeUses(Change change, JsonWriter json) throws IOException {
    json.name("relatedLocations").beginArray();
    int id = 1;
    for (Change.Use use : change.uses().stream().limit(ReviewJson.USES_LISTED).toList()) {
      json.beginObject().name("id").value(id++);
      writePlace(use.file(), new Change.Lines(use.line(), use.line()), 0, json);
      writeMessage(
          "This use is " + Wording.verdict(use.heat(), review.profile().scale()) + ".", json);
      json.endObject();
    }
    json.endArray();
  }

  private static void begin(SarifRule rule, String message, String fingerprint, JsonWriter json)
      throws IOException {
    rule.refer(json.beginObject());
    writeMessage(message, json);
    json.name("partialFingerprints")
        .beginObject()
        .name("primaryLocationLineHash")
        .value(fingerprint)
        .endObject();
  }

  /** An {@code endColumn} of 0 leaves the columns out, which means whole lines. */
  private void writePlace(Path file, Change.Lines lines, int endColumn, JsonWriter json)
      throws IOException {
    String uri = SourceLinks.relativeUri(workspace, file);
    json.name("physicalLocation").beginObject().name("artifactLocation").beginObject();
    json.name("uri").value(uri.isEmpty() ? "." : uri).endObject().name("region").beginObject();
    json.name("startLine").value(lines.start()).name("endLine").value(lines.end());
    if (endColumn > 0) {
      json.name("startColumn").value(1).name("endColumn").value(endColumn);
    }
    json.endObject().endObject();
  }

  /** In a SARIF message, brackets make links and braces make placeholders. */
  private static void writeMessage(String text, JsonWriter json) throws IOException {
    String plain =
        Escape.terminal(text).replaceAll("[\\\\\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0");
    json.name("message").beginObject().name("text").value(plain).endObject();
  }

  /**
   * These hold no line number and no count, so an alert outlasts edits above it and a new profile.
   */
  private IdentityHashMap<Change, String> fingerprintsOf(List<Change> changes) {
    IdentityHashMap<Change, String> fingerprints = new IdentityHashMap<>();
    for (Change change :
        changes.stream()
            .sorted(Comparator.comparingInt(each -> each.extent().lines().start()))
            .toList()) {
      Change.Extent extent = change.extent();
      String firstLine =
          extent.kind() == Change.Kind.ADDED
              ? requireNonNull(change.file().after()).line(extent.lines().start())
              : requireNonNull(change.file().before()).line(extent.oldLines().start());
      fingerprints.put(
          change,
          fingerprint(workspace.nameOf(change.file().path()), firstLine.replaceAll("\\s", "")));
    }
    return fingerprints;
  }

  private String fingerprint(String file, String content) {
    String hash = Md5.hex((file + "\n" + content).getBytes(UTF_8)).substring(0, 16);
    return hash + ":" + occurrences.merge(hash, 1, Integer::sum);
  }
}
