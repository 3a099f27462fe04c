package dev.hotlens.profile.sample;

import java.util.List;
import java.util.function.ToIntFunction;

/** Writes records in the encoding that {@link RecordBlock} reads. */
final class RecordEncoder {
  private final ToIntFunction<FunctionName> nameIndex;
  private final RecordBlock.Shape shape;

  RecordEncoder(ToIntFunction<FunctionName> nameIndex, RecordBlock.Shape shape) {
    this.nameIndex = nameIndex;
    this.shape = shape;
  }

  static void location(long location, ByteSink out) {
    out.uleb(Location.offset(location));
    out.uleb(Location.discriminator(location));
  }

  boolean writesVtables() {
    return shape.vtables();
  }

  void body(SampleRecord record, ByteSink out) {
    out.uleb(record.total());
    count(record.bodySize(), "counts", record, out);
    for (int i = 0; i < record.bodySize(); i++) {
      location(record.location(i), out);
      out.uleb(record.count(i));
      NameCounts targets = record.targets(i);
      if (targets == null) {
        out.uleb(0);
      } else {
        count(targets.size(), "call targets on one line", record, out);
        nameCounts(targets.hottestFirst(), out);
      }
    }
    inlinees(record, out, false);
    if (shape.vtables()) {
      count(record.vtables().size(), "lines with vtables", record, out);
      if (!record.vtables().isEmpty()) {
        record.vtables().forEach((location, vtables) -> vtables(record, location, vtables, out));
      }
    }
  }

  void metadata(SampleRecord record, ByteSink out) {
    if (shape.checksums()) {
      out.uleb(record.checksum());
    }
    if (shape.attributes()) {
      out.uleb(Integer.toUnsignedLong(record.attributes()));
    }
    if (shape.inlineeMetadata()) {
      inlinees(record, out, true);
    }
  }

  private void inlinees(SampleRecord record, ByteSink out, boolean metadata) {
    count(record.inlineeCount(), "inlinees", record, out);
    for (int i = 0; i < record.inlineeCount(); i++) {
      SampleRecord inlinee = record.inlinee(i);
      location(record.site(i), out);
      out.uleb(nameIndex.applyAsInt(inlinee.name()));
      if (metadata) {
        metadata(inlinee, out);
      } else {
        body(inlinee, out);
      }
    }
  }

  private void vtables(SampleRecord record, long location, NameCounts vtables, ByteSink out) {
    location(location, out);
    count(vtables.size(), "vtables on one line", record, out);
    nameCounts(vtables.byName(), out);
  }

  private void nameCounts(List<NameCounts.Entry> entries, ByteSink out) {

    for (NameCounts.Entry entry : entries) {
      out.uleb(nameIndex.applyAsInt(entry.name()));
      out.uleb(entry.count());
    }
  }

  /** What {@link RecordBlock} would refuse to read is not written. */
  private static void count(int count, String what, SampleRecord record, ByteSink out) {
    if (count > SampleRecord.MAX_ENTRIES) {
      throw new TooLargeException(
          "%s has %d %s, past the limit of %d"
              .formatted(record.name(), count, what, SampleRecord.MAX_ENTRIES));
    }
    out.uleb(count);
  }
}
