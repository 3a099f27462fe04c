package dev.hotlens.profile.sample;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotlens.io.Monitor;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes the text format. */
final class TextWriter {
  private final boolean contextSensitive;
  private final boolean probeBased;
  private final boolean withVtables;
  private final boolean markFlat;

  /** Each char is one byte of the file. */
  private final StringBuilder text = new StringBuilder();

  TextWriter(SampleProfile profile, boolean markFlat) {
    this.contextSensitive = profile.is(Trait.CONTEXT_SENSITIVE);
    this.probeBased = profile.is(Trait.PROBE_BASED);
    this.withVtables = profile.is(Trait.VTABLES);
    this.markFlat = markFlat;
  }

  void write(List<StoredRecord> records, OutputStream out, Monitor monitor) throws IOException {
    for (StoredRecord stored : records) {
      monitor.checkCancelled();
      SampleRecord record = stored.decode();
      key(stored.key());
      count(':', record.total());
      count(':', record.head());
      text.append('\n');
      instance(record, " ");
      if (markFlat && record.inlineeCount() == 0) {
        text.append(" !Flat\n");
      }
      out.write(text.toString().getBytes(ISO_8859_1));
      text.setLength(0);
    }
  }

  private void key(Context key) {
    text.append(contextSensitive ? "[" : "");
    for (int frame = 0; frame < key.size() - 1; frame++) {
      name(key.name(frame));
      text.append(':').append(Location.text(key.site(frame))).append(" @ ");
    }
    name(key.leaf());
    text.append(contextSensitive ? "]" : "");
  }

  private void instance(SampleRecord record, String indent) {
    // LLVM writes a location's vtables twice or never in some cases; here each is written once.
    SortedMap<Long, NameCounts> vtables =
        withVtables ? new TreeMap<>(record.vtables()) : Collections.emptySortedMap();
    for (int i = 0; i < record.bodySize(); i++) {
      location(indent, record.location(i));
      count(' ', record.count(i));
      NameCounts targets = record.targets(i);
      if (targets != null) {
        targets.hottestFirst().forEach(this::nameCount);
      }
      text.append('\n');
      vtables(indent, record.location(i), vtables);
    }
    for (int i = 0; i < record.inlineeCount(); i++) {
      SampleRecord inlinee = record.inlinee(i);
      location(indent, record.site(i));
      nameCount(new NameCounts.Entry(inlinee.name(), inlinee.total()));
      text.append('\n');
      instance(inlinee, indent + " ");
      if (i + 1 == record.inlineeCount() || record.site(i + 1) != record.site(i)) {
        vtables(indent, record.site(i), vtables);
      }
    }
    while (!vtables.isEmpty()) {
      vtables(indent, vtables.firstKey(), vtables);
    }
    if (probeBased) {
      metadata(indent, "!CFGChecksum:", record.checksum());
    }
    if (record.attributes() != 0) {
      metadata(indent, "!Attributes:", Integer.toUnsignedLong(record.attributes()));
    }
  }

  private void vtables(String indent, long location, Map<Long, NameCounts> unwritten) {
    NameCounts vtables = unwritten.isEmpty() ? null : unwritten.remove(location);
    if (vtables != null) {
      location(indent, location);
      text.append(" vtables");
      vtables.byName().forEach(this::nameCount);
      text.append(" \n");
    }
  }

  private void metadata(String indent, String key, long value) {
    text.append(indent).append(key);
    count(' ', value);
    text.append('\n');
  }

  private void location(String indent, long location) {
    text.append(indent).append(Location.text(location)).append(':');
  }

  private void nameCount(NameCounts.Entry entry) {
    text.append(' ');
    name(entry.name());
    count(':', entry.count());
  }

  private void name(FunctionName name) {
    text.append(new String(name.bytes(), ISO_8859_1));
  }

  private void count(char separator, long count) {
    text.append(separator).append(Long.toUnsignedString(count));
  }
}
