package dev.hotlens.profile.instr;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Supplies, from the binary, the records of a raw profile that holds counters alone. */
final class CorrelatedRecords {
  private record Function(byte[] name, long guid, long hash, long offset, long counters) {}

  private final Correlator correlator;
  private final List<Function> functions = new ArrayList<>();
  private @Nullable Correlation decoded;

  CorrelatedRecords(Correlator correlator) {
    this.correlator = correlator;
  }

  void read(
      String file, RawHeader header, List<String> ids, RawCounters counters, RecordSink sink) {
    boolean debugInfo = header.flags.contains(InstrFlag.DEBUG_INFO_CORRELATED);
    Correlation correlation = correlator.find(ids, debugInfo);
    if (correlation == null) {
      throw new BadInputException(
          (debugInfo ? Notice.error("merge.needsDebugInfo") : Notice.error("merge.needsBinary"))
              .with("file", file)
              .with("binary", "binary" + (ids.isEmpty() ? "" : " with build id " + ids.get(0))));
    }
    decode(correlation, header);
    if (functions.isEmpty()) {
      throw misfit(file, correlation);
    }
    Incoming incoming = new Incoming();
    for (Function function : functions) {
      incoming.guid = function.guid();
      incoming.hash = function.hash();
      incoming.name = function::name;
      if (!counters.assign(incoming, function.offset(), function.counters())) {
        throw misfit(file, correlation);
      }
      counters.deliver(incoming, sink);
    }
  }

  private static BadInputException misfit(String file, Correlation correlation) {
    return new BadInputException(
        file,
        "its counters are not those that " + correlation.binary() + " describes",
        "Name the very binary that wrote it");
  }

  @SuppressWarnings("ReferenceEquality") // Comparing the content would cost as much as decoding it.
  private void decode(Correlation correlation, RawHeader header) {
    if (correlation == decoded) {
      return;
    }
    decoded = null;
    functions.clear();
    if (correlation instanceof Correlation.DebugInfo debugInfo) {
      for (Correlation.Probe probe : debugInfo.probes()) {
        byte[] name = probe.name().getBytes(UTF_8);
        long guid = Md5.guid(name, 0, name.length);
        functions.add(new Function(name, guid, probe.hash(), probe.offset(), probe.counters()));
      }
    } else {
      decodeSections((Correlation.Sections) correlation, header);
    }
    // Each unit that uses an inline function describes the one copy of its counters.
    LongHashSet offsets = new LongHashSet();
    functions.removeIf(function -> !offsets.add(function.offset()));
    decoded = correlation;
  }

  private void decodeSections(Correlation.Sections sections, RawHeader header) {
    LongObjectHashMap<byte[]> names = NameChunks.read(sections.names().at(0));
    Cursor data = sections.data().at(0).order(header.order);
    RawRecord record = new RawRecord();
    for (int at = 0; at < data.size(); at += header.recordBytes()) {
      record.read(data, at, header);
      byte[] name = names.get(record.guid);
      if (name == null) {
        throw data.seek(at)
            .error("a function has no name", "Name the binary that wrote the profile");
      }
      // The linker keeps the record of a function that it discards, but not the counters.
      if (record.countersPointer != 0) {
        long offset = record.countersPointer - sections.countersAddress();
        functions.add(new Function(name, record.guid, record.hash, offset, record.counters));
      }
    }
  }
}
