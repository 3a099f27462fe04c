package dev.hotlens.io;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.zip.InflaterInputStream;

/** Unpacks the rest of a cursor into the stated number of bytes, without trusting that number. */
public final class Decompress {
  /** Real debug info and profiles shrink 3 to 30 times; zlib's own bound is 1,032. */
  public static final int MAX_RATIO = 250;

  /** Below this size any ratio passes: a small run of zeros is no threat. */
  private static final int ANY_RATIO_BYTES = 64 << 20;

  private static final int FIRST_BUFFER_BYTES = 1 << 20;

  private Decompress() {}

  public static Cursor zlib(Cursor packed, long size, String what) {
    return unpack(packed, size, what, InflaterInputStream::new);
  }

  public static Cursor zstd(Cursor packed, long size, String what) {
    return unpack(packed, size, what, ZstdInputStream::new);
  }

  private static Cursor unpack(
      Cursor packed, long size, String what, UnaryOperator<InputStream> decoder) {
    long allowed = Math.max(ANY_RATIO_BYTES, (long) packed.remaining() * MAX_RATIO);
    allowed = Math.min(allowed, Limits.MAX_PIECE_BYTES);
    if (size < 0 || size > allowed) {
      String claim = what + ", " + Long.toUnsignedString(size) + " bytes when decompressed,";
      throw Limits.exceeded(packed.file(), claim, allowed);
    }
    var source = new ByteArrayInputStream(packed.array(), packed.arrayIndex(), packed.remaining());
    byte[] plain = new byte[(int) Math.min(size, FIRST_BUFFER_BYTES + 8L * packed.remaining())];
    int filled;
    try (InputStream in = decoder.apply(source)) {
      filled = in.readNBytes(plain, 0, plain.length);
      while (filled == plain.length && filled < size) {
        plain = Arrays.copyOf(plain, (int) Math.min(size, 2L * filled));
        filled += in.readNBytes(plain, filled, plain.length - filled);
      }
      // Reading on to the end makes the decoder verify its checksum.
      filled += in.read() < 0 ? 0 : 1;
    } catch (IOException | RuntimeException e) {
      // The zstd decoder reports damage through several unchecked exceptions.
      throw packed.error(what + " cannot be decompressed");
    }
    if (filled != size) {
      throw packed.error(what + " does not decompress to its stated " + size + " bytes");
    }
    return new Cursor(packed.file(), what, 0, plain, 0, filled).order(packed.order());
  }
}
