package dev.hotlens.workspace.locate;

import dev.hotlens.heat.Replayer;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.FunctionPairs;
import dev.hotlens.text.FunctionSpan;
import dev.hotlens.text.syntax.Syntax;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Takes the lines of the file that a replay compiles to those that were profiled. The compiler
 * tells functions apart by the shape of their flow graphs alone, so it gives two branches that
 * changed places each other's counts. A function whose conditions were edited, or whose statements
 * were reordered, therefore gets none.
 */
final class ReplayedLines implements Replayer.CompiledText {
  /** A whole line that branches; of any other line, its jumps and braces. */
  private static final Pattern FLOW =
      Pattern.compile(
          "^.*(?:\\b(?:if|else|for|while|do|switch|case|default|goto|match|loop|try|catch)\\b|\\?|&&|\\|\\||=>|:$).*"
              + "|\\b(?:return|break|continue|throw)\\b|[{}]");

  private final TrackedFile onDisk;
  private final BitSet edited = new BitSet();

  ReplayedLines(TrackedFile onDisk) {
    this.onDisk = onDisk;
    FunctionOutline before = onDisk.file().profiledOutline();
    FunctionOutline now = FunctionOutline.of(onDisk.file().path(), onDisk.document());
    FunctionPairs pairs = FunctionPairs.of(before, now);
    for (FunctionSpan function : now.functions()) {
      FunctionSpan old = pairs.oldOf(function);
      // Where the old code is lost, the lines are stale already.
      boolean isLost = old != null && onDisk.isInDoubt(old.nameLine());
      if (old != null
          && !isLost
          && !before.body(old).equals(now.body(function))
          && !hasSameFlow(codeOf(before, old), codeOf(now, function))) {
        edited.set(function.firstLine(), function.lastLine() + 1);
      }
    }
  }

  @Override
  public int profiledLine(int line) {
    return edited.get(line) ? Replayer.EDITED : onDisk.profiledLine(line);
  }

  @Override
  public Map<Integer, Long> countsFrom(Map<Integer, Replayer.LineRuns> code) {
    return StatementCounts.of(new Syntax(onDisk.file().path(), onDisk.document()), code);
  }

  private static List<String> codeOf(FunctionOutline text, FunctionSpan function) {
    return IntStream.rangeClosed(function.bodyLine(), function.lastLine())
        .mapToObj(text::code)
        .filter(code -> !code.isEmpty())
        .toList();
  }

  /** A macro may hide a branch, so the lines that both have must be in the same order too. */
  private static boolean hasSameFlow(List<String> before, List<String> after) {
    return flowOf(before).equals(flowOf(after))
        && shared(before, after).equals(shared(after, before));
  }

  private static List<String> flowOf(List<String> lines) {
    return lines.stream()
        .flatMap(line -> FLOW.matcher(line).results())
        .map(MatchResult::group)
        .toList();
  }

  private static List<String> shared(List<String> lines, List<String> others) {
    return lines.stream().filter(new HashSet<>(others)::contains).toList();
  }
}
