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

  void body(SampleRecord record, ByteSink out) {
    out.uleb(record.total());
    out.uleb(record.bodySize());
    for (int i = 0; i < record.bodySize(); i++) {
      location(record.location(i), out);
      out.uleb(record.count(i));
      NameCounts targets = record.targets(i);
      if (targets == null) {
        out.uleb(0);
      } else {
        nameCounts(targets.hottestFirst(), out);
      }
    }
    inlinees(record, out, false);
    if (shape.vtables()) {
      out.uleb(record.vtables().size());
      if (!record.vtables().isEmpty()) {
        record.vtables().forEach((location, vtables) -> vtables(location, vtables, out));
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
    out.uleb(record.inlineeCount());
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

  private void vtables(long location, NameCounts vtables, ByteSink out) {
    location(location, out);
    nameCounts(vtables.byName(), out);
  }

  private void nameCounts(List<NameCounts.Entry> entries, ByteSink out) {
    out.uleb(entries.size());
    for (NameCounts.Entry entry : entries) {
      out.uleb(nameIndex.applyAsInt(entry.name()));
      out.uleb(entry.count());
    }
  }
}
