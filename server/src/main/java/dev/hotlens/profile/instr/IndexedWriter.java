package dev.hotlens.profile.instr;

import dev.hotlens.io.Monitor;
import dev.hotlens.profile.Summary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * Writes an indexed profile of any version, leaving out what that version has no place for. All
 * offsets are worked out first, so the output need not be seekable.
 */
public final class IndexedWriter {
  private static final int SUMMARY_FIELDS = 6;
  private static final int FIXED_HEADER_WORDS = 5;

  private final InstrProfile profile;
  private final int version;
  private final Set<InstrFlag> flags = EnumSet.noneOf(InstrFlag.class);
  private final List<Summary> summaries = new ArrayList<>();
  private final Buckets buckets;
  private final WordOutput out;

  /** Of all buckets. */
  private final long bucketBytes;

  private long names;

  private IndexedWriter(InstrProfile profile, int version, OutputStream out) {
    this.profile = profile;
    this.version = version;
    var summary = CompletableFuture.supplyAsync(profile::summary);
    this.buckets = new Buckets(profile.records());
    this.out = new WordOutput(out);
    flags.addAll(profile.flags());
    flags.remove(InstrFlag.MEMPROF);
    if (version < IndexedVersion.TRACES) {
      flags.remove(InstrFlag.TEMPORAL);
    }
    long bytes = 0;
    for (int at = 0; at < buckets.recordCount(); at = buckets.nextBucket(at)) {
      bytes += bucketBytes(at);
    }
    bucketBytes = bytes;
    summaries.add(summary.join());
    if (flags.contains(InstrFlag.CONTEXT_SENSITIVE)) {
      summaries.add(profile.contextSensitiveSummary());
    }
  }

  public static void write(InstrProfile profile, int version, OutputStream out, Monitor monitor)
      throws IOException {
    new IndexedWriter(profile, version, out).write(monitor);
  }

  private void write(Monitor monitor) throws IOException {
    long[] bucketOffsets = new long[buckets.size()];
    long end = headerBytes() + bucketBytes;
    byte[] ids = version >= IndexedVersion.BINARY_IDS ? binaryIds() : new byte[0];
    byte[] vtables = version >= IndexedVersion.VTABLES ? vtableNames() : new byte[0];
    writeHeader(WordOutput.padded(end), ids.length, vtables.length);
    for (int at = 0; at < buckets.recordCount(); at = buckets.nextBucket(at)) {
      monitor.checkCancelled();
      bucketOffsets[buckets.bucketOf(buckets.record(at))] = out.position();
      writeBucket(at);
    }
    out.padAfter(end);
    writeWords(buckets.size(), names);
    writeWords(bucketOffsets);
    writeSection(IndexedVersion.BINARY_IDS, ids);
    writeSection(IndexedVersion.VTABLES, vtables);
    if (flags.contains(InstrFlag.TEMPORAL)) {
      writeTraces();
    }
    out.flush();
  }

  /** With the summaries. */
  private long headerBytes() {
    long words = (long) FIXED_HEADER_WORDS + sectionOffsets(0, 0, 0).length;
    for (Summary summary : summaries) {
      words += 2 + SUMMARY_FIELDS + 3L * summary.entries().size();
    }
    return words * Long.BYTES;
  }

  /** Those that this version's header has: MemProf, binary ids, traces and vtable names. */
  private long[] sectionOffsets(long ids, long traces, long vtables) {
    int count = Math.min(version, IndexedVersion.TRACES) - IndexedVersion.OLDEST;
    long[] all = {0, ids, traces, vtables};
    return version >= IndexedVersion.VTABLES ? all : Arrays.copyOf(all, count);
  }

