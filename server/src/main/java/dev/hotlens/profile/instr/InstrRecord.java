package dev.hotlens.profile.instr;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.Md5;
import dev.hotlens.io.Unsigned;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The counters of one function, which its name and its hash identify together. Only the {@link
 * InstrSum} that builds a record changes it.
 */
public final class InstrRecord {
  static final byte[] NO_BITMAP = {};

  private static final long CONTEXT_SENSITIVE_HASH = 1L << 60;

  final byte[] name;
  final long[] counters;
  byte[] bitmap;
  ValueProfile values;

  private final long guid;
  private final long hash;

  InstrRecord(
      byte[] name, long guid, long hash, long[] counters, byte[] bitmap, ValueProfile values) {
    this.name = name;
    this.guid = guid;
    this.hash = hash;
    this.counters = counters;
    this.bitmap = bitmap;
    this.values = values;
  }

  /** As stored, so a static function's starts with its file; {@link InstrName} splits that off. */
  public String name() {
    return new String(name, UTF_8);
  }

  /** The MD5 hash of {@link #name}. */
  public long guid() {
    return guid;
  }

  /** Of the function's control flow. */
  public long hash() {
    return hash;
  }

  boolean is(long otherGuid, long otherHash) {
    return guid == otherGuid && hash == otherHash;
  }

  /** At least 1. */
  public int size() {
    return counters.length;
  }

  public long counter(int index) {
    return counters[index];
  }

  /** A copy. */
  public long[] counters() {
    return counters.clone();
  }

  /** No count if there is a {@link #marker}. */
  public long maxCount() {
    long max = 0;
    for (long counter : counters) {
      max = Unsigned.max(max, counter);
    }
    return max;
  }

  /** If there is one, the counters are not counts. */
  public @Nullable Marker marker() {
    return Marker.of(counters[0]);
  }

  /** In an IR profile, marks a context-sensitive record; in a front-end one it is chance. */
  public boolean hasContextSensitiveHash() {
    return (hash & CONTEXT_SENSITIVE_HASH) != 0;
  }

  /** Whether it has MC/DC test vectors. */
  public boolean hasBitmap() {
    return bitmap.length > 0;
  }

  /** Whether one of them was executed. */
  public boolean hasTestVector() {
    return IntStream.range(0, bitmap.length).anyMatch(i -> bitmap[i] != 0);
  }

  public ValueProfile values() {
    return values;
  }

  /** Keeps the array, which must not change afterwards. */
  public InstrRecord withCounters(long[] newCounters) {
    return new InstrRecord(name, guid, hash, newCounters, bitmap, values);
  }

  public InstrRecord withName(String newName) {
    return new InstrRecord(
        newName.getBytes(UTF_8), Md5.guid(newName), hash(), counters, bitmap, values);
  }

  public InstrRecord withHash(long newHash) {
    return new InstrRecord(name, guid, newHash, counters, bitmap, values);
  }

  /** Changes every counter and every value's count. */
  public InstrRecord mapCounts(LongUnaryOperator change) {
    long[] changed = new long[counters.length];
    Arrays.setAll(changed, index -> change.applyAsLong(counters[index]));
    return new InstrRecord(name, guid, hash, changed, bitmap, values.mapCounts(change));
  }

  /** The order of text files. */
  static int compare(InstrRecord a, InstrRecord b) {
    int order = Arrays.compareUnsigned(a.name, b.name);
    return order != 0 ? order : Long.compareUnsigned(a.hash, b.hash);
  }
}
