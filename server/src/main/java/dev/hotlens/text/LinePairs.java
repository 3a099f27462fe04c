package dev.hotlens.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The lines of two whole texts, paired inside each pair of functions and then among the lines
 * outside all functions. Lines are 1-based, and 0 is no line.
 */
final class LinePairs {
  private final Document before;
  private final Document after;
  private final int[] newLines;
  private final int[] oldLines;
  private final BitSet unsure = new BitSet();
  private final boolean lostFunctions;

  LinePairs(FunctionOutline old, FunctionOutline now) {
    before = old.text();
    after = now.text();
    newLines = new int[before.lineCount() + 1];
    oldLines = new int[after.lineCount() + 1];
    FunctionPairs functions = FunctionPairs.of(old, now);
    for (FunctionPairs.Pair pair : functions.pairs()) {
      align(old, linesOf(pair.before()), now, linesOf(pair.after()));
      if (!pair.sure()) {
        unsure.set(pair.before().firstLine(), pair.before().lastLine() + 1);
      }
    }
    align(old, linesOutside(old), now, linesOutside(now));
    lostFunctions = !functions.gone().isEmpty();
  }

  int newLine(int oldLine) {
    return oldLine < 1 || oldLine >= newLines.length ? 0 : newLines[oldLine];
  }

  int oldLine(int newLine) {
    return newLine < 1 || newLine >= oldLines.length ? 0 : oldLines[newLine];
  }

  /** Whether the line's function may be another one now. */
  boolean isUnsure(int oldLine) {
    return unsure.get(oldLine);
  }

  boolean lostFunctions() {
    return lostFunctions;
  }

  private static int[] linesOf(FunctionSpan function) {
    return IntStream.rangeClosed(function.firstLine(), function.lastLine()).toArray();
  }

  private static int[] linesOutside(FunctionOutline text) {
    var inside = new BitSet();
    text.functions().forEach(function -> inside.set(function.firstLine(), function.lastLine() + 1));
    return IntStream.rangeClosed(1, text.text().lineCount())
        .filter(line -> !inside.get(line))
        .toArray();
  }

  private void align(FunctionOutline old, int[] from, FunctionOutline now, int[] to) {
    if (from.length == 0 || to.length == 0) {
      return;
    }
    int[] partners = IntStream.rangeClosed(0, from.length).toArray();
    Document oldPart = part(before, from);
    Document newPart = part(after, to);
    if (!oldPart.readsLike(newPart)) {
      LineDiff diff = LineDiff.between(oldPart, newPart);
      Arrays.setAll(partners, diff::newLine);
      TwinLines.correct(new TwinLines(old, from), new TwinLines(now, to), partners);
    }
    for (int i = 0; i < from.length; i++) {
      int line = partners[i + 1] == 0 ? 0 : to[partners[i + 1] - 1];
      // An edit that turns code into a comment leaves no statement to carry a count.
      boolean isCommentNow = now.code(line).isEmpty() && !old.code(from[i]).isEmpty();
      if (line != 0 && !isCommentNow && newLines[from[i]] == 0 && oldLines[line] == 0) {
        newLines[from[i]] = line;
        oldLines[line] = from[i];
      }
    }
  }

  private static Document part(Document text, int[] lines) {
    List<String> part = new ArrayList<>(lines.length);
    for (int line : lines) {
      part.add(text.line(line));
    }
    return Document.ofLines(part);
  }
}
