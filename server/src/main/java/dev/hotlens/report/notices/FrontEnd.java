package dev.hotlens.report.notices;

import static java.util.Objects.requireNonNull;

import dev.hotlens.io.Notice;
import dev.hotlens.report.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Words notices for one front end. The code "area.key" is looked up in {@code area.properties}:
 * {@code key} is the message and {@code key.fix} the fix, and the editor prefers {@code key.editor}
 * and {@code key.fix.editor}. In them, {name} is a field. A field that is a notice gives its
 * message, and {name.fix} its fix; a list of notices gives each message in brackets.
 */
public enum FrontEnd {
  COMMAND_LINE(""),
  EDITOR(".editor");

  private static final Map<String, Properties> AREAS = new ConcurrentHashMap<>();
  private static final Pattern FIELD = Pattern.compile("\\{(\\w+)(\\.fix)?}");

  private final String suffix;

  FrontEnd(String suffix) {
    this.suffix = suffix;
  }

  /** The message and the fix, as sentences. */
  public String text(Notice notice) {
    String fix = fix(notice);
    return message(notice) + (fix == null ? "." : ". " + fix + ".");
  }

  /** What is the matter, with no final full stop. */
  public String message(Notice notice) {
    return fill(requireNonNull(template(notice.code()), notice.code()), notice);
  }

  /** What mends it, with no final full stop; null if nothing does. */
  public @Nullable String fix(Notice notice) {
    String template = template(notice.code() + ".fix");
    String fix = template == null ? "" : fill(template, notice);
    return fix.isEmpty() ? null : fix;
  }

  private @Nullable String template(String code) {
    int dot = code.indexOf('.');
    Properties area = AREAS.computeIfAbsent(code.substring(0, dot), FrontEnd::load);
    String key = code.substring(dot + 1);
    return area.getProperty(key + suffix, area.getProperty(key));
  }

  private String fill(String template, Notice notice) {
    return FIELD
        .matcher(template)
        .replaceAll(
            field -> {
              Object value = requireNonNull(notice.fields().get(field.group(1)), field.group());
              return Matcher.quoteReplacement(word(value, field.group(2) != null));
            });
  }

  private String word(Object value, boolean wantsFix) {
    if (value instanceof Notice cause) {
      return wantsFix ? Objects.toString(fix(cause), "") : message(cause);
    }
    return value instanceof List<?> causes
        ? causes.stream()
            .map(each -> " (" + word(each, wantsFix) + ")")
            .collect(Collectors.joining())
        : value.toString();
  }

  private static Properties load(String area) {
    var wording = new Properties();
    try {
      wording.load(new StringReader(Resources.text("notices/" + area + ".properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return wording;
  }
}
