package dev.hotlens.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.hotlens.protocol.Settings;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.settings.SettingsReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A flag for each setting that decides what the counts are. */
final class SettingFlags {
  @Option(
      names = "--debug-path",
      paramLabel = "FOLDER",
      description = "Where separate debug files are.")
  List<String> debugPaths = new ArrayList<>();

  @Option(
      names = "--path-map",
      paramLabel = "RECORDED=LOCAL",
      description = "Where a recorded folder is here.")
  Map<String, String> pathMap = new LinkedHashMap<>();

  @Option(names = "--revision", description = "The commit that was profiled.")
  @Nullable String revision;

  @Mixin CutoffFlags cutoffs = new CutoffFlags();

  @Option(
      names = "--perf-hot-percent",
      paramLabel = "P",
      description = "The share of samples from which code is hot (default: 1).")
  @Nullable Double perfHotPercent;

  @Option(
      names = {"--perf-event", "--event"},
      paramLabel = "NAME",
      description = "The event of a recording, or the sample type of a pprof profile, to show.")
  @Nullable String perfEvent;

  @Option(
      names = {"--perf-process", "--pid"},
      paramLabel = "ID|NAME",
      description = "Only this process's samples.")
  List<String> perfProcesses = new ArrayList<>();

  @Option(
      names = {"--perf-thread", "--tid"},
      paramLabel = "ID|NAME",
      description = "Only this thread's samples.")
  List<String> perfThreads = new ArrayList<>();

  @Option(
      names = "--symbol-list-cutoff",
      paramLabel = "N",
      description = "Use only the first N names of the symbol list.")
  @Nullable Long symbolListCutoff;

  @Option(names = "--sample-accurate", description = "A function without samples is cold.")
  @Nullable Boolean sampleAccurate;

  /** Checked as any other source of settings is. */
  Settings settings(UnaryOperator<String> path) {
    var json = new JsonObject();
    json.add("debugPaths", array(debugPaths.stream().map(path).toList()));
    json.add("perfProcesses", array(perfProcesses));
    json.add("perfThreads", array(perfThreads));
    var map = new JsonObject();
    pathMap.forEach(map::addProperty);
    json.add("pathMap", map);
    json.addProperty("revision", revision);

    json.addProperty("perfHotPercent", perfHotPercent);
    json.addProperty("perfEvent", perfEvent);
    json.addProperty("symbolListCutoff", symbolListCutoff);
    json.addProperty("sampleAccurate", sampleAccurate);
    return checked(json).overriddenBy(cutoffs.settings());
  }

  static Settings checked(JsonObject json) {
    SettingsReader.Result read = SettingsReader.parse(json, "the flags");
    if (!read.notices().isEmpty()) {
      throw new UsageException(FrontEnd.COMMAND_LINE.text(read.notices().get(0)));
    }
    return read.settings();
  }

  static JsonArray array(List<String> strings) {
    var array = new JsonArray();
    strings.forEach(array::add);
    return array;
  }
}
