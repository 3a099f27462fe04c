package dev.hotlens.text;

import java.util.Arrays;

/** Old lines and those that replaced them: tells the edited lines from the deleted and the new. */
final class EditedLines {
  private static final double MIN_SIMILARITY = 0.5;

  /** Shorter text is part of too many lines to mean anything. */
  private static final int MIN_PART = 4;

  private static final int MAX_COMPARISONS = 250_000;

  private final String[] oldKeys;
  private final String[] newKeys;
  private final int[] newIndexes;
  private final int[] oldIndexes;
  private boolean paired;

  EditedLines(String[] oldKeys, String[] newKeys) {
    this.oldKeys = oldKeys;
    this.newKeys = newKeys;
    newIndexes = new int[oldKeys.length];
    oldIndexes = new int[newKeys.length];
  }

  String[] oldKeys() {
    return oldKeys;
  }

  String[] newKeys() {
    return newKeys;
  }

  /** Negative for a deleted line. */
  int newIndex(int oldIndex) {
    pairOnce();
    return newIndexes[oldIndex];
  }

  /** Negative for a new line. */
  int oldIndex(int newIndex) {
    pairOnce();
    return oldIndexes[newIndex];
  }

  private synchronized void pairOnce() {
    if (paired) {
      return;
    }
    paired = true;
    Arrays.fill(newIndexes, -1);
    Arrays.fill(oldIndexes, -1);
    long comparisons = (long) oldKeys.length * newKeys.length;
    if (comparisons > 1 && comparisons <= MAX_COMPARISONS) {
      pairAlikeLines();
    }
    int oldFrom = 0;
    int newFrom = 0;
    for (int i = 0; i <= oldKeys.length; i++) {
      int partner = i == oldKeys.length ? newKeys.length : newIndexes[i];
      if (partner >= 0) {
        pairByPosition(oldFrom, i, newFrom, partner);
        oldFrom = i + 1;
        newFrom = partner + 1;
      }
    }
  }

  /** The pairs, in order, with the greatest sum of similarity. */
  private void pairAlikeLines() {
    int[][] oldPairs = Arrays.stream(oldKeys).map(CodeText::pairs).toArray(int[][]::new);
    int[][] newPairs = Arrays.stream(newKeys).map(CodeText::pairs).toArray(int[][]::new);
    float[][] best = new float[oldKeys.length + 1][newKeys.length + 1];
    for (int i = oldKeys.length - 1; i >= 0; i--) {
      for (int j = newKeys.length - 1; j >= 0; j--) {
        double similarity = CodeText.similarity(oldPairs[i], newPairs[j]);
        if (contains(oldKeys[i], newKeys[j]) || contains(newKeys[j], oldKeys[i])) {
          similarity = (1 + similarity) / 2;
        }
        float together = similarity < MIN_SIMILARITY ? 0 : (float) similarity + best[i + 1][j + 1];
        best[i][j] = Math.max(together, Math.max(best[i + 1][j], best[i][j + 1]));
      }
    }
    for (int i = 0, j = 0; best[i][j] > 0; ) {
      if (best[i][j] == best[i + 1][j]) {
        i++;
      } else if (best[i][j] == best[i][j + 1]) {
        j++;
      } else {
        pair(i++, j++);
      }
    }
  }

  /** Lines with nothing in common count as edited only if as many came as went. */
  private void pairByPosition(int oldFrom, int oldTo, int newFrom, int newTo) {
    int[] went = filled(oldKeys, oldFrom, oldTo);
    int[] came = filled(newKeys, newFrom, newTo);
    for (int i = 0; i < went.length && went.length == came.length; i++) {
      pair(went[i], came[i]);
    }
  }

  private static int[] filled(String[] keys, int from, int to) {
    int[] indexes = new int[to - from];
    int count = 0;
    for (int i = from; i < to; i++) {
      if (!keys[i].isEmpty()) {
        indexes[count++] = i;
      }
    }
    return Arrays.copyOf(indexes, count);
  }

  private static boolean contains(String whole, String part) {
    return part.length() >= MIN_PART && whole.contains(part);
  }

  private void pair(int oldIndex, int newIndex) {
    newIndexes[oldIndex] = newIndex;
    oldIndexes[newIndex] = oldIndex;
  }
}
