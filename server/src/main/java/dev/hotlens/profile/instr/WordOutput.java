package dev.hotlens.profile.instr;

import java.io.IOException;
import java.io.OutputStream;

/** Writes little-endian numbers through a buffer. */
final class WordOutput {
  private final byte[] bytes = new byte[1 << 16];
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
    for (int done = 0; done < values.length; ) {
      makeRoom();
      int end = Math.min(values.length, done + (bytes.length - size) / Long.BYTES);
      int at = size;
      for (; done < end; done++, at += Long.BYTES) {
        Words.put(bytes, at, values[done]);
      }
      size = at;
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

  private void makeRoom() throws IOException {
    if (size > bytes.length - Long.BYTES) {
      flush();
    }
  }

  private void lowBytes(long value, int count) throws IOException {
    makeRoom();
    Words.put(bytes, size, value);
    size += count;
  }
}
