package dev.hotlens.analysis.drift;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What {@code hotlens drift --format json} printed. */
record Drifted(JsonObject json, String err) {
  static Drifted in(Sandbox box, String flags) {
    Tools.Result result = box.run(("drift --format json --root ./ " + flags).strip());
    return new Drifted(JsonParser.parseString(result.out()).getAsJsonObject(), result.err());
  }

  double lostShare() {
    return json.get("lostShare").getAsDouble();
  }

  boolean isExact() {
    return json.get("accuracy").getAsString().equals("exact");
  }

  /** One field of each function, by its linkage name. */
  Map<String, String> each(String field) {
    Map<String, String> values = new TreeMap<>();
    for (JsonElement row : json.getAsJsonArray("functions")) {
      JsonObject function = row.getAsJsonObject();
      values.put(
          function.get("linkageName").getAsString(),
          function.has(field) ? function.get(field).getAsString() : "");
    }
    return values;
  }

  Set<String> inState(String state) {
    Map<String, String> states = each("state");
    states.values().removeIf(other -> !other.equals(state));
    return states.keySet();
  }
}
