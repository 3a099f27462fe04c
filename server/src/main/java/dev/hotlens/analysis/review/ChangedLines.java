package dev.hotlens.analysis.review;

import dev.hotlens.analysis.review.CodeDiff.Edit;
import dev.hotlens.heat.Heat;
import dev.hotlens.text.LineDiff;
import dev.hotlens.text.syntax.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives each line of an edit its heat: a removed line what it had, an added one what it will have.
 */
final class ChangedLines {
  record Line(boolean inHead, int number, CodeHeat heat) {}

  private static final Pattern OPTIMIZATION_WORD =
      Pattern.compile(
          "(?i)inline|optnone|optimi[sz]e|minsize|flatten|virtual|(^|_)(cold|hot|target)(_|$)|^always$|^never$");

  private final CountedSource base;
  private final CountedSource head;
  private final CodeDiff diff;
  private final EmptyMacros emptyMacros;

  ChangedLines(
      CountedSource base,
      CountedSource head,
      CodeDiff diff,
      List<Edit> edits,
      EmptyMacros emptyMacros) {
    this.emptyMacros = emptyMacros;
    this.base = base;
    this.head = head;
    this.diff = diff;
    for (Edit edit : edits) {
      edit.added().stream().filter(line -> wasMoved(line, edit)).forEach(head::markMoved);
    }
  }

  /** Empty if the edit only adds or drops braces that change nothing. */
  List<Line> of(Edit edit) {
    List<Integer> removed = apartFromBraces(base, edit.removed(), head, edit.added());
    List<Integer> added = apartFromBraces(head, edit.added(), base, edit.removed());
    List<Line> lines = new ArrayList<>();
    removed.forEach(
        line -> lines.add(new Line(false, line, ifItHasCode(base, line, ofRemoved(line)))));
    added.forEach(
        line -> lines.add(new Line(true, line, ifItHasCode(head, line, ofAdded(line, edit)))));
    if (lines.isEmpty()) {
      LineDiff.Hunk hunk = edit.hunk();
      IntStream.concat(
              IntStream.of(
                  codeLineFrom(hunk.newStart() - 1, -1),
                  codeLineFrom(hunk.newStart() + hunk.newCount(), 1)),
              edit.added().stream().mapToInt(line -> line))
          .filter(this::changedBlocks)
          .forEach(
              line ->
                  lines.add(
                      new Line(
                          true,
                          line,
                          base.heatAt(diff.oldLine(line))
                              .orHotter(head.flow().besideOthers(line)))));
    }
    return lines;
  }

  private CodeHeat ifItHasCode(CountedSource source, int line, CodeHeat heat) {
    boolean matters = heat.heat() == Heat.HOT || heat.heat() == Heat.WARM;
    return matters && emptyMacros.hide(source, line, "") ? CodeHeat.of(Heat.COLD) : heat;
  }

  private CodeHeat ofRemoved(int line) {
    Node node = base.syntax().nodeAt(line);
    int now = diff.newLine(line);
    Node successor = head.syntax().nodeAt(now);
    if (node.kind() == Node.Kind.ARM
        && now != 0
        && node.head().equals(successor.head())
        && !node.head().contains("\"")) {
      // The line's count is that of the condition, but only what follows the condition was changed.
      CodeHeat exits = successor.alwaysJumpsOut() ? base.flow().exitsBy(node) : null;
      if (exits != null && node.lastLine() == line && successor.firstLine() == now) {
        return exits;
      }
    }
    boolean isHead = node.kind() == Node.Kind.FUNCTION && successor.kind() == Node.Kind.FUNCTION;
    return base.heatAt(line).orHotter(isHead ? ofAttributes(node, successor) : CodeHeat.UNKNOWN);
  }

