package dev.hotlens.workspace.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Settings;
import dev.hotlens.text.CodeText;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks settings given as JSON. A mistake names its key and leaves only that key unset. */
public final class SettingsReader {
  /**
   * The settings that were understood, and the mistakes.
   *
   * @param written every key that was given, with its value as JSON
   */
  public record Result(Settings settings, List<Notice> notices, Map<String, String> written) {
    public static final Result NOTHING = new Result(Settings.NONE, List.of(), Map.of());
  }

  public static final String FILE_NAME = ".hotlens.json";

  private static final String PREFIX = "hotlens.";
  private static final Set<String> OF_VS_CODE = Set.of("heat", "java", "java.home", "java.options");

  /** Keys that are less alike than this are no slip of the finger. */
  private static final double MIN_SIMILARITY = 0.4;

  private final String sourceName;
  private final Map<String, JsonElement> unread = new LinkedHashMap<>();
  private final List<String> knownKeys = new ArrayList<>();
  private final List<Notice> notices = new ArrayList<>();

  private SettingsReader(String sourceName) {
    this.sourceName = sourceName;
  }

  /** Reads what the user gave in the editor or as flags. */
  public static Result parse(@Nullable JsonElement json, String sourceName) {
    return new SettingsReader(sourceName).read(json, true);
  }

  /** Reads a file that comes with the workspace, and so may not switch on running a program. */
  public static Result readFile(Path file) {
    try {
      JsonElement json = JsonParser.parseString(new String(Files.readAllBytes(file), UTF_8));
      return new SettingsReader(FILE_NAME).read(json, false);
    } catch (IOException e) {
      throw BadInputException.cannot("read", file.toString(), e);
    } catch (JsonParseException e) {
      Matcher place = Pattern.compile("line \\d+ column \\d+").matcher(e.toString());
      throw new BadInputException(
          Notice.error("workspace.notJson")
              .with("file", file)
              .with("source", FILE_NAME)
              .with("place", place.find() ? " at " + place.group() : ""),
          e);
    }
  }

  private Result read(@Nullable JsonElement json, boolean fromUser) {
    if (json instanceof JsonObject object) {
      collect(object.get("hotlens") instanceof JsonObject wrapped ? wrapped : object);
    } else if (json != null && !json.isJsonNull()) {
      notices.add(Notice.error("workspace.notAnObject").with("source", sourceName));
    }
    Map<String, String> written = new LinkedHashMap<>();
    unread.forEach((key, value) -> written.put(key, value.toString()));
    var settings =
        new Settings(
            strings("profiles"),
            strings("binaries"),
            strings("baseline"),
            strings("debugPaths"),
            stringMap("pathMap"),
            string("revision"),
            cutoff("hotCutoff"),
            cutoff("coldCutoff"),
            percent("perfHotPercent"),
            string("perfEvent"),
            strings("perfProcesses"),
            strings("perfThreads"),
            whole("symbolListCutoff", 0, Long.MAX_VALUE),
            flag("sampleAccurate"),
            hints(),
            flag("lenses"),
            flag("reviewDiagnostics"),
            string("reviewBase"),
            replay(fromUser),
            strings("baselineBinaries"),
            flag("compareWithPreviousRun"),
            strings("remarks"));
    unread.keySet().forEach(this::reportUnknown);
    return new Result(settings, List.copyOf(notices), written);
  }

  /** Flattens, so that keys copied from an editor's settings, "hotlens.hints.show", work too. */
  private void collect(JsonObject object) {
    for (Map.Entry<String, JsonElement> entry : object.entrySet()) {
      String key = entry.getKey();
      key = key.startsWith(PREFIX) ? key.substring(PREFIX.length()) : key;
      if (key.equals("hints") && entry.getValue() instanceof JsonObject hints) {
        hints.asMap().forEach((name, value) -> unread.put("hints." + name, value));
      } else if (!key.equals("$schema")) {
        unread.put(key, entry.getValue());
      }
    }
  }

  private @Nullable JsonElement take(String key) {
    knownKeys.add(key);
    JsonElement value = unread.remove(key);
    return value == null || value.isJsonNull() ? null : value;
  }

  private @Nullable String string(String key) {
    JsonElement value = take(key);
    if (value instanceof JsonPrimitive primitive && primitive.isString()) {
      return primitive.getAsString().isBlank() ? null : primitive.getAsString();
    }
    return refuse(key, value, "a string");
  }

  /** One value stands for a list of one, and a number, such as a process id, for its digits. */
  private @Nullable List<String> strings(String key) {
    JsonElement value = take(key);
    if (value == null) {
      return null;
    }
    List<String> strings = new ArrayList<>();
    for (JsonElement item : value.isJsonArray() ? value.getAsJsonArray() : List.of(value)) {
      if (!(item instanceof JsonPrimitive primitive)
          || !(primitive.isString() || (primitive.isNumber() && key.startsWith("perf")))) {
        return refuse(key, value, "a list of strings");
      }
      if (!primitive.getAsString().isBlank()) {
        strings.add(primitive.getAsString());
      }
    }
    return strings;
  }

