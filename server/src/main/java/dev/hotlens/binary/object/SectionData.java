package dev.hotlens.binary.object;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The content of a section, read in pieces by any thread. It stays on disk unless it had to be
 * decompressed or has been {@linkplain #loaded loaded}.
 */
public final class SectionData {
  private final InputFile file;
  private final String name;
  private final ByteOrder order;
  private final long start;
  private final long size;
  private final byte @Nullable [] memory;

  /** Over all the content, if that is in memory. It never moves. */
  private final @Nullable Cursor whole;

  /** {@code start} counts from the start of {@code memory} if there is that, else of the file. */
  SectionData(
      InputFile file,
      String name,
      ByteOrder order,
      long start,
      long size,
      byte @Nullable [] memory) {
    this.file = file;
    this.name = name;
    this.order = order;
    this.start = start;
    this.size = size;
    this.memory = memory;
    whole =
        memory == null
            ? null
            : new Cursor(file.name(), name, 0, memory, (int) start, (int) (start + size))
                .order(order);
  }

  public long size() {
    return size;
  }

  /** The same content in memory, where each read is only a view. */
  public SectionData loaded() {
    return memory != null ? this : new SectionData(file, name, order, 0, size, readAll().array());
  }

  /** A part, whose offsets count from its own start. */
  public SectionData slice(long offset, long length) {
    check(offset, length);
    return new SectionData(file, name, order, start + offset, length, memory);
  }

  public Cursor readAll() {
    return read(0, size);
  }

  public Cursor read(long offset, long length) {
    return read(offset, length, new byte[0]);
  }

  /** Reads fewer bytes where the section ends first. */
  public Cursor readUpTo(long offset, long length) {
    check(offset, 0);
    return read(offset, Math.min(length, size - offset));
  }

  /** From the offset to the end, which for content in memory is the quickest way to a view. */
  public Cursor readFrom(long offset) {
    check(offset, 0);
    return whole != null ? whole.from((int) offset) : read(offset, size - offset);
  }

  /** Uses {@code buffer} if bytes have to be copied and it is large enough. */
  public Cursor read(long offset, long length, byte[] buffer) {
    check(offset, length);
    if (length > Limits.MAX_PIECE_BYTES) {
      throw Limits.exceeded(
          file.name(), "a piece of " + name + " of " + length + " bytes", Limits.MAX_PIECE_BYTES);
    }
    byte[] bytes = memory;
    int from = (int) (start + offset);
    if (bytes == null) {
      bytes = buffer.length >= length ? buffer : new byte[(int) length];
      from = 0;
      if (length > 0) {
        file.readInto(start + offset, bytes, 0, (int) length, name);
      }
    }
    return new Cursor(file.name(), name, offset, bytes, from, from + (int) length).order(order);
  }

  private void check(long offset, long length) {
    if (offset < 0 || length < 0 || offset > size || length > size - offset) {
      throw new BadInputException(
          file.name(),
          "at 0x%x of %s: %s bytes are needed, but the section ends at 0x%x"
              .formatted(offset, name, Long.toUnsignedString(length), size),
          BadInputException.DAMAGED);
    }
  }
}