  private CodeHeat ofAdded(int line, Edit edit) {
    if (wasProfiledAfterTheChange(line)) {
      return head.heatAt(line);
    }
    Node node = head.syntax().nodeAt(line);
    Node old =
        node.kind() == Node.Kind.FUNCTION
            ? IndirectHeat.counterpartOf(node, new IndirectHeat.Sides(head, base, true))
            : null;
    CodeHeat attributes = old == null ? CodeHeat.UNKNOWN : ofAttributes(old, node);
    if (head.syntax().directives().sectionOpenedAt(line) != null) {
      return head.heatAt(line);
    }
    int oldLine = diff.oldLine(line);
    boolean inPlace =
        isIn(edit, oldLine)
            && !base.syntax().isOnlyBrackets(oldLine)
            && base.syntax().nodeAt(oldLine).kind() == node.kind()
            && !emptyMacros.hide(base, oldLine, "");
    return inPlace || head.syntax().code(line).startsWith("#endif")
        ? attributes
        : attributes.orHotter(head.estimate(line));
  }

  /** Attributes such as optnone or noinline bear on all of a function. */
  private CodeHeat ofAttributes(Node before, Node after) {
    List<String> old = base.syntax().headOutsideParameters(before);
    List<String> now = head.syntax().headOutsideParameters(after);
    boolean differ =
        Stream.concat(old.stream(), now.stream())
            .anyMatch(
                word ->
                    old.contains(word) != now.contains(word)
                        && OPTIMIZATION_WORD.matcher(word).find());
    return differ ? base.functionHeat(before.firstLine()) : CodeHeat.UNKNOWN;
  }

  private boolean wasProfiledAfterTheChange(int line) {
    int profiled = head.profiledLine(line);
    return head.hasUnedited(profiled) && !base.hasUnedited(profiled);
  }

  /** Whether the line's count was taken somewhere else than where this edit puts it. */
  private boolean wasMoved(int line, Edit edit) {
    int profiled = head.profiledLine(line);
    return profiled != 0 && base.hasUnedited(profiled) && !isIn(edit, base.currentLine(profiled));
  }

  private static boolean isIn(Edit edit, int oldLine) {
    return oldLine >= edit.hunk().oldStart()
        && oldLine < edit.hunk().oldStart() + edit.hunk().oldCount();
  }

  /**
   * Whether a brace that was added or moved took an untouched line into or out of a loop or an arm.
   */
  private boolean changedBlocks(int line) {
    if (line < 1
        || line > head.syntax().lineCount()
        || diff.oldLine(line) == 0
        || head.syntax().isOnlyBrackets(line)) {
      return false;
    }
    Node now = head.syntax().nodeAt(line);
    Node then = base.syntax().nodeAt(diff.oldLine(line));
    return Stream.of(Node.Kind.LOOP, Node.Kind.ARM)
        .anyMatch(kind -> now.depthIn(kind) != then.depthIn(kind));
  }

  private int codeLineFrom(int start, int step) {
    int line = start;
    while (line >= 1 && line <= head.syntax().lineCount() && head.syntax().isOnlyBrackets(line)) {
      line += step;
    }
    return line;
  }

  /**
   * Leaves out lines that are mere braces, or that the other side has but for braces. A function's
   * first brace stays, since it has the count of its calls.
   */
  private static List<Integer> apartFromBraces(
      CountedSource own, List<Integer> lines, CountedSource other, List<Integer> otherLines) {
    Map<String, String> others = new HashMap<>();
    otherLines.forEach(line -> others.put(withoutBraces(other, line), other.syntax().code(line)));
    return lines.stream()
        .filter(
            line -> {
              String bare = withoutBraces(own, line);
              String code = own.syntax().code(line);
              boolean onlyBracesDiffer =
                  bare.isEmpty() || !others.getOrDefault(bare, code).equals(code);
              Node node = own.syntax().nodeAt(line);
              boolean opensFunction =
                  node.kind() == Node.Kind.FUNCTION && node.bodyLine() == line && bare.isEmpty();
              return !onlyBracesDiffer
                  || opensFunction
                  || (!bare.isEmpty() && node.function() == null);
            })
        .toList();
  }

  /** Only those at the ends of the line go, since others may be in a literal or an initializer. */
  private static String withoutBraces(CountedSource source, int line) {
    String code = source.syntax().code(line);
    return code.substring(
        code.startsWith("}") ? 1 : 0, code.length() - (code.endsWith("{") ? 1 : 0));
  }
}
