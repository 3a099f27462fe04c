package dev.hotlens.profile.instr;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes little-endian numbers through a buffer. */
final class WordOutput {
  private final byte[] bytes = new byte[1 << 16];
  private final ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  private final OutputStream out;
  private int size;
  private long flushed;

  WordOutput(OutputStream out) {
    this.out = out;
  }

  /** Rounds up to a multiple of eight. */
  static long padded(long size) {
    return (size + 7) & ~7L;
  }

  /** How many bytes it has been given. */
  long position() {
    return flushed + size;
  }

  void u16(int value) throws IOException {
    lowBytes(value, Short.BYTES);
  }

  void u32(long value) throws IOException {
    lowBytes(value, Integer.BYTES);
  }

  void u64(long value) throws IOException {
    lowBytes(value, Long.BYTES);
  }

  void u64s(long[] values) throws IOException {
    for (long value : values) {
      lowBytes(value, Long.BYTES);
    }
  }

  void bytes(byte[] more) throws IOException {
    if (more.length > bytes.length - size) {
      flush();
      out.write(more);
      flushed += more.length;
    } else {
      System.arraycopy(more, 0, bytes, size, more.length);
      size += more.length;
    }
  }

  void paddedBytes(byte[] more) throws IOException {
    bytes(more);
    padAfter(more.length);
  }

  void padAfter(long length) throws IOException {
    lowBytes(0, (int) (padded(length) - length));
  }

  void flush() throws IOException {
    out.write(bytes, 0, size);
    flushed += size;
    size = 0;
  }

  private void lowBytes(long value, int count) throws IOException {
    if (size > bytes.length - Long.BYTES) {
      flush();
    }
    words.putLong(size, value);
    size += count;
  }
}
