package dev.hotlens.profile.instr;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Unsigned;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The counters of one raw profile after another, and the order of calls that they record. */
final class RawCounters {
  /** Records of weak symbols may share counters, but a file's records cannot dwarf the file. */
  private static final int MAX_SHARING = 64;

  /** The largest counter that llvm-profdata believes: 2^56, two years of counting at 1 GHz. */
  private static final long MAX_COUNTER = 1L << 56;

  private record FirstCall(long time, long guid) {}

  private final List<FirstCall> firstCalls = new ArrayList<>();
  private long[] counts = {};
  private long[] unaligned = {};
  private int size;
  private int counterBytes;
  private int timestampSlots;
  private long handedOut;
  private boolean sectionMayBeCorrupt;

  /** Of the record that was assigned last. */
  private boolean mayBeCorrupt;

  private Cursor section = new Cursor("", "", 0, new byte[0], 0, 0);

  void load(Cursor counters, RawHeader header) {
    section = counters;
    counterBytes = header.counterBytes();
    timestampSlots = header.flags.contains(InstrFlag.TEMPORAL) ? Long.BYTES / counterBytes : 0;
    size = counters.size() / counterBytes;
    counts = counts.length < size ? new long[size] : counts;
    handedOut = 0;
    firstCalls.clear();
    byte[] bytes = counters.array();
    int from = counters.arrayIndex();
    if (counterBytes == 1) {
      // The program clears a byte to say that the code ran.
      for (int i = 0; i < size; i++) {
        counts[i] = bytes[from + i] == 0 ? 1 : 0;
      }
    } else {
      ByteBuffer words = ByteBuffer.wrap(bytes, from, counters.size()).order(header.order);
      words.asLongBuffer().get(counts, 0, size);
    }
    long allBits = 0;
    for (int i = 0; i < size; i++) {
      allBits |= counts[i];
    }
    sectionMayBeCorrupt = Unsigned.less(MAX_COUNTER, allBits);
  }

  /** Points the record at its counters; false if they are not within the section. */
  boolean assign(Incoming record, long byteOffset, long count) {
    if (byteOffset < 0
        || count <= timestampSlots
        || count > (section.size() - byteOffset) / counterBytes) {
      return false;
    }
    charge(count, size);
    if (timestampSlots > 0) {
      long time = section.seek(byteOffset).u64();
      if (time != 0 && time != -1) {
        firstCalls.add(new FirstCall(time, record.guid));
      }
    }
    record.size = (int) count - timestampSlots;
    if (byteOffset % counterBytes == 0) {
      record.counters = counts;
      record.from = (int) (byteOffset / counterBytes) + timestampSlots;
      mayBeCorrupt = sectionMayBeCorrupt;
    } else {
      // On Windows the section starts right after a one-byte marker, and so between two words.
      unaligned = unaligned.length < record.size ? new long[record.size] : unaligned;
      section.seek(byteOffset + (long) timestampSlots * counterBytes);
      for (int i = 0; i < record.size; i++) {
        unaligned[i] = section.u64();
      }
      record.counters = unaligned;
      record.from = 0;
      mayBeCorrupt = true;
    }
    return true;
  }

  /** Hands on a record that has its counters, as corrupt if one of them is impossibly large. */
  void deliver(Incoming record, RecordSink sink) {
    for (int i = 0; mayBeCorrupt && i < record.size; i++) {
      if (Unsigned.less(MAX_COUNTER, record.counters[record.from + i])) {
        sink.corrupt(record, record.counters[record.from + i]);
        return;
      }
    }
    sink.record(record);
  }

  /** Counts items given to a record against those that the file holds. */
  void charge(long items, long available) {
    handedOut += items;
    if (handedOut > MAX_SHARING * (size + available)) {
      throw Limits.exceeded(section.file(), "the sharing of counters by functions", MAX_SHARING);
    }
  }

  /** The functions that ran, in the order of their first calls. */
  long[] trace() {
    firstCalls.sort((a, b) -> Long.compareUnsigned(a.time(), b.time()));
    long[] guids = new long[firstCalls.size()];
    Arrays.setAll(guids, index -> firstCalls.get(index).guid());
    return guids;
  }
}
