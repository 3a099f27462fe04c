package dev.hotlens.analysis.remarks;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.text.Document;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Syntax;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the loops of a text. It parses only the functions that it is asked about. */
final class Loops {
  /**
   * A loop that holds a line.
   *
   * @param bodyLine where its head ends
   * @param ownLines those that are in no inner loop
   */
  record Loop(int firstLine, int bodyLine, BitSet ownLines) {}

  private final AnnotatedFile file;
  private final TreeSet<Integer> starts = new TreeSet<>();
  private final Map<Integer, Syntax> parsed = new HashMap<>();

  Loops(AnnotatedFile file) {
    this.file = file;
    starts.add(1);
    int end = 0;
    for (AnnotatedFunction function : file.functions()) {
      // A lambda is parsed with the function around it.
      if (function.line() > end) {
        starts.add(function.line());
      }
      end = Math.max(end, file.endOf(function));
    }
  }

  /** The first line of the function that holds the line. */
  int startOf(int line) {
    return requireNonNullElse(starts.floor(line), 1);
  }

  /** The last line before the next function. */
  int endOf(int line) {
    return requireNonNullElse(starts.higher(line), file.document().lineCount() + 1) - 1;
  }

  /** The innermost one; null if there is none. */
  @Nullable Loop around(int line) {
    if (line < 1 || line > file.document().lineCount()) {
      return null;
    }
    int above = startOf(line) - 1;
    Syntax syntax = parsed.computeIfAbsent(above, key -> parse(above + 1, endOf(line)));
    Node node = syntax.nodeAt(line - above);
    Node loop = node.outwards().filter(Loops::isLoop).findFirst().orElse(null);
    if (loop == null) {
      return null;
    }
    var lines = new BitSet();
    lines.set(above + loop.firstLine(), above + loop.lastLine() + 1);
    clearInnerLoops(loop, lines, above);
    lines.set(line);
    return new Loop(above + loop.firstLine(), above + loop.bodyLine(), lines);
  }

  private Syntax parse(int first, int last) {
    List<String> lines =
        IntStream.rangeClosed(first, last).mapToObj(file.document()::line).toList();
    return new Syntax(file.path(), Document.ofLines(lines));
  }

  private static void clearInnerLoops(Node node, BitSet lines, int above) {
    for (Node child : node.children()) {
      if (child.kind() == Node.Kind.LOOP) {
        lines.clear(above + child.firstLine(), above + child.lastLine() + 1);
      } else {
        clearInnerLoops(child, lines, above);
      }
    }
  }

  private static boolean isLoop(Node node) {
    return node.kind() == Node.Kind.LOOP || node.kind() == Node.Kind.MACRO_BLOCK;
  }
}
