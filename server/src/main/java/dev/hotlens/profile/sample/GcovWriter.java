package dev.hotlens.profile.sample;

import static dev.hotlens.profile.sample.GcovLayout.BYTE_LENGTHS;
import static dev.hotlens.profile.sample.GcovLayout.WITH_SUMMARY;
import static java.util.Objects.requireNonNull;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes GCC's AutoFDO form, for little-endian hosts. Discriminators must fit in 16 bits. */
public final class GcovWriter {
  private static final int UNKNOWN_FILE = -1;

  private final SampleProfile profile;
  private final int version;
  private final ByteSink bytes = new ByteSink();
  private final Map<FunctionName, Integer> names = new LinkedHashMap<>();

  /** The version is the format's, from 1 to 3. */
  public GcovWriter(SampleProfile profile, int version) {
    this.profile = profile;
    this.version = version;
    // gcc takes the first name for none.
    names.put(FunctionName.of(""), 0);
    profile.names().stream().sorted().forEach(name -> names.putIfAbsent(name, names.size()));
  }

  public void write(OutputStream out, Monitor monitor) throws IOException {
    word(GcovLayout.MAGIC);
    word(version);
    word(0);
    if (version >= WITH_SUMMARY) {
      writeSummary(profile.computeSummary());
    }
    writeNames();
    startSection(GcovLayout.FUNCTIONS_TAG);
    word(profile.records().size());
    for (StoredRecord stored :
        profile.records().stream().sorted(StoredRecord.HOTTEST_FIRST).toList()) {
      monitor.checkCancelled();
      counter(stored.head());
      if (version >= WITH_SUMMARY) {
        bytes.u64(0); // When it first ran is unknown.
      }
      writeInstance(stored.decode());
      bytes.drainTo(out);
    }
    startSection(GcovLayout.MODULES_TAG);
    word(0);
    bytes.drainTo(out);
  }

  private void writeSummary(Summary summary) {
    word(GcovLayout.SUMMARY_TAG);
    counter(summary.totalCount());
    counter(summary.maxCount());
    counter(summary.maxFunctionCount());
    counter(summary.numCounts());
    counter(summary.numFunctions());
    counter(summary.entries().size());
    for (Summary.Entry entry : summary.entries()) {
      word(entry.cutoff());
      counter(entry.minCount());
      counter(entry.numCounts());
    }
  }

  private void writeNames() {
    startSection(GcovLayout.NAMES_TAG);
    if (version >= WITH_SUMMARY) {
      word(0); // Files.
    }
    word(names.size());
    for (FunctionName name : names.keySet()) {
      int unit = version >= BYTE_LENGTHS ? 1 : Integer.BYTES;
      int length = name.bytes().length / unit + 1;
      word(length);
      bytes.bytes(Arrays.copyOf(name.bytes(), length * unit));
      if (version >= WITH_SUMMARY) {
        word(UNKNOWN_FILE);
      }
    }
  }

  private void writeInstance(SampleRecord record) {
    word(indexOf(record.name()));
    word(record.bodySize());
    word(record.inlineeCount());
    for (int i = 0; i < record.bodySize(); i++) {
      NameCounts called = record.targets(i);
      List<NameCounts.Entry> targets = called == null ? List.of() : called.hottestFirst();
      writeLocation(record.location(i));
      word(targets.size());
      counter(record.count(i));
      for (NameCounts.Entry target : targets) {
        word(GcovLayout.INDIRECT_CALL_HISTOGRAM);
        counter(indexOf(target.name()));
        counter(target.count());
      }
    }
    for (int i = 0; i < record.inlineeCount(); i++) {
      writeLocation(record.site(i));
      writeInstance(record.inlinee(i));
    }
  }

  private void writeLocation(long location) {
    word(Location.offset(location) << 16 | (int) Location.discriminator(location));
  }

  private int indexOf(FunctionName name) {
    return requireNonNull(names.get(name));
  }

  /** No reader uses the length that follows a tag. */
  private void startSection(int tag) {
    word(tag);
    word(0);
  }

  /** gcc's counts are signed. */
  private void counter(long count) {
    bytes.u64(Unsigned.min(count, Long.MAX_VALUE));
  }

  private void word(int value) {
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      bytes.u8(value >>> shift & 0xff);
    }
  }
}
