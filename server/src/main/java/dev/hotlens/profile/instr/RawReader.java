package dev.hotlens.profile.instr;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.util.List;

/** Reads raw files, each of which is one or more dumps of a program's profile sections. */
final class RawReader {
  private final Window window;
  private final RawNames names = new RawNames();
  private final RawCounters counters = new RawCounters();
  private final CorrelatedRecords correlated;
  private final Monitor monitor;
  private boolean toldOfAbsentValues;
  private boolean toldOfLostBitmaps;

  RawReader(Window window, Correlator correlator, Monitor monitor) {
    this.window = window;
    this.correlated = new CorrelatedRecords(correlator);
    this.monitor = monitor;
  }

  /** The window must be open on the file. */
  void read(InputFile file, RecordSink sink) {
    for (long offset = 0; offset < file.size(); offset = skipZeros(offset)) {
      monitor.checkCancelled();
      long available = Math.min(RawHeader.MAX_BYTES, file.size() - offset);
      RawHeader header = new RawHeader(window.at(offset, available, "the header"), file.size());
      offset = new Dump(header, offset + header.size, sink).read();
    }
  }

  private long skipZeros(long from) {
    long offset = from;
    while (offset < window.file().size() && window.at(offset, 1, "padding").peek() == 0) {
      offset++;
    }
    return offset;
  }

  /** One profile of the file, cut into its sections. */
  private final class Dump {
    private final RawHeader header;
    private final RecordSink sink;
    private final List<String> binaryIds;
    private final Cursor records;
    private final Cursor bitmaps;
    private final LongObjectHashMap<byte[]> functionNames;
    private final Cursor vtables;
    private final Cursor vtableNames;
    private final long valuesOffset;

    Dump(RawHeader header, long offset, RecordSink sink) {
      this.header = header;
      this.sink = sink;
      Cursor body =
          window
              .exactly(offset, header.valuesAt() - header.size, "the profile")
              .order(header.order);
      binaryIds = BinaryIds.read(body.slice(header.binaryIds, "the binary ids"));
      records = body.slice(header.records, "the functions");
      body.skip(header.paddingBeforeCounters);
      counters.load(body.slice(header.counters, "the counters"), header);
      body.skip(header.paddingAfterCounters);
      bitmaps = body.slice(header.bitmaps, "the bitmaps");
      body.skip(header.paddingAfterBitmaps + header.uniformCounters);
      functionNames = names.decode(body.slice(header.names, "the names"));
      body.skip(WordOutput.padded(header.names) - header.names);
      vtables = body.slice(header.vtables, "the vtables");
      vtableNames = body.slice(header.vtableNames, "the vtable names");
      valuesOffset = offset + body.size();
    }

    /** Returns the offset of its end. */
    long read() {
      sink.header(header.version, header.flags);
      sink.binaryIds(binaryIds);
      if (vtableNames.hasMore()) {
        for (LongObjectCursor<byte[]> vtable : names.decode(vtableNames)) {
          sink.vtableName(vtable.key, vtable.value);
        }
      }
      long end = valuesOffset;
      if (header.records == 0 && header.counters > 0) {
        correlate();
      } else {
        end = readRecords();
      }
      if (header.flags.contains(InstrFlag.TEMPORAL)) {
        sink.run(counters.trace());
      }
      return end;
    }

    private void correlate() {
      correlated.read(records.file(), header, binaryIds, counters, sink);
      if (header.bitmaps > 0 && !toldOfLostBitmaps) {
        toldOfLostBitmaps = true;
        sink.note(Notice.warning("merge.bitmapsNotCorrelated").with("file", records.file()));
      }
    }

    private long readRecords() {
      RawRecord record = new RawRecord();
      Incoming incoming = new Incoming();
      incoming.name = () -> functionNames.get(record.guid);
      incoming.hasUniformity = header.uniformCounters > 0;
      RawValues values = null;
      for (int at = 0; at < records.size(); at += header.recordBytes()) {
        record.read(records, at, header);
        fill(incoming, record, at);
        if (record.hasSites()) {
          values = values == null ? openValues() : values;
          incoming.values = values.next(record.sites);
        }
        counters.deliver(incoming, sink);
      }
      return values == null ? valuesOffset : values.offset();
    }

    /** A record's pointers count from the record itself, which is {@code at} in its section. */
    private void fill(Incoming incoming, RawRecord record, int at) {
      incoming.guid = record.guid;
      incoming.hash = record.hash;
      incoming.values = ValueProfile.NONE;
      incoming.bitmap = InstrRecord.NO_BITMAP;
      if (!functionNames.containsKey(record.guid)) {
        throw records.seek(at).error("a function has no name");
      }
      long offset = header.pointer(record.countersPointer - header.countersDelta + at);
      if (!counters.assign(incoming, offset, record.counters)) {
        throw records.seek(at).error("a function's counters are outside their section");
      }
      if (record.bitmapBytes > 0) {
        bitmaps.seek(header.pointer(record.bitmapPointer - header.bitmapsDelta + at));
        incoming.bitmap = bitmaps.bytes(record.bitmapBytes);
        counters.charge(record.bitmapBytes, bitmaps.size());
      }
    }

    private RawValues openValues() {
      RawValues values =
          new RawValues(
              window.beside(), valuesOffset, header, new RawAddresses(header, records, vtables));
      if (values.isAbsent() && !toldOfAbsentValues) {
        toldOfAbsentValues = true;
        sink.note(Notice.warning("merge.noValueData").with("file", records.file()));
      }
      return values;
    }
  }
}
