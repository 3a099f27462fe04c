package dev.hotlens.binary.pdb;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** The container of a PDB (MSF 7.00): numbered streams, each in blocks that may lie anywhere. */
final class Streams {
  /** The number of a stream that the file does not have. */
  static final int NONE = 0xffff;

  private static final String MAGIC = "Microsoft C/C++ MSF 7.00\r\n\032DS\0\0\0";
  private static final int HEADER_BYTES = 56;
  private static final int MIN_BLOCK_BYTES = 512;
  private static final int MAX_BLOCK_BYTES = 32768;
  private static final long DELETED = 0xffff_ffffL;
  private static final int MAX_NAME_REUSE = 16;

  private record Stream(long size, Cursor blocks) {}

  private final InputFile file;
  private final int blockSize;
  private final List<Stream> streams = new ArrayList<>();
  private final AtomicLong nameLengths = new AtomicLong();

  Streams(InputFile file) {
    this.file = file;
    Cursor header = file.read(0, HEADER_BYTES, "the PDB header");
    if (!header.string(MAGIC.length()).equals(MAGIC)) {
      throw header
          .seek(0)
          .error("it is not a PDB of version 7", "Link the program again with /debug");
    }
    blockSize = header.s32();
    if (Integer.bitCount(blockSize) != 1
        || blockSize < MIN_BLOCK_BYTES
        || blockSize > MAX_BLOCK_BYTES) {
      throw header.error(blockSize + " is no size of a block");
    }
    long size = header.seek(44).u32();
    file.checkRange(0, size, "the list of streams");
    Cursor blocks =
        file.read(header.seek(52).u32() * blockSize, 4 * blocksFor(size), "the block map");
    readDirectory(join(new Stream(size, blocks), size, "the list of streams"));
  }

  private void readDirectory(Cursor in) {
    Cursor sizes = in.slice(4 * in.u32(), "the sizes of the streams");
    long total = 0;
    while (sizes.hasMore()) {
      long stored = sizes.u32();
      long size = stored == DELETED ? 0 : stored;
      total += size;
      if (total > file.size()) {
        throw sizes.error("the streams are larger than the file");
      }
      streams.add(new Stream(size, in.slice(4 * blocksFor(size), "the blocks of a stream")));
    }
  }

  private long blocksFor(long size) {
    return (size + blockSize - 1) / blockSize;
  }

  String fileName() {
    return file.name();
  }

  /** The whole stream, in memory. Errors in it are located by {@code name}. */
  Cursor read(long number, String name) {
    return readStart(number, Long.MAX_VALUE, name);
  }

  Cursor readStart(long number, long length, String name) {
    if (number >= streams.size()) {
      throw new BadInputException(
          file.name(),
          "%s is stream %d, but there are only %d".formatted(name, number, streams.size()),
          BadInputException.DAMAGED);
    }
    Stream stream = streams.get((int) number);
    return join(stream, Math.min(length, stream.size), name);
  }

  /** Blocks that follow one another in the file are read at once. */
  private Cursor join(Stream stream, long length, String name) {
    if (length > Limits.MAX_PIECE_BYTES) {
      throw Limits.exceeded(file.name(), name + " of " + length + " bytes", Limits.MAX_PIECE_BYTES);
    }
    byte[] bytes = new byte[(int) length];
    Cursor blocks = stream.blocks.at(0);
    for (int done = 0; done < length; ) {
      long first = blocks.u32();
      long count = 1;
      while (blocks.hasMore() && blocks.at(blocks.position()).u32() == first + count) {
        blocks.skip(4);
        count++;
      }
      int step = (int) Math.min(count * blockSize, length - done);
      file.readInto(first * blockSize, bytes, done, step, name);
      done += step;
    }
    return new Cursor(file.name(), name, 0, bytes, 0, bytes.length);
  }

  /**
   * Many records could share one long name, so the total of the names made from them is bounded.
   */
  String counted(String name) {
    long limit = file.size() * MAX_NAME_REUSE + Limits.MAX_TEXT_BYTES;
    if (nameLengths.addAndGet(name.length()) > limit) {
      throw Limits.exceeded(file.name(), "the total length of its names", limit);
    }
    return name;
  }
}
