package dev.hotlens.profile.instr;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Parallel;
import dev.hotlens.profile.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Reads an indexed profile from front to back. Its hash table serves only to split the work. */
final class IndexedReader {
  private static final int SUMMARY_FIELDS = 6;

  /** Less than this is not worth a thread. */
  private static final int MIN_RUN_BYTES = 2 << 20;

  private final Window window;
  private final RecordSink sink;
  private final IndexedHeader header;
  private final int threads;
  private long offset;

  IndexedReader(Window window, RecordSink sink, int threads) {
    this.threads = threads;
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
    Table table = readTable();
    readSections();
    if (readRuns(split(table), monitor) != table.names) {
      throw window
          .at(header.buckets, 0, "")
          .error("the hash table has another number of names than the file");
    }
  }

  private record Table(long buckets, long names) {}

  /** Where each run of buckets starts, and where the last ends. */
  private long[] split(Table table) {
    long runs = Math.min(threads, (header.buckets - offset) / MIN_RUN_BYTES);
    var bounds = LongArrayList.from(offset);
    for (int run = 1; run < runs; run++) {
      long start = 0;
      for (long bucket = table.buckets * run / runs;
          start == 0 && bucket < table.buckets;
          bucket++) {
        start =
            window
                .at(header.buckets + (2 + bucket) * Long.BYTES, Long.BYTES, "the hash table")
                .u64();
      }
      if (start > bounds.get(bounds.size() - 1) && start < header.buckets) {
        bounds.add(start);
      }
    }
    bounds.add(header.buckets);
    return bounds.toArray();
  }

  /** Returns the number of names. */
  private long readRuns(long[] bounds, Monitor monitor) {
    int runs = bounds.length - 1;
    if (runs == 1) {
      return bucketReader(window, sink).read(offset, header.buckets, monitor);
    }
    var names = new AtomicLong();
    List<Window> windows = window.others(runs);
    sink.forked(
        runs,
        forks ->
            Parallel.forEach(
                runs,
                monitor,
                () ->
                    run -> {
                      names.addAndGet(
                          bucketReader(windows.get(run), forks.get(run))
                              .read(bounds[run], bounds[run + 1], monitor));
                    }));
    return names.get();
  }

  private BucketReader bucketReader(Window from, RecordSink to) {
    boolean undoesCopies =
        sink.countsCopiesOnce()
            && header.version < IndexedVersion.NARROW_HASHES
            && !header.flags.contains(InstrFlag.IR);
    return new BucketReader(from, header.version, undoesCopies, to);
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

  private Table readTable() {
    Cursor table = window.at(header.buckets, 2L * Long.BYTES, "the hash table");
    long buckets = table.u64();
    long names = table.u64();
    if (Long.bitCount(buckets) != 1 || (buckets | names) >>> Integer.SIZE != 0) {
      throw table.error("the hash table has a faulty size");
    }
    window.file().checkRange(window.offset(), buckets * Long.BYTES, "the hash table");
    return new Table(buckets, names);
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
}
