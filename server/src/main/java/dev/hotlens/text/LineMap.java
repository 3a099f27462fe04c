package dev.hotlens.text;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Carries the lines of a source text to a later one, function by function. Typing is followed as it
 * happens, at the cost of the edit; functions are paired anew only when one may have come or gone.
 * Lines are 1-based, and 0 is no line. Immutable.
 */
public final class LineMap {
  private final Path file;
  private final Document before;
  private final Supplier<FunctionOutline> outline;

  /** From {@code before} to the text that typing began with; null if they read alike. */
  private final @Nullable LinePairs pairs;

  private final LineDiff typed;

  private LineMap(
      Path file,
      Document before,
      Supplier<FunctionOutline> outline,
      @Nullable LinePairs pairs,
      LineDiff typed) {
    this.file = file;
    this.before = before;
    this.outline = outline;
    this.pairs = pairs;
    this.typed = typed;
  }

  /** The file's name only tells the language. */
  public static LineMap between(Path file, Document before, Document after) {
    return between(file, before, () -> FunctionOutline.of(file, before), after);
  }

  /** Asks for the {@code outline} of {@code before} only if the texts differ. */
  public static LineMap between(
      Path file, Document before, Supplier<FunctionOutline> outline, Document after) {
    LinePairs pairs =
        before.readsLike(after)
            ? null
            : new LinePairs(outline.get(), FunctionOutline.of(file, after));
    return new LineMap(file, before, outline, pairs, LineDiff.unchanged(after));
  }

  /** The map to a version that edits derived from {@link #after}. */
  public LineMap followedBy(Document next) {
    Document last = after();
    int head = next.sharedHead(last);
    int tail = next.sharedTail(last, Math.min(next.lineCount(), last.lineCount()) - head);
    List<String> went = last.lines(head + 1, last.lineCount() - head - tail);
    List<String> came = next.lines(head + 1, next.lineCount() - head - tail);
    return isTyping(went, came) && !restoresLine(head, next)
        ? new LineMap(file, before, outline, pairs, typed.followedBy(next))
        : between(file, before, outline, next);
  }

  public Document after() {
    return typed.after();
  }

  /** Where an old line stands now, be it untouched, edited or moved. */
  public int newLine(int oldLine) {
    return typed.newLine(pairs == null ? oldLine : pairs.newLine(oldLine));
  }

  /** The inverse of {@link #newLine}. */
  public int oldLine(int newLine) {
    int line = typed.oldLine(newLine);
    return pairs == null ? line : pairs.oldLine(line);
  }

  /** Whether an old line was changed or deleted, or its function may have been replaced. */
  public boolean isEdited(int oldLine) {
    int line = newLine(oldLine);
    return line == 0
        || (pairs != null && pairs.isUnsure(oldLine))
        || !CodeText.same(before.line(oldLine), after().line(line));
  }

  /** Whether the edit stays in one place, and neither brings nor takes a whole function. */
  private boolean isTyping(List<String> went, List<String> came) {
    long fewer = Math.min(filled(went), filled(came));
    long more = Math.max(filled(went), filled(came));
    if (fewer > 1 || (pairs != null && pairs.lostFunctions() && opened(went) != opened(came))) {
      return false;
    }
    return (fewer == 1 && more <= 2) || (!hasFunction(went) && !hasFunction(came));
  }

  /** Whether the edit brings back, in its place, a line that was gone when typing began. */
  private boolean restoresLine(int above, Document next) {
    if (pairs == null) {
      return false;
    }
    int old = oldLine(above) + 1;
    return pairs.newLine(old) == 0
        && !before.line(old).isBlank()
        && CodeText.same(before.line(old), next.line(above + 1));
  }

  private boolean hasFunction(List<String> lines) {
    return !FunctionOutline.of(file, Document.ofLines(lines)).functions().isEmpty();
  }

  private static long filled(List<String> lines) {
    return lines.stream().filter(line -> !line.isBlank()).count();
  }

  /** How many more comments the lines open than close. An open one hides the functions below. */
  private static long opened(List<String> lines) {
    return lines.stream().filter(line -> line.contains("/*")).count()
        - lines.stream().filter(line -> line.contains("*/")).count();
  }
}
