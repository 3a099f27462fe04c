package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import dev.hotlens.heat.code.ProgramCode;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.perf.Location;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.perf.Selection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The samples at each address. Few users ask, so the recordings are read again when one does. */
final class AddressSamples {
  private final List<Recording> recordings;
  private final Selection selection;
  private final BinaryFinder finder;
  private @Nullable Map<MappedBinary, NavigableMap<Long, Long>> counted;

  AddressSamples(List<Recording> recordings, Selection selection, BinaryFinder finder) {
    this.recordings = recordings;
    this.selection = selection;
    this.finder = finder;
  }

  /** The binaries that the stacks hold, as far as they were found. */
  List<ProgramCode> code() {
    return finder.all().stream()
        .filter(mapped -> !mapped.binaries.isEmpty())
        .map(
            mapped ->
                new ProgramCode(
                    mapped.name(),
                    mapped.binaries.get(0),
                    mapped.binaries.get(mapped.binaries.size() - 1),
                    monitor -> samplesOf(mapped, monitor)))
        .toList();
  }

  private synchronized NavigableMap<Long, Long> samplesOf(MappedBinary mapped, Monitor monitor) {
    if (counted == null) {
      Map<MappedBinary, NavigableMap<Long, Long>> all = new HashMap<>();
      recordings.forEach(recording -> count(recording, all, monitor));
      counted = all;
    }
    return counted.computeIfAbsent(mapped, AddressSamples::none);
  }

  private void count(
      Recording recording, Map<MappedBinary, NavigableMap<Long, Long>> all, Monitor monitor) {
    var byLocation = new LongLongHashMap();
    recording.read(
        selection,
        sample -> {
          if (sample.depth() != 0) {
            byLocation.addTo(sample.frame(0), sample.count());
          }
        },
        monitor);
    var code = new RecordedCode(recording, finder);
    for (LongLongCursor each : byLocation) {
      MappedBinary mapped = code.binaryOf(Location.file(each.key));
      mapped
          .addresses
          .apply(Location.offset(each.key))
          .ifPresent(
              address ->
                  all.computeIfAbsent(mapped, AddressSamples::none)
                      .merge(address, each.value, Unsigned::saturatingAdd));
    }
  }

  private static NavigableMap<Long, Long> none(MappedBinary unused) {
    return new TreeMap<>(Long::compareUnsigned);
  }
}
