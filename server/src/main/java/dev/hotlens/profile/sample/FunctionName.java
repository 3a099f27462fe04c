package dev.hotlens.profile.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.Md5;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A function as a profile names it: by its bytes or, in an MD5 profile, by their hash alone. The
 * two forms never equal each other; compare their {@link #guid}s.
 */
public final class FunctionName implements Comparable<FunctionName> {
  private final byte @Nullable [] bytes;
  private final long hash;

  /** Kept for {@link Context#of(FunctionName)}. Threads may race, since all make an equal one. */
  @Nullable Context asKey;

  private FunctionName(byte @Nullable [] bytes, long hash) {
    this.bytes = bytes;
    this.hash = hash;
  }

  public static FunctionName of(String name) {
    return of(name.getBytes(UTF_8));
  }

  /** Keeps the array, which must not change afterwards. */
  public static FunctionName of(byte[] bytes) {
    return new FunctionName(bytes, Arrays.hashCode(bytes));
  }

  public static FunctionName ofGuid(long guid) {
    return new FunctionName(null, guid);
  }

  public boolean isHashed() {
    return bytes == null;
  }

  public boolean endsWithDigit() {
    return bytes != null && bytes.length > 0 && Character.isDigit(bytes[bytes.length - 1]);
  }

  /** Every suffix starts with one. */
  public boolean hasDot() {
    for (int i = 0; bytes != null && i < bytes.length; i++) {
      if (bytes[i] == '.') {
        return true;
      }
    }
    return false;
  }

  /** Costs an MD5 each time, unless the name is hashed. */
  public long guid() {
    return bytes == null ? hash : Md5.guid(bytes, 0, bytes.length);
  }

  public FunctionName hashed() {
    return bytes == null ? this : ofGuid(guid());
  }

  /** The bytes of {@link #toString}, exact even if they are not UTF-8. Not to be changed. */
  byte[] bytes() {
    return bytes == null ? toString().getBytes(UTF_8) : bytes;
  }

  /** LLVM's order: unsigned bytes, or unsigned hashes. */
  @Override
  public int compareTo(FunctionName other) {
    if (this == other) {
      return 0;
    }
    if (bytes == null && other.bytes == null) {
      return Long.compareUnsigned(hash, other.hash);
    }
    return Arrays.compareUnsigned(bytes, other.bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FunctionName name
        && hash == name.hash
        && Arrays.equals(bytes, name.bytes);
  }

  @Override
  public int hashCode() {
    return (int) hash;
  }

  /** A hash shows in decimal, as in LLVM's text. */
  @Override
  public String toString() {
    return bytes == null ? Long.toUnsignedString(hash) : new String(bytes, UTF_8);
  }
}
