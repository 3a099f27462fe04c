package dev.hotlens.text;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Tells equal lines of one function apart by the branch that they stand in. When two cases of a
 * switch change places, a diff sees only their labels change, and each {@code break} would keep the
 * other's count. Lines are numbered from 1 within the function, and 0 is none.
 */
final class TwinLines {
  private static final int MAX_NESTING = 50;
  private static final Pattern ELSE = Pattern.compile("else\\b");

  private final String[] codes;

  /** The line that each is indented under: a condition, a loop's head or a label. */
  private final int[] heads;

  private final Map<String, Integer> occurrences = new HashMap<>();

  TwinLines(FunctionOutline text, int[] lines) {
    codes = new String[lines.length + 1];
    codes[0] = "";
    heads = new int[codes.length];
    int[] indents = new int[codes.length];
    var open = new IntArrayList();
    for (int line = 1; line < codes.length; line++) {
      String code = text.code(lines[line - 1]);
      codes[line] = code;
      if (code.isEmpty() || code.startsWith("#")) {
        continue;
      }
      occurrences.merge(code, 1, Integer::sum);
      indents[line] = CodeText.indentation(text.text().line(lines[line - 1]));
      boolean goesOn = code.startsWith("}") || code.equals("{") || ELSE.matcher(code).lookingAt();
      while (!open.isEmpty()) {
        int above = open.get(open.size() - 1);
        if (indents[above] < indents[line]
            || (indents[above] == indents[line] && goesOn && !codes[above].endsWith(":"))) {
          break;
        }
        open.removeLast();
      }
      heads[line] = open.isEmpty() ? 0 : open.get(open.size() - 1);
      if (!code.equals("{")) {
        open.add(line);
      }
    }
  }

  /** Changes {@code partners}, the new line of each old one, where a twin took a line's place. */
  static void correct(TwinLines before, TwinLines after, int[] partners) {
    var mistaken = new BitSet();
    for (int old = 1; old < partners.length; old++) {
      int line = partners[old];
      if (line != 0 && !before.codes[old].equals(after.codes[line])) {
        // Not an edit, if both lines are in both texts.
        mistaken.set(
            old,
            after.occurrences.containsKey(before.codes[old])
                && before.occurrences.containsKey(after.codes[line]));
      } else if (line != 0 && (before.hasTwin(old) || after.hasTwin(line))) {
        int head = before.heads[old];
        boolean sameHead = partners[head] == after.heads[line];
        mistaken.set(
            old, (sameHead && mistaken.get(head)) || isInOtherBranch(before, old, after, line));
      }
    }
    if (mistaken.isEmpty()) {
      return;
    }
    mistaken.stream().forEach(old -> partners[old] = 0);
    var taken = new BitSet();
    Arrays.stream(partners).forEach(taken::set);
    Map<Long, Integer> oldPaths = before.uniquePaths();
    Map<Long, Integer> newPaths = after.uniquePaths();
    oldPaths.forEach(
        (path, old) -> {
          int line = newPaths.getOrDefault(path, 0);
          if (partners[old] == 0
              && old != 0
              && !taken.get(line)
              && before.codes[old].equals(after.codes[line])) {
            partners[old] = line;
          }
        });
  }

  /** Not if the head was only edited, or if a block was put around the line or taken away. */
  private static boolean isInOtherBranch(TwinLines before, int old, TwinLines after, int line) {
    String oldHead = before.codes[before.heads[old]];
    String newHead = after.codes[after.heads[line]];
    return !after.standsUnder(line, oldHead)
        && !before.standsUnder(old, newHead)
        && (after.occurrences.containsKey(oldHead) || before.occurrences.containsKey(newHead));
  }

  private boolean hasTwin(int line) {
    return occurrences.getOrDefault(codes[line], 0) > 1;
  }

  private boolean standsUnder(int line, String head) {
    int at = heads[line];
    for (int depth = 0; at != 0 && depth < MAX_NESTING && !codes[at].equals(head); depth++) {
      at = heads[at];
    }
    return head.isEmpty() || codes[at].equals(head);
  }

  /** By a hash of a line's code and that of its heads; 0 where several lines have one hash. */
  private Map<Long, Integer> uniquePaths() {
    Map<Long, Integer> lines = new HashMap<>();
    long[] paths = new long[codes.length];
    for (int line = 1; line < codes.length; line++) {
      paths[line] = paths[heads[line]] * 1_000_003 + codes[line].hashCode();
      lines.merge(paths[line], line, (first, second) -> 0);
    }
    return lines;
  }
}
