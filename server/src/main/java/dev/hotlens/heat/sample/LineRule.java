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

  /** Takes a line's count in one instance. */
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
    int offset = Location.offset(location);
    if (probes != null) {
      return probes.spotOf(name, offset).line();
    }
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

  /**
   * The greatest of the line's body counts and of the entry estimates of the calls inlined there.
   */
  void forEachLine(SampleRecord record, int declared, Sink sink) {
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
        int line = lineOf(record.name(), declared, entry.key);
        if (line != 0) {
          boolean isBlock =
              probes != null && !probes.spotOf(record.name(), Location.offset(entry.key)).isCall();
          IntLongHashMap lines = isBlock ? approximate : exact;
          lines.put(line, Unsigned.max(lines.get(line), entry.value));
        }
      }
    }
    for (IntLongCursor line : exact) {
      sink.accept(line.key, line.value, false);
    }
    for (IntLongCursor line : approximate) {
      if (!exact.containsKey(line.key)) {
        sink.accept(line.key, line.value, true);
      }
    }
  }

  private static void add(LongLongHashMap counts, long location, long count) {
    counts.put(location, Unsigned.saturatingAdd(counts.get(location), count));
  }
}
