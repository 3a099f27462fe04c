package dev.hotlens.profile.instr;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** One buffer that slides over a file of any size, and then over the next file. */
final class Window {
  private static final int READ_AHEAD = 1 << 19;

  private InputFile file = InputFile.of("", new byte[0]);
  private byte[] buffer = {};
  private Cursor view = file.readAll();
  private final Words words = new Words();
  private long start;
  private final List<Window> others = new ArrayList<>();

  void open(InputFile next) {
    file = next;
    view = new Cursor(next.name(), "", 0, buffer, 0, 0);
    words.load(buffer, 0);
    start = 0;
  }

  InputFile file() {
    return file;
  }

  /**
   * A little-endian cursor at the offset, with at least {@code length} bytes left. It is good until
   * the next call.
   */
  Cursor at(long offset, long length, String what) {
    file.checkRange(offset, length, what);
    if (offset < start || offset + length > start + view.size()) {
      slide(offset, length, what);
    }
    return view.order(ByteOrder.LITTLE_ENDIAN).seek(offset - start);
  }

  /** The same with exactly {@code length} bytes. */
  Cursor exactly(long offset, long length, String what) {
    return at(offset, length, what).slice(length, what);
  }

  /** A window on the same file whose use leaves alone the bytes that this one has given out. */
  Window beside() {
    return view.size() == file.size() ? this : others(1).get(0);
  }

  /** More windows on the same file. They keep their buffers from one call to the next. */
  List<Window> others(int count) {
    while (others.size() < count) {
      others.add(new Window());
    }
    others.forEach(other -> other.open(file));
    return others.subList(0, count);
  }

  /** All that the window holds now. */
  Words held() {
    return words;
  }

  /** The offset in the file of the first byte that is {@link #held}. */
  long start() {
    return start;
  }

  /** The offset in the file that the cursor last given by {@link #at} has reached. */
  long offset() {
    return start + view.position();
  }

  private void slide(long offset, long length, String what) {
    if (length > Limits.MAX_PIECE_BYTES) {
      throw Limits.exceeded(file.name(), what + " of " + length + " bytes", Limits.MAX_PIECE_BYTES);
    }
    int size = (int) Math.max(length, Math.min(READ_AHEAD, file.size() - offset));
    if (buffer.length < size) {
      buffer = new byte[size];
    }
    file.readInto(offset, buffer, 0, size, what);
    view = new Cursor(file.name(), "", offset, buffer, 0, size);
    words.load(buffer, size);
    start = offset;
  }
}