  private void writeHeader(long table, long idBytes, long vtableBytes) throws IOException {
    long ids = table + (2L + buckets.size()) * Long.BYTES;
    long vtables = ids + Long.BYTES + idBytes;
    long traces =
        vtables
            + (version >= IndexedVersion.VTABLES ? Long.BYTES + WordOutput.padded(vtableBytes) : 0);
    writeWords(IndexedHeader.MAGIC, version | InstrFlag.encode(flags), 0, 0, table);
    writeWords(sectionOffsets(ids, flags.contains(InstrFlag.TEMPORAL) ? traces : 0, vtables));
    for (Summary summary : summaries) {
      writeWords(SUMMARY_FIELDS, summary.entries().size());
      writeWords(summary.numFunctions(), summary.numCounts(), summary.maxFunctionCount());
      writeWords(summary.maxCount(), summary.maxInternalCount(), summary.totalCount());
      for (Summary.Entry entry : summary.entries()) {
        writeWords(entry.cutoff(), entry.minCount(), entry.numCounts());
      }
    }
  }

  /** Of the one whose records start at {@code first}. */
  private long bucketBytes(int first) {
    long size = Short.BYTES;
    for (int at = first, end = buckets.nextBucket(first); at < end; at = buckets.nextName(at)) {
      size += 3L * Long.BYTES + buckets.record(at).name.length + dataBytes(at);
    }
    return size;
  }

  /** Of all the records of the name that starts {@code at}. */
  private long dataBytes(int at) {
    long size = 0;
    for (int i = at, end = buckets.nextName(at); i < end; i++) {
      InstrRecord record = buckets.record(i);
      size +=
          (2L + record.size()) * Long.BYTES + bitmapBytes(record) + ValueBlock.size(values(record));
    }
    return size;
  }

  /** With its size and, from version 14, the size of the uniformity bits that follow it. */
  private long bitmapBytes(InstrRecord record) {
    if (version >= IndexedVersion.UNIFORMITY) {
      return 2L * Long.BYTES + WordOutput.padded(record.bitmap.length);
    }
    return version >= IndexedVersion.BITMAPS ? (1L + record.bitmap.length) * Long.BYTES : 0;
  }

  private void writeBucket(int first) throws IOException {
    int end = buckets.nextBucket(first);
    int items = buckets.namesBetween(first, end);
    names += items;
    out.u16(items);
    for (int at = first; at < end; at++) {
      InstrRecord record = buckets.record(at);
      if (at == first || buckets.record(at - 1).guid() != record.guid()) {
        out.u64(record.guid());
        out.u64(record.name.length);
        out.u64(dataBytes(at));
        out.bytes(record.name);
      }
      writeRecord(record);
    }
  }

  private void writeRecord(InstrRecord record) throws IOException {
    out.u64(record.hash());
    out.u64(record.size());
    out.u64s(record.counters);
    if (version >= IndexedVersion.UNIFORMITY) {
      out.u64(record.bitmap.length);
      out.paddedBytes(record.bitmap);
      out.u64(0);
    } else if (version >= IndexedVersion.BITMAPS) {
      out.u64(record.bitmap.length);
      for (byte bits : record.bitmap) {
        out.u64(bits & 0xff);
      }
    }
    ValueBlock.write(values(record), out);
  }

  private ValueProfile values(InstrRecord record) {
    return version >= IndexedVersion.VTABLES || record.values.vtables().isEmpty()
        ? record.values
        : record.values.with(ValueKind.VTABLE, List.of());
  }

  private void writeSection(int since, byte[] content) throws IOException {
    if (version >= since) {
      out.u64(content.length);
      out.paddedBytes(content);
    }
  }

  private void writeTraces() throws IOException {
    writeWords(profile.traceCount(), profile.extras.tracedRuns());
    for (Trace trace : profile.extras.traces()) {
      writeWords(trace.weight(), trace.functions().length);
      writeWords(trace.functions());
    }
  }

  private void writeWords(long... words) throws IOException {
    out.u64s(words);
  }

  private byte[] binaryIds() throws IOException {
    var bytes = new ByteArrayOutputStream();
    var section = new WordOutput(bytes);
    for (String hex : profile.binaryIds()) {
      byte[] id = HexFormat.of().parseHex(hex);
      section.u64(id.length);
      section.paddedBytes(id);
    }
    section.flush();
    return bytes.toByteArray();
  }

  private byte[] vtableNames() {
    List<byte[]> names = new ArrayList<>(profile.extras.vtableNames().values());
    names.sort(Arrays::compareUnsigned);
    return NameChunks.encode(names);
  }
}
