package dev.hotlens.text;

import com.github.difflib.algorithm.myers.MyersDiff;
import dev.hotlens.text.LineDiff.Hunk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the hunks between two texts by patience diff: lines that occur once on each side are
 * matched first. A shortest edit script would rather match one function's braces with another's.
 */
final class PatienceDiff {
  private static final int MAX_DEPTH = 32;

  /** Myers' algorithm takes quadratic time and memory on lines that have little in common. */
  private static final int MAX_MYERS_LINES = 2_000;

  /** Lines such as "return 0;" or "} else {" turn up in unrelated code. */
  private static final int MAX_COMMONPLACE_LENGTH = 12;

  private static final int TWICE = -2;

  private final Document before;
  private final Document after;
  private final List<Hunk> hunks = new ArrayList<>();

  private PatienceDiff(Document before, Document after) {
    this.before = before;
    this.after = after;
  }

  static List<Hunk> hunksIn(Hunk window, Document before, Document after) {
    var alignment = new PatienceDiff(before, after);
    alignment.align(window.oldStart(), window.oldEnd(), window.newStart(), window.newEnd(), 0);
    return HunkSlider.slideAll(alignment.hunks, window, before, after);
  }

  private void align(int oldStart, int oldEnd, int newStart, int newEnd, int depth) {
    while (oldStart < oldEnd && newStart < newEnd && same(oldStart, newStart)) {
      oldStart++;
      newStart++;
    }
    while (oldStart < oldEnd && newStart < newEnd && same(oldEnd - 1, newEnd - 1)) {
      oldEnd--;
      newEnd--;
    }
    var gap = new Hunk(oldStart, oldEnd - oldStart, newStart, newEnd - newStart);
    if ((long) gap.oldCount() * gap.newCount() > 1 && depth < MAX_DEPTH) {
      split(gap, depth);
    } else if (gap.oldCount() + gap.newCount() > 0) {
      add(gap);
    }
  }

  private void split(Hunk gap, int depth) {
    String[] oldKeys = CodeText.keys(before, gap.oldStart(), gap.oldCount());
    String[] newKeys = CodeText.keys(after, gap.newStart(), gap.newCount());
    int[] partners = uniquePartners(oldKeys, newKeys);
    int[] anchors = longestAscending(partners);
    if (anchors.length == 0) {
      alignRepeatedLines(gap, oldKeys, newKeys);
      return;
    }
    int oldAt = gap.oldStart();
    int newAt = gap.newStart();
    for (int anchor : anchors) {
      align(oldAt, gap.oldStart() + anchor, newAt, gap.newStart() + partners[anchor], depth + 1);
      oldAt = gap.oldStart() + anchor + 1;
      newAt = gap.newStart() + partners[anchor] + 1;
    }
    align(oldAt, gap.oldEnd(), newAt, gap.newEnd(), depth + 1);
  }

  private void alignRepeatedLines(Hunk gap, String[] oldKeys, String[] newKeys) {
    if (oldKeys.length + newKeys.length <= MAX_MYERS_LINES) {
      var myers = new MyersDiff<String>();
      var found = myers.computeDiff(Arrays.asList(oldKeys), Arrays.asList(newKeys), null);
      for (int i = found.size() - 1; i >= 0; i--) {
        var change = found.get(i);
        add(
            new Hunk(
                gap.oldStart() + change.startOriginal,
                change.endOriginal - change.startOriginal,
                gap.newStart() + change.startRevised,
                change.endRevised - change.startRevised));
      }
    } else {
      add(gap);
    }
  }

  /** For each old line that occurs once on both sides, its new index; else a negative number. */
  private static int[] uniquePartners(String[] oldKeys, String[] newKeys) {
    Map<String, Integer> oldIndexes = indexes(oldKeys);
    Map<String, Integer> newIndexes = indexes(newKeys);
    int[] partners = new int[oldKeys.length];
    for (int i = 0; i < partners.length; i++) {
      boolean once = oldIndexes.getOrDefault(oldKeys[i], TWICE) == i && !oldKeys[i].isEmpty();
      partners[i] = once ? newIndexes.getOrDefault(oldKeys[i], -1) : -1;
    }
    return partners;
  }

  private static Map<String, Integer> indexes(String[] keys) {
    Map<String, Integer> indexes = new HashMap<>();
    for (int i = 0; i < keys.length; i++) {
      indexes.put(keys[i], indexes.containsKey(keys[i]) ? TWICE : i);
    }
    return indexes;
  }

  /** The indexes of a longest ascending sequence among the values that are not negative. */
  private static int[] longestAscending(int[] values) {
    int[] lastValues = new int[values.length];
    int[] lastIndexes = new int[values.length];
    int[] previous = new int[values.length];
    int length = 0;
    for (int i = 0; i < values.length; i++) {
      if (values[i] >= 0) {
        int pile = -Arrays.binarySearch(lastValues, 0, length, values[i]) - 1;
        lastValues[pile] = values[i];
        lastIndexes[pile] = i;
        previous[i] = pile == 0 ? -1 : lastIndexes[pile - 1];
        length = Math.max(length, pile + 1);
      }
    }
    int[] sequence = new int[length];
    for (int i = length - 1; i >= 0; i--) {
      sequence[i] = i == length - 1 ? lastIndexes[i] : previous[sequence[i + 1]];
    }
    return sequence;
  }

  private void add(Hunk hunk) {
    int last = hunks.size() - 1;
    if (last >= 0 && belongTogether(hunks.get(last), hunk)) {
      Hunk first = hunks.get(last);
      int oldCount = hunk.oldEnd() - first.oldStart();
      int newCount = hunk.newEnd() - first.newStart();
      hunks.set(last, new Hunk(first.oldStart(), oldCount, first.newStart(), newCount));
    } else {
      hunks.add(hunk);
    }
  }

  /** A commonplace line amid rewritten code is more likely a coincidence than the same line. */
  private boolean belongTogether(Hunk first, Hunk second) {
    int length = 0;
    for (int line = first.oldEnd(); line < second.oldStart(); line++) {
      length += Math.max(1, CodeText.key(before.line(line)).length());
      if (length > MAX_COMMONPLACE_LENGTH) {
        return false;
      }
    }
    return length == 0 || (isRewrite(first) && isRewrite(second));
  }

  private static boolean isRewrite(Hunk hunk) {
    return hunk.oldCount() != hunk.newCount() && Math.min(hunk.oldCount(), hunk.newCount()) > 1;
  }

  private boolean same(int oldLine, int newLine) {
    return CodeText.same(before.line(oldLine), after.line(newLine));
  }
}
