package dev.hotlens.text;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Blocks that were deleted in one place and inserted, unchanged, in another. */
final class MovedBlocks {
  /** A shorter block may well have been written anew. */
  private static final int MIN_LINES = 3;

  private static final int MIN_CHARACTERS = 20;

  private record Position(TextChange change, int index, boolean unique) {}

  private final IntIntHashMap newLines = new IntIntHashMap();
  private final IntIntHashMap oldLines = new IntIntHashMap();

  MovedBlocks(List<TextChange> changes) {
    Map<String, Position> went = positions(changes, true);
    Map<String, Position> came = went.isEmpty() ? Map.of() : positions(changes, false);
    for (TextChange change : changes) {
      for (String key : change.lines().oldKeys()) {
        Position from = went.get(key);
        Position to = came.get(key);
        if (from != null && to != null && from.unique && to.unique && isFree(from, to, 0)) {
          growBlock(from, to);
        }
      }
    }
  }

  /** 0 for a line that did not move. */
  int newLine(int oldLine) {
    return newLines.get(oldLine);
  }

  int oldLine(int newLine) {
    return oldLines.get(newLine);
  }

  private static Map<String, Position> positions(List<TextChange> changes, boolean old) {
    Map<String, Position> positions = new HashMap<>();
    for (TextChange change : changes) {
      String[] keys = old ? change.lines().oldKeys() : change.lines().newKeys();
      for (int i = 0; i < keys.length && keys.length >= MIN_LINES; i++) {
        positions.put(keys[i], new Position(change, i, !positions.containsKey(keys[i])));
      }
    }
    return positions;
  }

  private void growBlock(Position from, Position to) {
    int first = 0;
    while (isFree(from, to, first - 1)) {
      first--;
    }
    int end = first;
    int lines = 0;
    int characters = 0;
    for (; isFree(from, to, end); end++) {
      int length = from.change.lines().oldKeys()[from.index + end].length();
      lines += Math.min(1, length);
      characters += length;
    }
    for (int i = first; i < end && lines >= MIN_LINES && characters >= MIN_CHARACTERS; i++) {
      int oldLine = from.change.hunk().oldStart() + from.index + i;
      int newLine = to.change.hunk().newStart() + to.index + i;
      newLines.put(oldLine, newLine);
      oldLines.put(newLine, oldLine);
    }
  }

  /** Whether the lines at this distance from both positions are equal and in no block yet. */
  private boolean isFree(Position from, Position to, int distance) {
    String[] oldKeys = from.change.lines().oldKeys();
    String[] newKeys = to.change.lines().newKeys();
    int i = from.index + distance;
    int j = to.index + distance;
    return Math.min(i, j) >= 0
        && i < oldKeys.length
        && j < newKeys.length
        && oldKeys[i].equals(newKeys[j])
        && !newLines.containsKey(from.change.hunk().oldStart() + i)
        && !oldLines.containsKey(to.change.hunk().newStart() + j);
  }
}
