package dev.hotlens.transform.supplement;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Destination;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.instr.Correlator;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** What a supplement would do, worked out before anything is written. */
public final class SupplementPlan {
  /** A function that is lifted, or is hot in production and left alone. */
  public record Row(
      String function,
      OptionalLong training,
      long production,
      boolean changed,
      String action,
      Notice reason) {}

  private final InstrProfile training;
  private final SupplementOptions options;
  private final IdentityHashMap<InstrRecord, InstrRecord> lifted = new IdentityHashMap<>();
  private final List<Row> rows = new ArrayList<>();
  private final List<Notice> notices = new ArrayList<>();

  /** Reads both sides. Several training {@code runs} are merged first. */
  public static SupplementPlan of(
      List<Path> runs,
      SampleInputs samples,
      Correlator correlator,
      SupplementOptions options,
      Monitor monitor) {
    InstrProfile training =
        runs.size() == 1
            ? InstrProfile.read(InputFile.open(runs.get(0)), correlator, monitor)
            : InstrProfile.read(runs, correlator, monitor);
    if (options.strategy() == SupplementOptions.Strategy.ENTRY_COUNT
        && !training.countsEntriesFirst()) {
      throw new BadInputException(
          runs.get(0).toString(),
          "its first counters are not entry counts, which the entry-count strategy needs",
          "Train with -mllvm -pgo-instrument-entry, or use the default strategy");
    }
    List<Notice> notices = new ArrayList<>();
    return new SupplementPlan(
        training, samples.read(training, notices::add, monitor), notices, options);
  }

  private SupplementPlan(
      InstrProfile training,
      SampleProfile samples,
      List<Notice> sampleNotices,
      SupplementOptions options) {
    this.training = training;
    this.options = options;
    notices.addAll(training.notices());
    notices.addAll(sampleNotices);
    var names = new TrainingNames(training, samples, options.onlyLlvmNames());
    var allNames = new Lazy<>(() -> new TrainingNames(training, samples, false));
    var lifter = new Lifter(training, options);
    for (Production.Heat heat : new Production(samples, names).all()) {
      boolean isHot = !Unsigned.less(heat.count(), samples.summary().hotThreshold());
      InstrRecord record = heat.record;
      if (!isHot
          && (record == null || Unsigned.less(heat.count(), samples.summary().coldThreshold()))) {
        continue;
      }
      Lifter.Decision decision =
          record == null
              ? Lifter.Decision.none(whyUnmatched(heat.name, allNames.get()))
              : lifter.decide(record, heat.entries, isHot);
      if (record != null && decision.lifted() != null) {
        lifted.put(record, decision.lifted());
      }
      if (isHot || decision.lifted() != null) {
        OptionalLong trained =
            record == null || record.marker() != null
                ? OptionalLong.empty()
                : OptionalLong.of(record.maxCount());
        rows.add(
            new Row(
                record == null ? heat.name.toString() : record.name(),
                trained,
                heat.count(),
                decision.lifted() != null,
                decision.action(),
                decision.reason()));
      }
    }
    rows.sort(
        Comparator.comparing((Row row) -> !row.changed())
            .thenComparing((a, b) -> Long.compareUnsigned(b.production(), a.production()))
            .thenComparing(Row::function));
  }

  private static Notice whyUnmatched(FunctionName name, TrainingNames allNames) {
    if (allNames.recordOf(name) != null) {
      return Notice.info("supplement.onlyAllNames");
    } else if (allNames.hasSeveralRecords(name)) {
      return Notice.info("supplement.severalRecords");
    }
    return allNames.isAmbiguous(name)
        ? Notice.info("supplement.namesakes")
        : Notice.info("supplement.noRecord");
  }

  /** The changed ones first, each part hottest first. */
  public List<Row> rows() {
    return rows;
  }

  public int changed() {
    return lifted.size();
  }

  public List<Notice> notices() {
    return notices;
  }

  /** Returns a sentence on what was done. */
  public String write(Destination output, Consumer<Notice> listener, Monitor monitor) {
    InstrProfile result =
        training.withRecords(
            training.records().stream()
                .map(record -> lifted.getOrDefault(record, record))
                .toList());
    String written = options.output().write(result, output, listener, monitor);
    return "Lifted %d %s into %s: %s"
        .formatted(changed(), changed() == 1 ? "function" : "functions", output.name(), written);
  }
}
