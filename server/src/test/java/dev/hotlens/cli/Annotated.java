package dev.hotlens.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.hotlens.fixtures.Fixtures;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JSON and the messages of an {@code annotate}. Lines go by "path:line". */
public record Annotated(JsonObject json, String messages) {
  /** One column of an expected/*.tsv file, by "path:line". */
  public static Map<String, String> expected(String table, int column) {
    return rows(table)
        .collect(
            Collectors.toMap(
                row -> row[0] + ":" + row[1], row -> row[column], (a, b) -> a, TreeMap::new));
  }

  public static Stream<String[]> rows(String table) {
    return new Sandbox(Fixtures.path("")).read(table).lines().map(row -> row.split("\t", -1));
  }

  public Map<String, String> counts() {
    return lines("count");
  }

  public Map<String, String> lines(String field) {
    return field("lines", field);
  }

  /** By the place of the declaration. */
  public Map<String, String> functions(String field) {
    return field("functions", field);
  }

  private Map<String, String> field(String list, String field) {
    Map<String, String> values = new TreeMap<>();
    for (JsonElement file : json.getAsJsonArray("files")) {
      String path = file.getAsJsonObject().get("path").getAsString();
      for (JsonElement element : file.getAsJsonObject().getAsJsonArray(list)) {
        JsonObject row = element.getAsJsonObject();
        if (row.has(field) && !Path.of(path).isAbsolute()) {
          values.putIfAbsent(path + ":" + row.get("line"), row.get(field).getAsString());
        }
      }
    }
    return values;
  }
}
