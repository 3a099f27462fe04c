package dev.hotlens.analysis.remarks;

import dev.hotlens.remarks.Remark;
import dev.hotlens.remarks.Topic;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Remarks that say the same of one line: a header's duplicates, or a template's instantiations.
 *
 * @param remarks never empty; the first speaks for all
 * @param line on the text that they were made on
 * @param isInlined they name a library's line, which was inlined into this one
 */
public record Finding(
    List<Remark> remarks, int line, Weight weight, boolean isInlined, boolean ofOtherBuild) {
  /** gcc numbers its values anew in each copy of a loop. */
  private static final Pattern TEMPORARY = Pattern.compile("_\\d+\\b");

  public Remark remark() {
    return remarks.get(0);
  }

  public Remark.Header header() {
    return remark().header();
  }

  public Topic topic() {
    return header().topic();
  }

  /** 0 if not known. */
  public int column() {
    return isInlined ? 0 : header().column();
  }

  public @Nullable Cause cause() {
    return Cause.of(remark());
  }

  /** The analyses that explain it, each once. */
  public List<Remark> reasons() {
    Map<String, Remark> byMessage = new LinkedHashMap<>();
    remarks.forEach(
        each ->
            each.reasons()
                .forEach(
                    reason ->
                        byMessage.putIfAbsent(
                            TEMPORARY.matcher(reason.message()).replaceAll(""), reason)));
    return List.copyOf(byMessage.values());
  }

  /** Those that it was compiled into. */
  public List<String> functions() {
    return remarks.stream()
        .map(each -> each.header().function())
        .distinct()
        .map(Remark::readable)
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }
}
