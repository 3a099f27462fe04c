package dev.hotlens.transform.supplement;

import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.instr.Marker;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of one record. */
final class Lifter {
  /**
   * @param lifted null if the record stays as it is
   */
  record Decision(@Nullable InstrRecord lifted, String action, Notice reason) {
    Decision(@Nullable InstrRecord lifted, String action, String reason) {
      this(lifted, action, Notice.plain(reason));
    }

    static Decision none(Notice reason) {
      return new Decision(null, "none", reason);
    }

    static Decision none(String reason) {
      return new Decision(null, "none", reason);
    }
  }

  /** LLVM aims at this multiple of a threshold, to stay clear of it. */
  private static final int MARGIN = 3;

  /** The two above it are markers. */
  private static final long LARGEST_COUNT = Unsigned.MAX - 2;

  private final SupplementOptions options;
  private final boolean isIr;
  private final boolean shortMarkers;
  private final long hot;
  private final long cold;

  Lifter(InstrProfile training, SupplementOptions options) {
    this.options = options;
    isIr = training.is(InstrFlag.IR);
    shortMarkers = options.output().takesShortMarkers(training);
    Summary summary = InstrProfile.summarize(training.records());
    hot = summary.hotThreshold();
    cold = options.coldThreshold() != 0 ? options.coldThreshold() : summary.coldThreshold();
  }

  Decision decide(InstrRecord record, long entries, boolean isHot) {
    if (record.marker() != null) {
      return Decision.none("an earlier supplement has marked it");
    }
    if (Unsigned.less(cold, record.maxCount())) {
      return Decision.none(
          "it is not cold in training (above " + Long.toUnsignedString(cold) + ")");
    }
    return options.strategy() == SupplementOptions.Strategy.LLVM
        ? asLlvm(record, isHot)
        : isHot ? byEntryCount(record, entries) : Decision.none("it is only warm in production");
  }

  private Decision asLlvm(InstrRecord record, boolean isHot) {
    if (record.size() < options.minCounters()) {
      return Decision.none(
          Notice.info("supplement.fewCounters")
              .with("count", record.size())
              .with("fewest", options.minCounters()));
    }
    long max = record.maxCount();
    long target = Unsigned.saturatingMultiply(MARGIN, isHot ? hot : cold);
    String grade = isHot ? "hot" : "warm";
    long zeros = Arrays.stream(record.counters()).filter(count -> count == 0).count();
    String why = max == 0 ? "it never ran in training" : "it is cold in training";
    if (isIr && (max == 0 || (float) zeros / record.size() > options.zeroShare())) {
      String action = isHot || shortMarkers ? "mark " + grade : "drop the record";
      return new Decision(
          withFirst(record, (isHot ? Marker.HOT : Marker.WARM).counter()),
          action,
          max == 0 ? why : "most of its counters are 0");
    }
    if (!Unsigned.less(max, target)) {
      return Decision.none("its counts are already those of a " + grade + " function");
    }
    // Clang takes a marker in a front-end profile for a count, but there the first counter is the
    // entry.
    return max == 0
        ? new Decision(
            withFirst(record, target),
            "set the entry count to " + Long.toUnsignedString(target),
            why)
        : new Decision(
            record.mapCounts(
                count ->
                    Unsigned.min(
                        LARGEST_COUNT,
                        Long.divideUnsigned(Unsigned.saturatingMultiply(count, target), max))),
            "scale to " + Long.toUnsignedString(target),
            why);
  }

  private Decision byEntryCount(InstrRecord record, long entries) {
    BigInteger wanted =
        new BigDecimal(big(entries))
            .multiply(BigDecimal.valueOf(options.scaleFactor()))
            .toBigInteger();
    long calls = record.counter(0);
    if (wanted.compareTo(big(calls)) <= 0) {
      return Decision.none(
          "its entry count times the scale factor, " + wanted + ", is no more than in training");
    }
    return calls == 0
        ? new Decision(
            withFirst(record, capped(wanted)),
            "set the entry count to " + wanted,
            "it never ran in training")
        : new Decision(
            record.mapCounts(count -> capped(big(count).multiply(wanted).divide(big(calls)))),
            "scale to an entry count of " + wanted,
            "it is cold in training");
  }

  private static InstrRecord withFirst(InstrRecord record, long first) {
    long[] counters = record.counters();
    counters[0] = first;
    return record.withCounters(counters);
  }

  private static BigInteger big(long count) {
    return new BigInteger(Long.toUnsignedString(count));
  }

  private static long capped(BigInteger count) {
    return count.min(big(LARGEST_COUNT)).longValue();
  }
}
