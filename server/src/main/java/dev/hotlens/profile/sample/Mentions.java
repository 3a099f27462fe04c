package dev.hotlens.profile.sample;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The names that each body of a block mentions, noted while the block is checked so that nobody has
 * to walk it again. Only read once it is filled.
 */
final class Mentions implements IntConsumer {
  /** Where the bodies start in their block, ascending. */
  private final IntArrayList bodies = new IntArrayList();

  /** Where each body's names start in {@link #names}. */
  private final IntArrayList firstNames = new IntArrayList();

  private final IntArrayList names = new IntArrayList();

  /** By name, how many bodies there were when it was last noted. */
  private final int[] notedAt;

  Mentions(int tableSize) {
    notedAt = new int[tableSize];
  }

  void startBody(int bodyAt) {
    bodies.add(bodyAt);
    firstNames.add(names.size());
  }

  /** Notes a name of the body that was last started. */
  @Override
  public void accept(int name) {
    if (notedAt[name] != bodies.size()) {
      notedAt[name] = bodies.size();
      names.add(name);
    }
  }

  /** Of all bodies together. */
  int count() {
    return names.size();
  }

  /** Reports each name once. */
  void forEachIn(int bodyAt, IntConsumer visitor) {
    int body = Arrays.binarySearch(bodies.buffer, 0, bodies.size(), bodyAt);
    int end = body + 1 < bodies.size() ? firstNames.get(body + 1) : names.size();
    for (int i = firstNames.get(body); i < end; i++) {
      visitor.accept(names.buffer[i]);
    }
  }
}
