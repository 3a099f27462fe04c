package dev.hotlens.report.annotate;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.Accuracy;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts.Mark;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.workspace.load.LoadedProfile;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/** What {@code annotate --format json} prints. What is unknown is left out, never 0. */
public final class AnnotateJson {
  private final JsonWriter json;
  private final HeatScale scale;

  private AnnotateJson(JsonWriter json, HeatScale scale) {
    this.json = json;
    this.scale = scale;
  }

  public static void write(
      WorkspaceView workspace, LoadedProfile profile, Iterable<AnnotatedFile> files, Writer out)
      throws IOException {
    var json = new JsonWriter(out);
    var report = new AnnotateJson(json, profile.scale());
    json.beginObject().name("profile");
    writeProfile(json, workspace, profile);
    json.name("files").beginArray();
    for (AnnotatedFile file : files) {
      json.beginObject().name("path").value(workspace.nameOf(file.path()));
      json.name("verified").value(file.file().verified()).name("lines").beginArray();
      for (AnnotatedLine line : file.lines()) {
        report.write(line);
      }
      json.endArray().name("functions").beginArray();
      for (AnnotatedFunction declared : file.functions()) {
        for (FunctionHeat function : declared.declaration().functions()) {
          report.write(function, declared);
        }
      }
      json.endArray().endObject();
    }
    json.endArray().endObject();
    out.write('\n');
  }

  /** The {@code profile} object, which other reports share. */
  public static void writeProfile(JsonWriter json, WorkspaceView workspace, LoadedProfile profile)
      throws IOException {
    ProfileInfo info = profile.info();
    var report = new AnnotateJson(json, profile.scale());
    json.beginObject().name("kind").value(info.kind().id());
    json.name("unit")
        .value(info.measure().unit().id())
        .name("accuracy")
        .value(info.measure().accuracy().id());
    report.count("hotThreshold", profile.scale().hotThreshold());
    if (!info.measure().hasTotals()) {
      report.count("coldThreshold", profile.scale().coldThreshold());
    }
    report.count("total", info.total());
    report.paths("files", workspace, profile.paths());
    report.paths("binaries", workspace, profile.binaries());
    json.endObject();
  }

  private void write(AnnotatedLine line) throws IOException {
    json.beginObject().name("line").value(line.number());
    count("count", line.count());
    if (scale.measure().hasTotals()) {
      count("total", line.total());
    }
    verdict(line.heat(), line.rank(), true);
    if (line.isApproximate()) {
      json.name("accuracy").value(Accuracy.APPROXIMATE.id());
    }
    flag("stale", line.stale());
    flag("macro", line.has(Mark.MACRO));
    flag("underflowed", line.has(Mark.UNDERFLOWED));
    flag("shared", line.has(Mark.SHARED));
    flag("folded", line.has(Mark.FOLDED));
    json.endObject();
  }

  private void write(FunctionHeat function, AnnotatedFunction declared) throws IOException {
    Evidence evidence = function.evidence();
    json.beginObject().name("name").value(function.name());
    json.name("linkageName").value(function.linkageName()).name("line").value(declared.line());
    if (evidence == Evidence.COUNTED || evidence == Evidence.PRESUMED_COLD) {
      count("count", function.count());
      if (scale.measure().hasTotals()) {
        count("total", function.total());
      } else {
        count("maxCount", function.maxCount());
      }
    }
    if (function.calls().isPresent()) {
      count("calls", function.calls().getAsLong());
    }
    long rank = scale.rank(function);
    verdict(scale.heat(evidence, rank), rank, evidence == Evidence.COUNTED);
    flag("stale", declared.stale() || evidence == Evidence.MISMATCHED);
    flag("supplemented", evidence == Evidence.MARKED_HOT || evidence == Evidence.MARKED_WARM);
    flag("underflowed", evidence == Evidence.UNDERFLOWED);
    flag("shared", function.sharesRecord());
    flag("folded", function.isFolded());
    json.endObject();
  }

  private void verdict(Heat heat, long rank, boolean counted) throws IOException {
    json.name("heat").value(heat.id());
    if (!counted || heat == Heat.UNKNOWN) {
      return;
    }
    OptionalDouble top = scale.topPercent(rank);
    if (top.isPresent()) {
      json.name("topPercent").jsonValue(Numbers.plain(top.getAsDouble()));
    } else if (scale.measure().hasTotals()) {
      json.name("share").value(scale.share(rank));
    }
  }

  private void paths(String name, WorkspaceView workspace, List<Path> paths) throws IOException {
    json.name(name).beginArray();
    for (Path path : paths) {
      json.value(workspace.nameOf(path));
    }
    json.endArray();
  }

  private void count(String name, long count) throws IOException {
    json.name(name).jsonValue(Long.toUnsignedString(count));
  }

  private void flag(String name, boolean set) throws IOException {
    if (set) {
      json.name(name).value(true);
    }
  }
}
