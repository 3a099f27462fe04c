package dev.hotlens.profile.perf;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A sample's callers as they were recorded, with all else that decides where they lie. Samples of a
 * recording that have equal keys have the same frames after the first, and are both of a main
 * thread or both not. The next sample overwrites the key, so keep a {@link #copy}.
 */
public final class CallersKey {
  /** Keeps collisions out of the hands of whoever chose the addresses. */
  private static final long SEED = System.nanoTime();

  private AddressSpace process = AddressSpace.EMPTY;
  private AddressSpace kernel = AddressSpace.EMPTY;
  private int flags;
  private byte[] bytes = {};
  private int from;
  private int to;
  private int hash;

  CallersKey() {}

  void setSurroundings(Locator locator, int mode, boolean isOfMainThread) {
    process = locator.processSpace();
    kernel = locator.kernelSpace();
    flags = mode << 1 | (isOfMainThread ? 1 : 0);
  }

  /** Call this second. The range of the buffer holds whole entries of a call chain. */
  void setEntries(ByteBuffer buffer, int from, int to) {
    long mixed = SEED + process.hashCode() + kernel.hashCode();
    for (int at = from; at < to; at += 8) {
      mixed = Long.rotateLeft(mixed + buffer.getLong(at), 29) * 0x9e3779b97f4a7c15L;
    }
    this.bytes = buffer.array();
    this.from = buffer.arrayOffset() + from;
    this.to = buffer.arrayOffset() + to;
    this.hash = (int) (mixed >>> 32);
  }

  public CallersKey copy() {
    var copy = new CallersKey();
    copy.process = process;
    copy.kernel = kernel;
    copy.flags = flags;
    copy.bytes = Arrays.copyOfRange(bytes, from, to);
    copy.to = to - from;
    copy.hash = hash;
    return copy;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CallersKey key
        && process == key.process
        && kernel == key.kernel
        && flags == key.flags
        && Arrays.equals(bytes, from, to, key.bytes, key.from, key.to);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
