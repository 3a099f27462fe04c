package dev.hotlens.profile.instr;

import dev.hotlens.io.Cursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds further runs of a program whose functions are in the table already. Their counters lie in
 * the same places, so whole sections are added up, and reach the table only at a {@link #flush}.
 */
final class ProgramRuns {
  /** Runs of this weight in all cannot overflow {@link #sums}. */
  static final long MAX_WEIGHT = 1L << (Long.SIZE - 1 - RawImage.COUNTER_BITS);

  /** Where a function has its counters and sites, and how many sites of each kind. */
  private record Function(InstrRecord record, int firstCounter, int firstSite, int[] sites) {}

  final RawHeader header;
  final RawImage image;

  private final InstrFile first;
  private final RecordTable table;
  private final List<Function> functions;
  private final int[][] sitesOfBlocks;
  private final long[] sums;
  private final ValueSums values;
  private long summedWeight;
  private String lastFile = "";

  private ProgramRuns(
      InstrFile first,
      RawHeader header,
      long[] words,
      RecordTable table,
      List<Function> functions,
      int sites) {
    this.first = first;
    this.header = header;
    this.image = new RawImage(header, words);
    this.table = table;
    this.functions = functions;
    this.sitesOfBlocks =
        functions.stream()
            .filter(function -> !function.record.values.isEmpty())
            .map(Function::sites)
            .toArray(int[][]::new);
    this.sums = new long[(int) (header.counters / Long.BYTES)];
    this.values = new ValueSums(sites);
  }

  /**
   * Of a sound file that has just been added, and is in the window. Null if its functions are not
   * all simply added to their records.
   */
  static @Nullable ProgramRuns of(
      InstrFile first, RawHeader header, long[] words, Window window, RecordTable table) {
    List<Function> functions = new ArrayList<>();
    int sites = 0;
    Cursor records = records(window, header);
    RawRecord raw = new RawRecord();
    for (int at = 0; at < records.size(); at += header.recordBytes()) {
      raw.read(records, at, header);
      long offset = header.pointer(raw.countersPointer - header.countersDelta + at);
      InstrRecord record = table.find(raw.guid, raw.hash);
      if (record == null
          || record.marker() != null
          || record.size() != raw.counters
          || !record.values.hasSites(raw.sites)
          || offset % Long.BYTES != 0) {
        return null;
      }
      functions.add(new Function(record, (int) (offset / Long.BYTES), sites, raw.sites.clone()));
      sites += raw.sites[0] + raw.sites[1] + raw.sites[2];
      if (sites > window.file().size() - header.valuesAt()) {
        // Each site takes a byte of the value data, unless a continuous run has left that out.
        return null;
      }
    }
    return new ProgramRuns(first, header, words, table, functions, sites);
  }

  /**
   * Adds the window's file, whose words fit the image. Adds nothing if it throws, or returns null
   * because the rest of the file is not just ordinary value data.
   */
  @Nullable InstrFile add(Window window, long[] words, long weight) {
    if (!readValues(window)) {
      return null;
    }
    if (summedWeight + weight > MAX_WEIGHT || values.isCrowded()) {
      flush();
    }
    values.addRun(weight);
    addCounters(words, (int) (header.countersAt() / Long.BYTES), weight);
    summedWeight += weight;
    lastFile = window.file().name();
    return first.named(lastFile);
  }

  void flush() {
    if (summedWeight > 0) {
      for (Function function : functions) {
        ValueProfile summed = values.take(function.firstSite, function.sites);
        table.addSums(function.record, sums, function.firstCounter, summed, lastFile);
      }
      Arrays.fill(sums, 0);
      summedWeight = 0;
    }
  }

  private void addCounters(long[] words, int from, long weight) {
    long[] all = sums;
    for (int i = 0; i < all.length; i++) {
      all[i] += words[from + i] * weight;
    }
  }

  private boolean readValues(Window window) {
    values.startRun();
    long size = window.file().size() - header.valuesAt();
    if (sitesOfBlocks.length == 0 || size == 0 || size > KnownPrograms.MAX_BYTES) {
      return sitesOfBlocks.length == 0 && size == 0;
    }
    Cursor vtables = window.exactly(header.vtablesAt(), header.vtables, "the vtables");
    var addresses = new RawAddresses(header, records(window, header), vtables.order(header.order));
    Cursor in = window.beside().exactly(header.valuesAt(), size, "the value data");
    in.order(header.order);
    for (int[] sites : sitesOfBlocks) {
      if (!values.readBlock(in, sites, addresses)) {
        return false;
      }
    }
    return !in.hasMore();
  }

  private static Cursor records(Window window, RawHeader header) {
    return window.exactly(header.recordsAt(), header.records, "the functions").order(header.order);
  }
}
