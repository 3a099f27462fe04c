package dev.hotlens.heat.perf;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.profile.perf.RecordingBuilder;
import java.util.Map;
import java.util.TreeMap;

/** What {@code hotlens top} says of a recording: samples by symbol, and its messages. */
record Ranking(Map<String, Long> self, Map<String, Long> total, String messages) {
  static Ranking of(Sandbox box, RecordingBuilder recording) {
    box.write("perf.data", recording.bytes());
    return of(box, "--profile perf.data");
  }

  static Ranking of(Sandbox box, String flags) {
    Tools.Result result = box.run("top --by total --format json --root ./ " + flags);
    var ranking = new Ranking(new TreeMap<>(), new TreeMap<>(), result.err());
    for (JsonElement element :
        JsonParser.parseString(result.out()).getAsJsonObject().getAsJsonArray("functions")) {
      JsonObject function = element.getAsJsonObject();
      String symbol = function.get("linkageName").getAsString();
      long self = function.get("count").getAsLong();
      if (self != 0) {
        ranking.self.merge(symbol, self, Long::sum);
      }
      ranking.total.merge(
          symbol, function.has("total") ? function.get("total").getAsLong() : self, Long::sum);
    }
    return ranking;
  }
}
