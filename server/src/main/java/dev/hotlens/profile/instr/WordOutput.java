package dev.hotlens.profile.instr;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes little-endian numbers through a buffer. */
final class WordOutput {
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
  private final OutputStream out;

  WordOutput(OutputStream out) {
    this.out = out;
  }

  /** Rounds up to a multiple of eight. */
  static long padded(long size) {
    return (size + 7) & ~7L;
  }

  void u16(int value) throws IOException {
    room(Short.BYTES).putShort((short) value);
  }

  void u32(long value) throws IOException {
    room(Integer.BYTES).putInt((int) value);
  }

  void u64(long value) throws IOException {
    room(Long.BYTES).putLong(value);
  }

  void u64s(long[] values) throws IOException {
    for (int done = 0; done < values.length; ) {
      int start = room(Long.BYTES).position();
      int count = Math.min(values.length - done, buffer.remaining() / Long.BYTES);
      for (int i = 0; i < count; i++) {
        buffer.putLong(start + i * Long.BYTES, values[done + i]);
      }
      buffer.position(start + count * Long.BYTES);
      done += count;
    }
  }

  void bytes(byte[] bytes) throws IOException {
    if (bytes.length <= buffer.capacity()) {
      room(bytes.length).put(bytes);
    } else {
      flush();
      out.write(bytes);
    }
  }

  void paddedBytes(byte[] bytes) throws IOException {
    bytes(bytes);
    padAfter(bytes.length);
  }

  void padAfter(long size) throws IOException {
    bytes(new byte[(int) (padded(size) - size)]);
  }

  void flush() throws IOException {
    out.write(buffer.array(), 0, buffer.position());
    buffer.clear();
  }

  private ByteBuffer room(int size) throws IOException {
    if (buffer.remaining() < size) {
      flush();
    }
    return buffer;
  }
}
