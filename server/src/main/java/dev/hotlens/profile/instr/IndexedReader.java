package dev.hotlens.profile.instr;

import com.carrotsearch.hppc.cursors.LongObjectCursor;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.Summary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads an indexed profile from front to back, without its hash table. */
final class IndexedReader {
  private static final int ITEM_HEADER_BYTES = 24;
  private static final int SUMMARY_FIELDS = 6;
  private static final int NAMES_BETWEEN_CHECKS = 4096;

  private final Window window;
  private final RecordSink sink;
  private final IndexedHeader header;
  private final Incoming incoming = new Incoming();
  private long offset;

  private long nameOffset;
  private long nameLength;
  private byte @Nullable [] name;

  IndexedReader(Window window, RecordSink sink) {
    this.window = window;
    this.sink = sink;
    long size = Math.min(IndexedHeader.MAX_BYTES, window.file().size());
    this.header = new IndexedHeader(window.at(0, size, "the header"));
    this.offset = window.offset();
  }

  void read(Monitor monitor) {
    sink.header(header.version, header.flags);
    Summary plain = readSummary();
    boolean second = header.flags.contains(InstrFlag.CONTEXT_SENSITIVE);
    sink.summaries(
        new InstrProfile.Summaries(
            plain, second ? readSummary() : InstrProfile.summarize(List.of())));
    // The end of the file comes first, so that one cut short fails at once.
    long names = readTableSize();
    readSections();
    incoming.name = this::name;
    for (long done = 0; done < names; ) {
      Cursor bucket = window.at(offset, Short.BYTES, "a bucket");
      int items = bucket.u16();
      if (items == 0 || items > names - done) {
        throw bucket.error("a bucket of the hash table has a faulty size");
      }
      offset += Short.BYTES;
      for (int i = 0; i < items; i++) {
        readItem();
        if (++done % NAMES_BETWEEN_CHECKS == 0) {
          monitor.checkCancelled();
        }
      }
    }
    if (WordOutput.padded(offset) != header.buckets) {
      throw window.at(offset, 0, "").error("the functions do not end where the hash table starts");
    }
  }

  private Summary readSummary() {
    Cursor sizes = window.at(offset, 2L * Long.BYTES, "the summary");
    long fields = sizes.u64();
    long cutoffs = sizes.u64();
    if (fields < SUMMARY_FIELDS || (fields | cutoffs) >>> Short.SIZE != 0) {
      throw sizes.error("the summary has a faulty size");
    }
    Cursor in = window.exactly(window.offset(), (fields + 3 * cutoffs) * Long.BYTES, "the summary");
    offset = window.offset();
    long functions = in.u64();
    long counts = in.u64();
    long maxFunction = in.u64();
    long max = in.u64();
    long maxInternal = in.u64();
    long total = in.u64();
    in.seek(fields * Long.BYTES);
    List<Summary.Entry> entries = new ArrayList<>();
    while (in.hasMore()) {
      long cutoff = in.u64();
      if (cutoff < 0 || cutoff > Summary.SCALE) {
        throw in.error("the summary has a cutoff above 100%");
      }
      entries.add(new Summary.Entry((int) cutoff, in.u64(), in.u64()));
    }
    return new Summary(total, max, maxFunction, maxInternal, counts, functions, entries);
  }

  private long readTableSize() {
    Cursor table = window.at(header.buckets, 2L * Long.BYTES, "the hash table");
    long buckets = table.u64();
    long names = table.u64();
    if (Long.bitCount(buckets) != 1 || (buckets | names) >>> Integer.SIZE != 0) {
      throw table.error("the hash table has a faulty size");
    }
    window.file().checkRange(window.offset(), buckets * Long.BYTES, "the hash table");
    return names;
  }

  private void readSections() {
    if (header.memProf != 0) {
      window.file().checkRange(header.memProf, Long.BYTES, "the MemProf section");
    }
    if (header.binaryIds != 0) {
      sink.binaryIds(BinaryIds.read(sizedSection(header.binaryIds, "the binary ids")));
    }
    if (header.vtableNames != 0) {
      Cursor chunks = sizedSection(header.vtableNames, "the vtable names");
      for (LongObjectCursor<byte[]> vtable : NameChunks.read(chunks)) {
        sink.vtableName(vtable.key, vtable.value);
      }
    }
    if (header.traces != 0) {
      readTraces();
    }
  }

  private Cursor sizedSection(long start, String what) {
    long size = window.at(start, Long.BYTES, what).u64();
    return window.exactly(start + Long.BYTES, size, what);
  }

  /** They are the last section. */
  private void readTraces() {
    Cursor in = window.exactly(header.traces, window.file().size() - header.traces, "the traces");
    int count = in.count(in.u64(), 2 * Long.BYTES, "traces");
    long runs = in.u64();
    List<Trace> traces = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      long weight = in.u64();
      long[] functions = new long[in.count(in.u64(), Long.BYTES, "traced functions")];
      for (int call = 0; call < functions.length; call++) {
        functions[call] = in.u64();
      }
      traces.add(new Trace(weight, functions));
    }
    sink.traces(traces, runs);
  }

  /** A name and its records, one for each function hash. */
  private void readItem() {
    Cursor in = window.at(offset, ITEM_HEADER_BYTES, "a function");
    incoming.guid = in.u64();
    nameLength = in.u64();
    long dataLength = in.u64();
    if ((nameLength | dataLength) >>> Integer.SIZE != 0) {
      throw in.error("a function has a faulty size");
    }
    in = window.at(offset + ITEM_HEADER_BYTES, nameLength + dataLength, "a function");
    nameOffset = offset + ITEM_HEADER_BYTES;
    name = null;
    in.skip(nameLength);
    offset = nameOffset + nameLength + dataLength;
    while (window.offset() < offset) {
      readRecord(in);
      if (window.offset() > offset) {
        throw in.error("a function is longer than its stated size");
      }
      sink.record(incoming);
    }
  }

  private void readRecord(Cursor in) {
    incoming.hash = in.u64();
    int size = in.count(in.u64(), Long.BYTES, "counters");
    if (size == 0) {
      throw in.error("a function has no counters");
    }
    long[] counters = incoming.reserve(size);
    for (int i = 0; i < size; i++) {
      counters[i] = in.u64();
    }
    int bitmapBytes =
        header.version < IndexedVersion.BITMAPS
            ? 0
            : in.count(in.u64(), Long.BYTES, "bitmap bytes");
    incoming.bitmap = bitmapBytes == 0 ? InstrRecord.NO_BITMAP : new byte[bitmapBytes];
    for (int i = 0; i < bitmapBytes; i++) {
      incoming.bitmap[i] = (byte) in.u64();
    }
    incoming.values = ValueBlock.read(in, ValueBlock.Translation.NONE);
  }

  /** The name is still in the window, whose cursor must be left where it is. */
  private byte[] name() {
    if (name == null) {
      long resume = window.offset();
      Cursor in = window.at(nameOffset, nameLength, "a name");
      name = in.bytes(nameLength);
      if (Md5.guid(name, 0, name.length) != incoming.guid) {
        throw in.error("a function's name does not fit its hash");
      }
      in.skip(resume - window.offset());
    }
    return name;
  }
}
