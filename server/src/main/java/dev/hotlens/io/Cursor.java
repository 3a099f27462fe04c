package dev.hotlens.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;

/**
 * Reads a range of bytes in order, for one thread. Reading past the range is a located {@link
 * BadInputException}. Positions count from the start of the range.
 */
public final class Cursor {
  private final String file;
  private final String part;
  private final long origin;
  private final byte[] bytes;

  private final int start;
  private final int end;
  private int at;

  /** Only for its typed reads, and never changed, so that views can share it. */
  private ByteBuffer words;

  private boolean bigEndian;

  /**
   * For messages, {@code bytes[start]} is at offset {@code origin} of {@code part} (a section's
   * name, say) or, if that is empty, of the file.
   */
  public Cursor(String file, String part, long origin, byte[] bytes, int start, int end) {
    this(
        file,
        part,
        origin,
        bytes,
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN),
        start,
        end);
  }

  private Cursor(
      String file, String part, long origin, byte[] bytes, ByteBuffer words, int start, int end) {
    this.file = file;
    this.part = part;
    this.origin = origin;
    this.bytes = bytes;
    this.words = words;
    this.bigEndian = words.order().equals(ByteOrder.BIG_ENDIAN);
    this.start = start;
    this.end = end;
    this.at = start;
  }

  public Cursor order(ByteOrder order) {
    if (!order.equals(words.order())) {
      words = ByteBuffer.wrap(bytes).order(order);
      bigEndian = !bigEndian;
    }
    return this;
  }

  public ByteOrder order() {
    return words.order();
  }

  public String file() {
    return file;
  }

  public int size() {
    return end - start;
  }

  public int position() {
    return at - start;
  }

  public int remaining() {
    return end - at;
  }

  public boolean hasMore() {
    return at < end;
  }

  /** The backing bytes, for hashing, comparing and copying in place. */
  public byte[] array() {
    return bytes;
  }

  /** The index in {@link #array} of the next byte. */
  public int arrayIndex() {
    return at;
  }

  public Cursor seek(long position) {
    if (position < 0 || position > size()) {
      throw error("offset 0x%x is past the end, at 0x%x".formatted(position, size()));
    }
    at = start + (int) position;
    return this;
  }

  public void skip(long length) {
    take(length);
  }

  /** Skips to a multiple of {@code alignment}, or to the end if that comes first. */
  public void align(int alignment) {
    at += Math.min(Math.floorMod(-position(), alignment), remaining());
  }

  public int peek() {
    need(1, "a field");
    return bytes[at] & 0xff;
  }

  public int u8() {
    if (at >= end) {
      throw cutShort(1, "a field");
    }
    return bytes[at++] & 0xff;
  }

  public int u16() {
    int from = take(2);
    int little = (bytes[from] & 0xff) | (bytes[from + 1] & 0xff) << 8;
    return bigEndian ? Character.reverseBytes((char) little) : little;
  }

  // By hand, since a ByteBuffer's many layers are slow until they are compiled.
  public int s32() {
    int from = take(4);
    int little =
        (bytes[from] & 0xff)
            | (bytes[from + 1] & 0xff) << 8
            | (bytes[from + 2] & 0xff) << 16
            | bytes[from + 3] << 24;
    return bigEndian ? Integer.reverseBytes(little) : little;
  }

  public long u32() {
    return Integer.toUnsignedLong(s32());
  }

  public long u64() {
    return words.getLong(take(8));
  }

  /** Fills the start of the array. */
  public void u64s(long[] into, int count) {
    int from = take((long) count * Long.BYTES);
    for (int i = 0; i < count; i++) {
      into[i] = words.getLong(from + i * Long.BYTES);
    }
  }

  /** An unsigned integer of 1 to 8 bytes. */
  public long unsigned(int width) {
    if (width == 8) {
      return u64();
    }
    if (width == 4) {
      return u32();
    }
    int from = take(width);
    long value = 0;
    for (int i = 0; i < width; i++) {
      value = value << 8 | (bytes[from + (bigEndian ? i : width - 1 - i)] & 0xff);
    }
    return value;
  }

  public long uleb() {
    long value = 0;
    for (int i = at, shift = 0; i < end && shift < Long.SIZE - 1; shift += 7) {
      byte next = bytes[i++];
      value |= (long) (next & 0x7f) << shift;
      if (next >= 0) {
        at = i;
        return value;
      }
    }
    return checkedUleb();
  }

  /** For a number that may be too large, or cut short. */
  private long checkedUleb() {
    long value = 0;
    for (int shift = 0; ; shift = Math.min(shift + 7, 70)) {
      int next = u8();
      long bits = next & 0x7f;
      if (shift >= 63 && bits > (shift == 63 ? 1 : 0)) {
        throw error("a number is larger than 64 bits");
      }
      value |= bits << shift;
      if (next < 0x80) {
        return value;
      }
    }
  }

  public long sleb() {
    long value = 0;
    int shift = 0;
    int next;
    do {
      next = u8();
      if (shift < 64) {
        value |= (long) (next & 0x7f) << shift;
        shift += 7;
      }
    } while (next >= 0x80);
    return shift < 64 && (next & 0x40) != 0 ? value | -1L << shift : value;
  }

  /** Checks a stored number of items against the bytes left, so that it is safe to allocate. */
  public int count(long count, int minBytesEach, String what) {
    if (count < 0 || count > remaining() / minBytesEach) {
      throw error(
          "%s %s cannot fit in the %d bytes left"
              .formatted(Long.toUnsignedString(count), what, remaining()));
    }
    return (int) count;
  }

  public byte[] bytes(long length) {
    int from = take(length);
    return Arrays.copyOfRange(bytes, from, at);
  }

  public String string(long length) {
    int from = take(length);
    return new String(bytes, from, at - from, UTF_8);
  }

  public String cString() {
    int from = at;
    int length = skipCString();
    return new String(bytes, from, length, UTF_8);
  }

  /** Moves past the next NUL and returns the length of the text before it. */
  public int skipCString() {
    for (int i = at; i < end; i++) {
      if (bytes[i] == 0) {
        int length = i - at;
        at = i + 1;
        return length;
      }
    }
    throw error("a name has no end");
  }

  /** Consumes {@code length} bytes and returns a view of them. */
  public Cursor slice(long length, String what) {
    need(length, what);
    int from = take(length);
    return new Cursor(file, part, origin + from - start, bytes, words, from, at);
  }

  /** A cursor of its own over the same range, at {@code position}; this one does not move. */
  public Cursor at(long position) {
    return new Cursor(file, part, origin, bytes, words, start, end).seek(position);
  }

  /** A view of the range from {@code position} on; this cursor does not move. */
  public Cursor from(int position) {
    Objects.checkIndex(position, size() + 1);
    return new Cursor(file, part, origin + position, bytes, words, start + position, end);
  }

  public void need(long length, String what) {
    if (length < 0 || length > end - at) {
      throw cutShort(length, what);
    }
  }

  public BadInputException error(String problem) {
    return error(problem, BadInputException.DAMAGED);
  }

  public BadInputException error(String problem, String fix) {
    String within = part.isEmpty() ? "" : " of " + part;
    return new BadInputException(
        file, "at 0x%x%s: %s".formatted(origin + position(), within, problem), fix);
  }

  private int take(long length) {
    int from = at;
    if (length < 0 || length > end - from) {
      throw cutShort(length, "a field");
    }
    at = from + (int) length;
    return from;
  }

  private BadInputException cutShort(long length, String what) {
    return error(
        "%s needs %s bytes, but %d are left"
            .formatted(what, Long.toUnsignedString(length), remaining()));
  }
}
