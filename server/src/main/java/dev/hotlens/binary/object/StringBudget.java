package dev.hotlens.binary.object;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;

/**
 * Decodes names from a string table, for one thread. Many entries could point into one long string,
 * so the total is bounded by the size of the table.
 */
final class StringBudget {
  private static final int MAX_REUSE = 16;

  private final Cursor strings;
  private final long limit;
  private long spent;

  StringBudget(Cursor strings) {
    this.strings = strings.at(0);
    this.limit = (long) strings.size() * MAX_REUSE + Limits.MAX_TEXT_BYTES;
  }

  String stringAt(long offset) {
    int length = lengthAt(offset);
    return strings.seek(offset).string(length);
  }

  /** In bytes. It is spent as if the name had been decoded. */
  int lengthAt(long offset) {
    int length = strings.seek(offset).skipCString();
    spent += length;
    if (spent > limit) {
      throw Limits.exceeded(strings.file(), "the total length of its names", limit);
    }
    return length;
  }
}
