package dev.hotlens.io;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user should know, as data: {@code report.notices} has the words for each code,
 * and each front end its own fix.
 *
 * @param code such as "perf.lostRecords": an area, and a key in that area's wording
 * @param fields what the wording names in braces: text, numbers, paths, or the notices that caused
 *     this one
 */
public record Notice(Severity severity, String code, Map<String, Object> fields) {
  public enum Severity {
    INFO,
    WARNING,
    ERROR
  }

  public static Notice info(String code) {
    return new Notice(Severity.INFO, code, Map.of());
  }

  public static Notice warning(String code) {
    return new Notice(Severity.WARNING, code, Map.of());
  }

  public static Notice error(String code) {
    return new Notice(Severity.ERROR, code, Map.of());
  }

  /** For a front end, to show a sentence that is already worded. It has no final full stop. */
  public static Notice plain(String text) {
    return info("io.plain").with("text", text);
  }

  public Notice with(String field, Object value) {
    Map<String, Object> more = new HashMap<>(fields);
    more.put(field, value);
    return new Notice(severity, code, Map.copyOf(more));
  }

  /** A field of the first few names, and an ellipsis if there are more. */
  public Notice withFirst(String field, List<String> names) {
    int most = 3;
    String first = String.join(", ", names.subList(0, Math.min(most, names.size())));
    return with(field, names.size() > most ? first + ", …" : first);
  }

  /** For a failure that the job can go on without. */
  public Notice asWarning() {
    return new Notice(Severity.WARNING, code, fields);
  }

  /** Rewrites the text and paths in the fields, in those of its causes too. */
  public Notice mapFields(UnaryOperator<String> rewrite) {
    Map<String, Object> mapped = new HashMap<>();
    fields.forEach((name, value) -> mapped.put(name, map(value, rewrite)));
    return new Notice(severity, code, Map.copyOf(mapped));
  }

  private static Object map(Object value, UnaryOperator<String> rewrite) {
    if (value instanceof Notice cause) {
      return cause.mapFields(rewrite);
    }
    return value instanceof List<?> causes
        ? causes.stream().map(each -> map(each, rewrite)).toList()
        : rewrite.apply(value.toString());
  }

  // A record's own equals and hashCode are linked at run time, which costs start-up time.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Notice notice
        && severity == notice.severity
        && code.equals(notice.code)
        && fields.equals(notice.fields);
  }

  @Override
  public int hashCode() {
    return code.hashCode() * 31 + fields.hashCode();
  }
}
