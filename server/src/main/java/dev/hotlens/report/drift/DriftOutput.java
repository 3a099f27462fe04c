package dev.hotlens.report.drift;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.drift.DriftReport;
import dev.hotlens.analysis.drift.DriftReport.Lost;
import dev.hotlens.protocol.Drift;
import dev.hotlens.report.annotate.AnnotateJson;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.format.Table;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.report.notices.Notes;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A drift report as text, as JSON and as the editor's list. */
public record DriftOutput(WorkspaceView workspace, DriftReport report) {
  private static final int MAX_ROWS = 500;

  public void printText(int limit, FrontEnd frontEnd, PrintWriter out) {
    var wording = new DriftWording(report, frontEnd);
    out.println(Escape.terminal(wording.summary()) + ".");
    if (report.functions().isEmpty()) {
      return;
    }
    var table = new Table("rllll");
    table.row("share", "state", "function", "where", "why");
    report.functions().stream()
        .limit(limit)
        .forEach(
            function ->
                table.row(
                    Numbers.percent(function.share()),
                    function.state().id(),
                    Names.shorten(function.name()),
                    placeOf(function),
                    wording.reason(function)));
    out.println();
    table.print(out, "");
    if (report.functions().size() > limit) {
      out.println("and " + Numbers.exact(report.functions().size() - limit) + " more");
    }
  }

  public void printJson(PrintWriter out) throws IOException {
    var wording = new DriftWording(report, FrontEnd.COMMAND_LINE);
    var json = new JsonWriter(out);
    json.beginObject().name("profile");
    AnnotateJson.writeProfile(json, workspace, report.profile());
    json.name("lostShare")
        .value(report.lostShare())
        .name("unknownShare")
        .value(report.unknownShare())
        .name("accuracy")
        .value(wording.accuracy());
    json.name("functions").beginArray();
    for (Lost function : report.functions()) {
      json.beginObject()
          .name("name")
          .value(function.name())
          .name("linkageName")
          .value(function.linkageName());
      if (function.path() != null) {
        json.name("path").value(workspace.nameOf(function.path()));
      }
      if (function.line() != 0) {
        json.name("line").value(function.line());
      }
      json.name("share")
          .value(function.share())
          .name("state")
          .value(function.state().id())
          .name("reason")
          .value(wording.reason(function))
          .endObject();
    }
    json.endArray().name("unknown").beginArray();
    for (DriftReport.Gap gap : report.gaps()) {
      json.beginObject()
          .name("share")
          .value(gap.share())
          .name("reason")
          .value(FrontEnd.COMMAND_LINE.message(gap.reason()))
          .endObject();
    }
    json.endArray().endObject();
    out.println();
  }

  public Drift list() {
    var wording = new DriftWording(report, FrontEnd.EDITOR);
    List<Drift.Function> rows =
        report.functions().stream()
            .limit(MAX_ROWS)
            .map(
                function ->
                    new Drift.Function(
                        Names.brief(function.name()),
                        function.state().id(),
                        function.share(),
                        Stream.of(
                                Numbers.percent(function.share()),
                                function.state().id(),
                                placeOf(function))
                            .filter(part -> !part.isEmpty())
                            .collect(Collectors.joining(" · ")),
                        wording.reason(function),
                        function.path() == null ? null : function.path().toUri().toString(),
                        Math.max(0, function.line() - 1)))
            .toList();
    return new Drift(
        report.lostShare(),
        wording.accuracy(),
        wording.label(),
        wording.summary() + ".",
        rows,
        Notes.of(wording.notices()));
  }

  private String placeOf(Lost function) {
    return function.path() == null
        ? ""
        : workspace.nameOf(function.path()) + (function.line() == 0 ? "" : ":" + function.line());
  }
}
