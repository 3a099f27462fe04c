package dev.hotlens.profile.instr;

import dev.hotlens.io.Unsigned;
import org.jspecify.annotations.Nullable;

/** What a supplement puts in a first counter to say "ignore these counts; the function is…". */
public enum Marker {
  HOT(Unsigned.MAX),
  WARM(Unsigned.MAX - 1);

  private final long counter;

  Marker(long counter) {
    this.counter = counter;
  }

  public long counter() {
    return counter;
  }

  static @Nullable Marker of(long firstCounter) {
    return firstCounter == HOT.counter ? HOT : firstCounter == WARM.counter ? WARM : null;
  }
}
