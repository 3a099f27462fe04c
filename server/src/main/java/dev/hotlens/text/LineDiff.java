package dev.hotlens.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells which lines of two texts are the same line, blind to white space. Lines are 1-based, and 0
 * is no line. Immutable.
 */
public final class LineDiff {
  /** Lines that differ. A side without lines starts at the line that follows the place. */
  public record Hunk(int oldStart, int oldCount, int newStart, int newCount) {
    int oldEnd() {
      return oldStart + oldCount;
    }

    int newEnd() {
      return newStart + newCount;
    }
  }

  private final Document before;
  private final Document after;
  private final List<TextChange> changes;
  private volatile @Nullable MovedBlocks moves;

  private LineDiff(Document before, Document after, List<TextChange> changes) {
    this.before = before;
    this.after = after;
    this.changes = changes;
  }

  public static LineDiff between(Document before, Document after) {
    var whole = new Hunk(1, before.lineCount(), 1, after.lineCount());
    return new LineDiff(before, after, changesIn(whole, before, after));
  }

  static LineDiff unchanged(Document text) {
    return new LineDiff(text, text, List.of());
  }

  /** The difference to a later version, for which only the edited part is compared again. */
  public LineDiff followedBy(Document next) {
    int head = next.sharedHead(after);
    int tail = next.sharedTail(after, Math.min(next.lineCount(), after.lineCount()) - head);
    int start = head + 1;
    int end = after.lineCount() + 1 - tail;
    int growth = next.lineCount() - after.lineCount();

    int first = 0;
    while (first < changes.size() && hunk(first).newEnd() < start) {
      first++;
    }
    int last = first;
    for (; last < changes.size() && hunk(last).newStart() <= end; last++) {
      start = Math.min(start, hunk(last).newStart());
      end = Math.max(end, hunk(last).newEnd());
    }
    int oldStart = start - shiftAfter(first - 1);
    int oldEnd = end - shiftAfter(last - 1);
    var window = new Hunk(oldStart, oldEnd - oldStart, start, end + growth - start);

    List<TextChange> updated = new ArrayList<>(changes.subList(0, first));
    updated.addAll(changesIn(window, before, next));
    for (TextChange later : changes.subList(last, changes.size())) {
      updated.add(later.shifted(growth));
    }
    return new LineDiff(before, next, cancelOut(updated, next) ? List.of() : updated);
  }

  /** In ascending order. */
  public List<Hunk> hunks() {
    return changes.stream().map(TextChange::hunk).toList();
  }

  /** Where an old line stands now, be it untouched, edited or moved. */
  public int newLine(int oldLine) {
    if (oldLine < 1 || oldLine > before.lineCount()) {
      return 0;
    }
    int index = lastStartingBy(oldLine, true);
    if (index < 0 || oldLine >= hunk(index).oldEnd()) {
      return oldLine + shiftAfter(index);
    }
    int moved = moves().newLine(oldLine);
    if (moved != 0) {
      return moved;
    }
    int edited = changes.get(index).newLine(oldLine);
    return moves().oldLine(edited) == 0 ? edited : 0;
  }

  /** The inverse of {@link #newLine}. */
  public int oldLine(int newLine) {
    if (newLine < 1 || newLine > after.lineCount()) {
      return 0;
    }
    int index = lastStartingBy(newLine, false);
    if (index < 0 || newLine >= hunk(index).newEnd()) {
      return newLine - shiftAfter(index);
    }
    int moved = moves().oldLine(newLine);
    if (moved != 0) {
      return moved;
    }
    int edited = changes.get(index).oldLine(newLine);
    return moves().newLine(edited) == 0 ? edited : 0;
  }

  /** Whether an old line was changed or deleted. */
  public boolean isEdited(int oldLine) {
    int index = lastStartingBy(oldLine, true);
    return index >= 0 && oldLine < hunk(index).oldEnd() && moves().newLine(oldLine) == 0;
  }

  public Document after() {
    return after;
  }

  private static List<TextChange> changesIn(Hunk window, Document before, Document after) {
    List<TextChange> changes = new ArrayList<>();
    for (Hunk hunk : PatienceDiff.hunksIn(window, before, after)) {
      changes.add(new TextChange(hunk, before, after));
    }
    return changes;
  }

  /** An insertion here and a deletion there can add up to the old text. */
  private boolean cancelOut(List<TextChange> updated, Document next) {
    if (updated.isEmpty() || next.lineCount() != before.lineCount()) {
      return false;
    }
    int end = updated.get(updated.size() - 1).hunk().oldEnd();
    for (int line = updated.get(0).hunk().oldStart(); line < end; line++) {
      if (!CodeText.same(before.line(line), next.line(line))) {
        return false;
      }
    }
    return true;
  }

  private Hunk hunk(int index) {
    return changes.get(index).hunk();
  }

  /** How far the untouched lines after a hunk have moved down. */
  private int shiftAfter(int index) {
    return index < 0 ? 0 : hunk(index).newEnd() - hunk(index).oldEnd();
  }

  private int lastStartingBy(int line, boolean old) {
    int low = 0;
    int high = changes.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if ((old ? hunk(middle).oldStart() : hunk(middle).newStart()) <= line) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }

  private MovedBlocks moves() {
    MovedBlocks found = moves;
    if (found == null) {
      found = new MovedBlocks(changes);
      moves = found;
    }
    return found;
  }
}
