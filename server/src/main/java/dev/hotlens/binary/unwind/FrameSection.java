package dev.hotlens.binary.unwind;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A .eh_frame or .debug_frame section. Opening sorts the functions' entries (FDEs) by address;
 * their instructions are run only when asked for. Safe for any thread.
 */
final class FrameSection {
  /** Each address runs its function's instructions from the start, so their length is bounded. */
  private static final int MAX_ENTRY_BYTES = 1 << 20;

  /** Linkers leave one of each kind in .eh_frame, but one for each object file in .debug_frame. */
  private static final int MAX_COMMON_ENTRIES = 1 << 18;

  private static final long LONG_FORM = 0xffffffffL;

  private final Cursor content;
  private final long address;
  private final boolean exceptionForm;
  private final LongObjectHashMap<CommonEntry> commons = new LongObjectHashMap<>();
  private final long[] starts;
  private final int[] offsets;

  /** Those that have been asked for, in the order of their starts. */
  private final @Nullable FunctionEntry[] entries;

  private long commonBytes;

  static FrameSection ehFrame(Cursor content, long address) {
    return new FrameSection(content, address, true);
  }

  static FrameSection debugFrame(Cursor content) {
    return new FrameSection(content, 0, false);
  }

  private FrameSection(Cursor content, long address, boolean exceptionForm) {
    this.content = content;
    this.address = address;
    this.exceptionForm = exceptionForm;
    var foundStarts = new LongArrayList();
    var foundOffsets = new IntArrayList();
    for (Cursor in = content.at(0); in.remaining() >= 4; ) {
      int offset = in.position();
      FunctionEntry entry = readFunction(in);
      // The linker leaves the entries of the functions that it discards, at address 0 or -1.
      if (entry != null && entry.start > 0 && entry.length > 0) {
        foundStarts.add(entry.start);
        foundOffsets.add(offset);
      }
    }
    int[] order =
        IndirectSort.mergesort(
            0, foundStarts.size(), (a, b) -> Long.compare(foundStarts.get(a), foundStarts.get(b)));
    starts = new long[order.length];
    offsets = new int[order.length];
    entries = new FunctionEntry[order.length];
    for (int i = 0; i < order.length; i++) {
      starts[i] = foundStarts.get(order[i]);
      offsets[i] = foundOffsets.get(order[i]);
    }
  }

  @Nullable FunctionEntry find(long code) {
    int found = Arrays.binarySearch(starts, code);
    int index = found >= 0 ? found : -found - 2;
    FunctionEntry entry = index < 0 ? null : entryAt(index);
    return entry != null && entry.holds(code) ? entry : null;
  }

  private synchronized @Nullable FunctionEntry entryAt(int index) {
    if (entries[index] == null) {
      entries[index] = readFunction(content.at(offsets[index]));
    }
    return entries[index];
  }

  /** Moves past one entry, and returns it if it is a function's. */
  private @Nullable FunctionEntry readFunction(Cursor in) {
    int idBytes = idBytesAt(in);
    Cursor body = nextBody(in);
    int bodyOffset = in.position() - body.size();
    if (!body.hasMore()) {
      return null;
    }
    long id = body.unsigned(idBytes);
    if (isCommonId(id, idBytes)) {
      return null;
    }
    CommonEntry common = commonAt(exceptionForm ? bodyOffset - id : id);
    long origin = address + bodyOffset;
    long start = common.readAddress(body, origin);
    long length = common.readLength(body);
    if (common.hasAugmentationData) {
      body.skip(body.uleb());
    }
    return new FunctionEntry(common, start, length, body, origin);
  }

  /** Opening reads every common entry that is in use, so later calls change nothing. */
  private CommonEntry commonAt(long offset) {
    CommonEntry common = commons.get(offset);
    if (common == null) {
      Cursor in = content.at(offset);
      int idBytes = idBytesAt(in);
      Cursor body = nextBody(in);
      if (!isCommonId(body.unsigned(idBytes), idBytes)) {
        throw body.error("a function's call frame entry points at no common entry");
      }
      commonBytes += body.size();
      if (commonBytes > content.size()) {
        throw body.error("the common call frame entries overlap");
      }
      if (commons.size() == MAX_COMMON_ENTRIES) {
        throw Limits.exceeded(
            in.file(), "the number of common call frame entries", MAX_COMMON_ENTRIES);
      }
      common = new CommonEntry(body);
      commons.put(offset, common);
    }
    return common;
  }

  private int idBytesAt(Cursor in) {
    return !exceptionForm && in.at(in.position()).u32() == LONG_FORM ? 8 : 4;
  }

  private boolean isCommonId(long id, int idBytes) {
    return id == (exceptionForm ? 0 : idBytes == 8 ? -1 : LONG_FORM);
  }

  private static Cursor nextBody(Cursor in) {
    long length = in.u32();
    Cursor body = in.slice(length == LONG_FORM ? in.u64() : length, "a call frame entry");
    if (body.size() > MAX_ENTRY_BYTES) {
      throw Limits.exceeded(in.file(), "the size of a call frame entry", MAX_ENTRY_BYTES);
    }
    return body;
  }
}
