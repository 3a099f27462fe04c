package dev.hotlens.analysis.review;

import static java.util.stream.Collectors.groupingBy;

import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.Document;
import dev.hotlens.text.LineDiff;
import dev.hotlens.text.syntax.Definition;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Syntax;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The lines of a file whose code changed: not its comments, its layout or the order of its
 * functions.
 */
final class CodeDiff {
  /** A hunk, with its lines that hold changed code. */
  record Edit(LineDiff.Hunk hunk, List<Integer> removed, List<Integer> added) {}

  private final Syntax before;
  private final Syntax after;
  private final LineDiff diff;

  CodeDiff(Syntax before, Syntax after) {
    this.before = before;
    this.after = after;
    diff = LineDiff.between(withoutComments(before), withoutComments(after));
  }

  boolean isSameCode() {
    return before.code(1, before.lineCount()).equals(after.code(1, after.lineCount()));
  }

  List<Edit> edits() {
    List<Edit> edits = new ArrayList<>();
    if (isSameCode()) {
      return edits;
    }
    Map<String, List<Node>> oldFunctions = functionsByCode(before);
    Map<String, List<Node>> newFunctions = functionsByCode(after);
    BitSet keptBefore = linesOfKept(oldFunctions, newFunctions);
    BitSet keptAfter = linesOfKept(newFunctions, oldFunctions);
    for (LineDiff.Hunk hunk : diff.hunks()) {
      List<Integer> removed = codeLines(before, hunk.oldStart(), hunk.oldCount(), keptBefore);
      List<Integer> added = codeLines(after, hunk.newStart(), hunk.newCount(), keptAfter);
      if (!joined(before, removed).equals(joined(after, added))) {
        edits.add(new Edit(hunk, removed, added));
      }
    }
    return edits;
  }

  /** Where an old line stands now; 0 if it is gone. */
  int newLine(int oldLine) {
    return diff.newLine(oldLine);
  }

  /** Where a line stood; 0 if it is new. */
  int oldLine(int newLine) {
    return diff.oldLine(newLine);
  }

  private static Map<String, List<Node>> functionsByCode(Syntax syntax) {
    return syntax.functions().stream()
        .collect(
            groupingBy(
                function ->
                    function.parent().head()
                        + IndirectHeat.identity(
                            syntax,
                            new Definition.Lines(function.firstLine(), function.lastLine()))));
  }

  private static BitSet linesOfKept(Map<String, List<Node>> own, Map<String, List<Node>> other) {
    var lines = new BitSet();
    own.forEach(
        (code, functions) -> {
          if (other.getOrDefault(code, List.of()).size() == functions.size()) {
            functions.forEach(function -> lines.set(function.firstLine(), function.lastLine() + 1));
          }
        });
    return lines;
  }

  private static List<Integer> codeLines(Syntax syntax, int start, int count, BitSet kept) {
    return IntStream.range(start, start + count)
        .filter(line -> !syntax.code(line).isEmpty() && !kept.get(line))
        .boxed()
        .toList();
  }

  private static String joined(Syntax syntax, List<Integer> lines) {
    return CodeScanner.joined(lines.stream().map(syntax::code).toList());
  }

  /** With the same line numbers. Indentation stays, since it guides the diff. */
  private static Document withoutComments(Syntax syntax) {
    var text = new StringBuilder();
    for (int line = 1; line <= syntax.lineCount(); line++) {
      String raw = syntax.document().line(line);
      text.append(line == 1 ? "" : "\n");
      text.append(raw, 0, raw.length() - raw.stripLeading().length()).append(syntax.code(line));
    }
    return Document.of(text.toString());
  }
}