  private @Nullable Map<String, String> stringMap(String key) {
    JsonElement value = take(key);
    // Lua has one empty table for lists and objects, and Neovim sends it as a list.
    if (value == null || (value.isJsonArray() && value.getAsJsonArray().isEmpty())) {
      return null;
    }
    if (!(value instanceof JsonObject object)) {
      return refuse(key, value, "an object such as {\"/ci/src\": \".\"}");
    }
    Map<String, String> map = new LinkedHashMap<>();
    for (Map.Entry<String, JsonElement> entry : object.entrySet()) {
      if (entry.getValue() instanceof JsonPrimitive target && target.isString()) {
        map.put(entry.getKey(), target.getAsString());
      } else {
        reportType(key + "." + entry.getKey(), entry.getValue(), "a string");
      }
    }
    return map;
  }

  private @Nullable Boolean flag(String key) {
    JsonElement value = take(key);
    if (value instanceof JsonPrimitive primitive && primitive.isBoolean()) {
      return primitive.getAsBoolean();
    }
    return refuse(key, value, "true or false");
  }

  private @Nullable Boolean replay(boolean fromUser) {
    Boolean replay = flag("replay");
    if (fromUser || replay == null || !replay) {
      return replay;
    }
    notices.add(about("replay", Notice.warning("workspace.replayIgnored")));
    return null;
  }

  private @Nullable Integer cutoff(String key) {
    Long millionths = whole(key, 1, 999_999);
    return millionths == null ? null : millionths.intValue();
  }

  private @Nullable Long whole(String key, long min, long max) {
    JsonElement value = take(key);
    BigDecimal number = number(value);
    if (number != null
        && number.compareTo(BigDecimal.valueOf(min)) >= 0
        && number.compareTo(BigDecimal.valueOf(max)) <= 0
        && number.stripTrailingZeros().scale() <= 0) {
      return number.longValue();
    }
    String range = max == Long.MAX_VALUE ? min + " or more" : "from " + min + " to " + max;
    return refuse(key, value, "a whole number, " + range);
  }

  private @Nullable Double percent(String key) {
    JsonElement value = take(key);
    BigDecimal number = number(value);
    if (number != null && number.signum() >= 0 && number.doubleValue() <= 100) {
      return number.doubleValue();
    }
    return refuse(key, value, "a number from 0 to 100");
  }

  private static @Nullable BigDecimal number(@Nullable JsonElement value) {
    try {
      return value instanceof JsonPrimitive p && p.isNumber() ? p.getAsBigDecimal() : null;
    } catch (NumberFormatException pastGsonsLimits) {
      return null;
    }
  }

  private Settings.@Nullable Hints hints() {
    JsonElement misshapen = take("hints");
    if (misshapen != null) {
      reportType("hints", misshapen, "an object such as {\"format\": \"exact\"}");
    }
    String format = choice("hints.format", Options.HintFormat.values());
    String show = choice("hints.show", Options.HintShow.values());
    return format == null && show == null ? null : new Settings.Hints(format, show);
  }

  private @Nullable String choice(String key, Enum<?>[] constants) {
    JsonElement value = take(key);
    if (value == null) {
      return null;
    }
    List<String> names =
        Arrays.stream(constants).map(constant -> constant.name().toLowerCase(Locale.ROOT)).toList();
    if (value.isJsonPrimitive() && names.contains(value.getAsString())) {
      return value.getAsString();
    }
    return refuse(key, value, "one of " + String.join(", ", names));
  }

  @SuppressWarnings("TypeParameterUnusedInFormals") // It returns nothing but null.
  private <T> @Nullable T refuse(String key, @Nullable JsonElement value, String expected) {
    if (value != null) {
      reportType(key, value, expected);
    }
    return null;
  }

  private void reportType(String key, JsonElement value, String expected) {
    String found =
        value.isJsonArray() ? "this list" : value.isJsonObject() ? "an object" : value.toString();
    notices.add(
        about(key, Notice.error("workspace.badValue"))
            .with("found", found)
            .with("expected", expected));
  }

  private void reportUnknown(String key) {
    String nearest =
        knownKeys.stream()
            .max(Comparator.comparingDouble(known -> CodeText.similarity(fold(known), fold(key))))
            .orElseThrow();
    if (OF_VS_CODE.contains(key)) {
      notices.add(about(key, Notice.warning("workspace.settingOfVsCode")));
    } else if (CodeText.similarity(fold(nearest), fold(key)) < MIN_SIMILARITY) {
      notices.add(about(key, Notice.warning("workspace.unknownSetting")));
    } else {
      notices.add(about(key, Notice.warning("workspace.misspeltSetting")).with("nearest", nearest));
    }
  }

  private static String fold(String key) {
    return key.toLowerCase(Locale.ROOT);
  }

  private Notice about(String key, Notice notice) {
    return notice.with("source", sourceName).with("setting", key);
  }
}
