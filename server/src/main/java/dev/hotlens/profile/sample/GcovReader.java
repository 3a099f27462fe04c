package dev.hotlens.profile.sample;

import static dev.hotlens.profile.sample.GcovLayout.BYTE_LENGTHS;
import static dev.hotlens.profile.sample.GcovLayout.FUNCTIONS_TAG;
import static dev.hotlens.profile.sample.GcovLayout.INDIRECT_CALL_HISTOGRAM;
import static dev.hotlens.profile.sample.GcovLayout.NAMES_TAG;
import static dev.hotlens.profile.sample.GcovLayout.WITH_SUMMARY;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads GCC's AutoFDO form, as create_gcov writes it. */
final class GcovReader {
  private static final int LEGACY_VERSION = 0x3430372a;

  private final Cursor in;
  private List<FunctionName> names = List.of();

  GcovReader(InputFile file) {
    in = file.readAll();
  }

  SampleFile read(Monitor monitor) {
    in.skip(4);
    int version = in.s32();
    if (version != LEGACY_VERSION && (version < 1 || version > WITH_SUMMARY)) {
      throw in.error(
          "it is a GCC AutoFDO profile of version %s, and Hotlens reads 1 to 3 and *704"
              .formatted(Integer.toUnsignedString(version)),
          "Write it again with create_gcov --gcov_version=2");
    }
    in.skip(4);
    boolean withSummary = version == WITH_SUMMARY;
    if (withSummary) {
      skipSummary();
    }
    expectSection(NAMES_TAG, "name table");
    for (int files = withSummary ? in.count(in.u32(), 4, "files") : 0; files > 0; files--) {
      in.skip(in.u32());
    }
    readNames(withSummary || (version == BYTE_LENGTHS && !hasWordLengths()), withSummary);
    expectSection(FUNCTIONS_TAG, "function section");
    Map<Context, SampleRecord> records = new LinkedHashMap<>();
    for (int left = in.count(in.u32(), 20, "functions"); left > 0; left--) {
      monitor.checkCancelled();
      long head = in.u64();
      in.skip(withSummary ? Long.BYTES : 0);
      FunctionName name = name(in.u32());
      SampleRecord record =
          records.computeIfAbsent(Context.of(name), key -> new SampleRecord(name));
      record.addHead(head);
      // A repeated name is an alias with a copy of the same counts, unless files tell them apart.
      readInstance(record.total() == 0 || withSummary ? record : new SampleRecord(name), 0);
    }
    String label = version == LEGACY_VERSION ? "*704" : String.valueOf(version);
    return new SampleFile(
        in.file(), SampleFormat.GCOV, label, false, false, SampleProfile.of(Set.of(), records));
  }

  /** It follows from the counts. */
  private void skipSummary() {
    if (in.s32() != GcovLayout.SUMMARY_TAG) {
      throw in.error("the summary is missing");
    }
    in.skip(5 * Long.BYTES);
    int entryBytes = Integer.BYTES + 2 * Long.BYTES;
    in.skip((long) in.count(in.u64(), entryBytes, "cutoffs") * entryBytes);
  }

  private void expectSection(int tag, String what) {
    if (in.s32() != tag) {
      throw in.error("the " + what + " is missing");
    }
    in.skip(4);
  }

  /** Version 2 should count bytes, but create_gcov 0.19 counts words in it all the same. */
  private boolean hasWordLengths() {
    Cursor ahead = in.at(in.position());
    for (int left = ahead.count(ahead.u32(), 4, "names"); left > 0; left--) {
      long length = ahead.remaining() < 4 ? Long.MAX_VALUE : 4 * ahead.u32();
      if (length > ahead.remaining()) {
        return false;
      }
      ahead.skip(length);
    }
    return ahead.remaining() >= 4 && ahead.s32() == FUNCTIONS_TAG;
  }

  private void readNames(boolean byteLengths, boolean withFiles) {
    names = new ArrayList<>();
    for (int left = in.count(in.u32(), 4, "names"); left > 0; left--) {
      Cursor padded = in.slice(in.u32() * (byteLengths ? 1 : 4), "a name");
      names.add(padded.hasMore() ? BinaryReader.name(padded) : FunctionName.of(""));
      in.skip(withFiles ? Integer.BYTES : 0);
    }
  }

  private FunctionName name(long index) {
    if (index < 0 || index >= names.size()) {
      throw in.error("name " + Long.toUnsignedString(index) + " is not in the table");
    }
    return names.get((int) index);
  }

  /** Returns the sum of the counts read, which stands in for the total that is not stored. */
  private long readInstance(SampleRecord into, int depth) {
    RecordBlock.checkDepth(in, depth);
    int positions = RecordBlock.entries(in, in.u32());
    int calls = RecordBlock.entries(in, in.u32());
    long total = 0;
    for (int i = 0; i < positions; i++) {
      long location = location();
      int targets = RecordBlock.entries(in, in.u32());
      long count = in.u64();
      into.addCount(location, count);
      total = Unsigned.saturatingAdd(total, count);
      for (int target = 0; target < targets; target++) {
        if (in.s32() != INDIRECT_CALL_HISTOGRAM) {
          throw in.error("a histogram is not one of call targets");
        }
        into.addTarget(location, name(in.u64()), in.u64());
      }
    }
    for (int i = 0; i < calls; i++) {
      SampleRecord inlinee = into.inlinee(location(), name(in.u32()));
      total = Unsigned.saturatingAdd(total, readInstance(inlinee, depth + 1));
    }
    into.addTotal(total);
    return total;
  }

  private long location() {
    int place = in.s32();
    return Location.of(place >>> 16, place & 0xffff);
  }
}
