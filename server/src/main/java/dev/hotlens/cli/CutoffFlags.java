package dev.hotlens.cli;

import com.google.gson.JsonObject;
import dev.hotlens.protocol.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where in the summary hot ends and cold begins. */
final class CutoffFlags {
  @Option(
      names = "--hot-cutoff",
      paramLabel = "N",
      description = "In millionths (default: 990000).")
  @Nullable Long hotCutoff;

  @Option(
      names = "--cold-cutoff",
      paramLabel = "N",
      description = "In millionths (default: 999999).")
  @Nullable Long coldCutoff;

  Settings settings() {
    var json = new JsonObject();
    json.addProperty("hotCutoff", hotCutoff);
    json.addProperty("coldCutoff", coldCutoff);
    return SettingFlags.checked(json);
  }
}
