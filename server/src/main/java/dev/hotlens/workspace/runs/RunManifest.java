package dev.hotlens.workspace.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonWriter;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What {@code run.json} says of a kept run. File names are relative to the run's folder. Users
 * store these, so a later release must read every earlier {@link #VERSION}.
 *
 * @param fingerprint tells the profile from a later one that was written over it
 * @param command empty for a profile that Hotlens did not record
 * @param repeats the first is the profile itself, and has no file of its own
 * @param binaries the copy of the program and of each library, by its path from the profile's
 *     folder
 * @param texts the same for each source file
 */
public record RunManifest(
    String fingerprint,
    List<String> command,
    List<Repeat> repeats,
    Map<String, String> binaries,
    Map<String, String> texts) {
  static final String FILE_NAME = "run.json";
  static final int VERSION = 1;

  /**
   * One time that the command ran.
   *
   * @param status its exit status
   * @param elapsed seconds from its start to its end, if known
   */
  public record Repeat(@Nullable String file, int status, @Nullable Double elapsed) {}

  static RunManifest read(Path file) {
    String text = new String(LocalFiles.read(file), UTF_8);
    try {
      JsonObject json = JsonParser.parseString(text).getAsJsonObject();
      if (part(json, "version").getAsInt() > VERSION) {
        throw new BadInputException(Notice.error("record.newerRun").with("file", file));
      }
      List<Repeat> repeats = new ArrayList<>();
      for (JsonElement each : part(json, "repeats").getAsJsonArray()) {
        JsonObject repeat = each.getAsJsonObject();
        repeats.add(
            new Repeat(
                repeats.isEmpty() ? null : part(repeat, "file").getAsString(),
                part(repeat, "status").getAsInt(),
                repeat.has("elapsed") ? repeat.get("elapsed").getAsDouble() : null));
      }

      return new RunManifest(
          part(json, "fingerprint").getAsString(),
          strings(json, "command"),
          repeats,
          copies(json, "binaries"),
          copies(json, "texts"));
    } catch (JsonParseException
        | IllegalStateException
        | UnsupportedOperationException
        | NumberFormatException e) {
      throw new BadInputException(Notice.error("record.damagedRun").with("file", file), e);
    }
  }

  void write(OutputStream out) throws IOException {
    var json = new JsonWriter(new OutputStreamWriter(out, UTF_8));
    json.setIndent("  ");
    json.setSerializeNulls(false);
    json.beginObject().name("version").value(VERSION).name("fingerprint").value(fingerprint);
    json.name("command").beginArray();
    for (String word : command) {
      json.value(word);
    }
    json.endArray();
    json.name("repeats").beginArray();
    for (Repeat repeat : repeats) {
      json.beginObject().name("file").value(repeat.file).name("status").value(repeat.status);
      json.name("elapsed").value(repeat.elapsed).endObject();
    }
    write(json.endArray().name("binaries"), binaries);
    write(json.name("texts"), texts);
    json.endObject().flush();
  }

  private static void write(JsonWriter json, Map<String, String> copies) throws IOException {
    json.beginObject();
    for (Map.Entry<String, String> copy : copies.entrySet()) {
      json.name(copy.getKey()).value(copy.getValue());
    }
    json.endObject();
  }

  private static Map<String, String> copies(JsonObject json, String key) {
    Map<String, String> copies = new TreeMap<>();
    part(json, key)
        .getAsJsonObject()
        .asMap()
        .forEach((path, copy) -> copies.put(path, copy.getAsString()));
    return copies;
  }

  private static List<String> strings(JsonObject json, String key) {
    return part(json, key).getAsJsonArray().asList().stream()
        .map(JsonElement::getAsString)
        .toList();
  }

  private static JsonElement part(JsonObject json, String key) {
    if (!json.has(key)) {
      throw new JsonParseException(key + " is missing");
    }
    return json.get(key);
  }
}
