package dev.hotlens.lsp.session;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Settings;
import dev.hotlens.workspace.settings.SettingsReader;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the editor says about one folder's settings. Later layers win. Safe for any thread. */
public final class SettingsLayers {
  private final SettingsReader.Result initial;
  private SettingsReader.Result configured = SettingsReader.Result.NOTHING;
  private final JsonObject selected = new JsonObject();

  SettingsLayers(@Nullable JsonElement initializationOptions) {
    initial = SettingsReader.parse(section(initializationOptions), "initializationOptions");
  }

  /** A change of a setting ends the selection that stood in for it. */
  public synchronized void configure(@Nullable JsonElement json) {
    SettingsReader.Result next = SettingsReader.parse(section(json), "the editor's settings");
    Map<String, Function<Settings, @Nullable Object>> selectable =
        Map.of(
            "profiles",
            Settings::profiles,
            "binaries",
            Settings::binaries,
            "baseline",
            Settings::baseline);
    selectable.forEach(
        (key, value) -> {
          if (!Objects.equals(value.apply(configured.settings()), value.apply(next.settings()))) {
            selected.remove(key);
          }
        });
    configured = next;
  }

  public synchronized void select(String key, List<String> files) {
    var array = new JsonArray();
    files.forEach(array::add);
    selected.add(key, array);
  }

  synchronized void mapPaths(Map<String, String> entries) {
    JsonObject map =
        selected.get("pathMap") instanceof JsonObject earlier ? earlier : new JsonObject();
    entries.forEach(map::addProperty);
    selected.add("pathMap", map);
  }

  synchronized JsonObject selection() {
    return selected.deepCopy();
  }

  synchronized void restore(JsonObject selection) {
    selection.asMap().forEach(selected.asMap()::putIfAbsent);
  }

  /** Whether the editor gives this key, so that the settings file does not decide it. */
  synchronized boolean gives(String key) {
    return configured.written().containsKey(key) || initial.written().containsKey(key);
  }

  public synchronized Settings settings() {
    return initial
        .settings()
        .overriddenBy(configured.settings())
        .overriddenBy(SettingsReader.parse(selected, "the selection").settings());
  }

  public synchronized List<Notice> notices() {
    return Stream.concat(initial.notices().stream(), configured.notices().stream()).toList();
  }

  /** Editors differ in whether they send the section, or an object that holds it. */
  private static @Nullable JsonElement section(@Nullable JsonElement json) {
    if (json instanceof JsonArray list && list.isEmpty()) {
      return null; // Lua's empty table
    }
    return json instanceof JsonObject object && object.has("hotlens")
        ? object.get("hotlens")
        : json;
  }
}
