package dev.hotlens.report.review;

import static java.util.stream.Collectors.joining;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.heat.Heat;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of finding. Their ids are stable, since code scanning tracks alerts by them. */
enum SarifRule {
  HOT(
      "hot-change",
      "warning",
      "The change touches hot code.",
      "The profile shows that the changed lines, or lines that use a name which they define, are among those where the program does most of its work.",
      "Measure the change before you merge it: record a run before and after, and compare the two with hotlens compare. If the build uses this profile for optimization, check it with hotlens drift."),
  WARM(
      "warm-change",
      "note",
      "The change touches warm code.",
      "The profile shows that the changed lines run, but are not among those where the program does most of its work.",
      "Check that the change adds no costly call, since that could make these lines hot."),
  UNKNOWN(
      "unknown-change",
      "note",
      "The profile has no data on the changed code.",
      "The profile covers this file, but says nothing of the changed lines or of the code around them. That is no proof that they are cold.",
      "If this code may run often, record a workload that reaches it and review again."),
  GAP(
      "unread-change",
      "error",
      "The change could not be judged.",
      "The changed source could not be read, or the profile could not be placed on it. A gate fails, so that nothing passes unread.",
      "The message names the cause and the fix. Most often the clone is shallow or partial, a submodule is not checked out, or the profile is of another build.");

  final String id;
  private final String level;
  private final String summary;
  private final String description;
  private final String help;

  SarifRule(String id, String level, String summary, String description, String help) {
    this.id = id;
    this.level = level;
    this.summary = summary;
    this.description = description;
    this.help = help;
  }

  /** Null for cold code, which is no finding. */
  static @Nullable SarifRule of(Heat heat) {
    return switch (heat) {
      case HOT -> HOT;
      case WARM -> WARM;
      case UNKNOWN -> UNKNOWN;
      case COLD -> null;
    };
  }

  void describe(JsonWriter json) throws IOException {
    String name =
        Stream.of(id.split("-", -1))
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(joining());
    json.beginObject().name("id").value(id).name("name").value(name);
    json.name("shortDescription").beginObject().name("text").value(summary).endObject();
    json.name("fullDescription").beginObject().name("text").value(description).endObject();
    json.name("help").beginObject().name("text").value(help);
    json.name("markdown")
        .value(description + "\n\n" + help.replaceAll("hotlens \\w+", "`$0`"))
        .endObject();
    json.name("defaultConfiguration").beginObject().name("level").value(level).endObject();
    json.name("properties").beginObject().name("tags").beginArray().value("performance").endArray();
    json.endObject().endObject();
  }

  /** The first fields of a result. */
  void refer(JsonWriter json) throws IOException {
    json.name("ruleId")
        .value(id)
        .name("ruleIndex")
        .value(List.of(values()).indexOf(this))
        .name("level")
        .value(level);
  }
}
