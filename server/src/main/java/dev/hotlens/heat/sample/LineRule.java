package dev.hotlens.heat.sample;

import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.IntLongCursor;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;
import dev.hotlens.profile.sample.SampleRecord;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns the locations of an instance into lines of its function's file, and into one count a line.
 */
final class LineRule {
  /** Flow-sensitive discriminators split one block into copies that differ above these bits. */
  private static final long PASS_BITS = 0xffff_ff00L;

  private static final Pattern OUTLINED_BY_LLVM = Pattern.compile(".*\\.cold\\.\\d+");

  /** Takes the count of a line or a spot. */
  interface Sink {
    void accept(int line, long count, boolean approximate);
  }

  private final boolean flowSensitive;
  private final boolean fromLlvm;
  private final @Nullable ProbeLines probes;

  /**
   * @param probes null for a line-based profile
   */
  LineRule(boolean flowSensitive, boolean fromLlvm, @Nullable ProbeLines probes) {
    this.flowSensitive = flowSensitive;
    this.fromLlvm = fromLlvm;
    this.probes = probes;
  }

  boolean usesProbes() {
    return probes != null;
  }

  /** Whether the function's control flow was another when the profile was taken. */
  boolean isMismatched(SampleRecord record) {
    return probes != null && probes.isMismatched(record);
  }

  /** 0 if the location is on no line. */
  int lineOf(FunctionName name, int declared, long location) {
    return lineOfSpot(name, declared, spotOf(name, location));
  }

  private int spotOf(FunctionName name, long location) {
    int offset = Location.offset(location);
    return probes == null ? offset : probes.spotOf(name, offset).line();
  }

  /**
   * A spot is a line as far as it is known without the function's declaration: its offset from
   * that, or a probe's own line. Returns 0 if it is on no line; other spots never share a line.
   */
  int lineOfSpot(FunctionName name, int declared, int spot) {
    return probes == null ? lineAtOffset(name, declared, spot) : spot;
  }

  private int lineAtOffset(FunctionName name, int declared, int offset) {

    if (hasNoDeclaration(name)) {
      return offset == 0 ? 0 : Math.max(0, declared + (short) (offset - declared));
    }
    return ((declared + offset) & Location.MAX_OFFSET) == 0
        ? 0
        : Math.max(0, declared + (short) offset);
  }

  /** A part that -hot-cold-split made has no declaration line, so its offsets count from 0. */
  private boolean hasNoDeclaration(FunctionName name) {
    return fromLlvm && name.endsWithDigit() && OUTLINED_BY_LLVM.matcher(name.toString()).matches();
  }

  void forEachLine(SampleRecord record, int declared, Sink sink) {
    forEachSpot(
        record,
        (spot, count, approximate) -> {
          int line = lineOfSpot(record.name(), declared, spot);
          if (line != 0) {
            sink.accept(line, count, approximate);
          }
        });
  }

  /**
   * The greatest of the spot's body counts and of the entry estimates of the calls inlined there.
   */
  void forEachSpot(SampleRecord record, Sink sink) {
    if (probes == null && !flowSensitive) {
      forEachOffset(record, sink);
    } else {
      forEachScatteredSpot(record, sink);
    }
  }

  /** The entries of one line are neighbours, in the body and among the inlinees. */
  private static void forEachOffset(SampleRecord record, Sink sink) {
    int body = 0;
    int call = 0;
    while (body < record.bodySize() || call < record.inlineeCount()) {
      int offset = Math.min(bodyOffset(record, body), callOffset(record, call));
      long count = 0;
      for (; bodyOffset(record, body) == offset; body++) {
        count = Unsigned.max(count, record.count(body));
      }
      for (long entries = 0; callOffset(record, call) == offset; call++) {
        boolean sameSite = call > 0 && record.site(call - 1) == record.site(call);
        entries =
            Unsigned.saturatingAdd(sameSite ? entries : 0, record.inlinee(call).entryEstimate());
        count = Unsigned.max(count, entries);
      }
      sink.accept(offset, count, false);
    }
  }

  private static int bodyOffset(SampleRecord record, int index) {
    return index < record.bodySize() ? Location.offset(record.location(index)) : Integer.MAX_VALUE;
  }

  private static int callOffset(SampleRecord record, int index) {
    return index < record.inlineeCount() ? Location.offset(record.site(index)) : Integer.MAX_VALUE;
  }

  private void forEachScatteredSpot(SampleRecord record, Sink sink) {
    long mask = flowSensitive ? ~PASS_BITS : -1;
    var body = new LongLongHashMap(record.bodySize());
    var calls = new LongLongHashMap(record.inlineeCount());
    for (int i = 0; i < record.bodySize(); i++) {
      add(body, record.location(i) & mask, record.count(i));
    }
    for (int i = 0; i < record.inlineeCount(); i++) {
      add(calls, record.site(i) & mask, record.inlinee(i).entryEstimate());
    }
    var exact = new IntLongHashMap();
    var approximate = new IntLongHashMap();
    for (LongLongHashMap counts : List.of(body, calls)) {
      for (LongLongCursor entry : counts) {
        int spot = spotOf(record.name(), entry.key);
        boolean isBlock =
            probes != null && !probes.spotOf(record.name(), Location.offset(entry.key)).isCall();
        IntLongHashMap spots = isBlock ? approximate : exact;
        spots.put(spot, Unsigned.max(spots.get(spot), entry.value));
      }
    }
    for (IntLongCursor spot : exact) {
      sink.accept(spot.key, spot.value, false);
    }
    for (IntLongCursor spot : approximate) {
      if (!exact.containsKey(spot.key)) {
        sink.accept(spot.key, spot.value, true);
      }
    }
  }

  private static void add(LongLongHashMap counts, long location, long count) {
    counts.put(location, Unsigned.saturatingAdd(counts.get(location), count));
  }
}
