package dev.hotlens.profile.sample;

import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.List;

/** Adds one record's counts to another's with a weight, and keeps note of what went wrong. */
public final class Addition {
  private final long weight;
  private boolean overflowed;
  private final List<FunctionName> mismatched = new ArrayList<>(0);

  public Addition(long weight) {
    this.weight = weight;
  }

  /** Whether a count was capped at the largest 64-bit number. */
  public boolean overflowed() {
    return overflowed;
  }

  /** The functions whose samples were left out because their checksums differ. */
  public List<FunctionName> mismatched() {
    return mismatched;
  }

  long apply(long sum, long count) {
    long weighted = weight == 1 ? count : Unsigned.saturatingMultiply(count, weight);
    long result = Unsigned.saturatingAdd(sum, weighted);
    overflowed |= result == Unsigned.MAX && (sum != 0 || count != Unsigned.MAX || weight != 1);
    return result;
  }

  void mismatch(FunctionName function) {
    mismatched.add(function);
  }
}
