package dev.hotlens.profile.perf;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Unpacks the records of {@code perf record -z}. They form one zstd stream that perf cuts into
 * records anywhere and never ends. The decoder holds its last window back until the end of a frame,
 * so it is given whole blocks and then a final, empty one.
 */
final class CompressedRecords implements RecordStream.Bytes {
  /** The stack copies of {@code --call-graph dwarf} shrink some hundred times. */
  private static final int MAX_RATIO = 2_000;

  private static final int ANY_RATIO_BYTES = 64 << 20;
  private static final int MAX_WINDOW_LOG = 23;
  private static final int BLOCK_HEADER_BYTES = 3;
  private static final int MAX_BLOCK_BYTES = 128 << 10;
  private static final int CHECKSUM_BYTES = 4;
  private static final byte[] FINAL_BLOCK = {1, 0, 0};

  private final RecordStream records;
  private final Consumer<RecordStream> plainRecords;
  private final InputStream decoder = new ZstdInputStream(new WholeBlocks());
  private Cursor payload;
  private boolean exhausted;
  private long packed;
  private long unpacked;

  /** {@code records} stands at a compressed record. Those that are not go to the consumer. */
  CompressedRecords(RecordStream records, Consumer<RecordStream> plainRecords) {
    this.records = records;
    this.plainRecords = plainRecords;
    this.payload = payloadOf(records);
  }

  static boolean isCompressed(RecordStream record) {
    return record.type() == RecordStream.COMPRESSED || record.type() == RecordStream.COMPRESSED2;
  }

  @Override
  public int read(byte[] target, int at, int length) {
    int read;
    try {
      read = decoder.read(target, at, length);
    } catch (BadInputException | CancellationException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The zstd decoder reports damage through several unchecked exceptions.
      throw records.error("the compressed records cannot be decompressed");
    }
    unpacked += read;
    long allowed = Math.max(ANY_RATIO_BYTES, packed * MAX_RATIO);
    if (unpacked > allowed) {
      throw Limits.exceeded(payload.file(), "the size of the decompressed records", allowed);
    }
    return read;
  }

  private static Cursor payloadOf(RecordStream record) {
    Cursor body = record.body();
    return record.type() == RecordStream.COMPRESSED ? body : body.slice(body.u64(), "packed data");
  }

  /** False if the recording ends first. */
  private boolean take(byte[] target, int at, int length) {
    for (int done = 0; done < length; ) {
      if (!payload.hasMore() && !nextPayload()) {
        return false;
      }
      int step = Math.min(length - done, payload.remaining());
      System.arraycopy(payload.array(), payload.arrayIndex(), target, at + done, step);
      payload.skip(step);
      done += step;
    }
    packed += length;
    return true;
  }

  private boolean nextPayload() {
    while (!exhausted && records.next()) {
      if (isCompressed(records)) {
        payload = payloadOf(records);
        return true;
      }
      plainRecords.accept(records);
    }
    exhausted = true;
    return false;
  }

  /** The zstd stream up to its last whole block, properly ended. */
  private final class WholeBlocks extends InputStream {
    private final byte[] piece = new byte[BLOCK_HEADER_BYTES + MAX_BLOCK_BYTES + CHECKSUM_BYTES];
    private int at;
    private int end;
    private boolean inFrame;
    private boolean hasChecksum;

    @Override
    public int read() {
      return hasMore() ? piece[at++] & 0xff : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) {
      if (!hasMore()) {
        return -1;
      }
      int step = Math.min(length, end - at);
      System.arraycopy(piece, at, target, offset, step);
      at += step;
      return step;
    }

    private boolean hasMore() {
      if (at == end) {
        at = 0;
        end = inFrame ? takeBlock() : takeFrameHeader();
      }
      return at < end;
    }

    private int takeFrameHeader() {
      if (!take(piece, 0, 5)) {
        return 0;
      }
      int flags = piece[4] & 0xff;
      boolean hasWindow = (flags & 0x20) == 0;
      int contentSizeBytes = flags >> 6 == 0 ? (hasWindow ? 0 : 1) : 1 << (flags >> 6);
      int rest = (hasWindow ? 1 : 0) + (1 << (flags & 3) >> 1) + contentSizeBytes;
      inFrame = take(piece, 5, rest);
      hasChecksum = (flags & 4) != 0;
      if (inFrame && hasWindow && 10 + ((piece[5] & 0xff) >> 3) > MAX_WINDOW_LOG) {
        throw payload.error(
            "the records are compressed with a window above 8 MiB",
            "Record with a compression level of 19 or less");
      }
      return inFrame ? 5 + rest : 0;
    }

    private int takeBlock() {
      if (take(piece, 0, BLOCK_HEADER_BYTES)) {
        int header = (piece[0] & 0xff) | (piece[1] & 0xff) << 8 | (piece[2] & 0xff) << 16;
        boolean last = (header & 1) != 0;
        boolean repeatsOneByte = (header >> 1 & 3) == 1;
        if (header >> 3 > MAX_BLOCK_BYTES) {
          throw payload.error("a compressed block is too large");
        }
        int size = (repeatsOneByte ? 1 : header >> 3) + (last && hasChecksum ? CHECKSUM_BYTES : 0);
        if (take(piece, BLOCK_HEADER_BYTES, size)) {
          inFrame = !last;
          return BLOCK_HEADER_BYTES + size;
        }
      }
      inFrame = false;
      System.arraycopy(FINAL_BLOCK, 0, piece, 0, FINAL_BLOCK.length);
      return FINAL_BLOCK.length;
    }
  }
}
