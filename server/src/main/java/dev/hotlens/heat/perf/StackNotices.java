package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.ObjectLongHashMap;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;

/** Says how many of a recording's stacks lack callers, why, and how to record whole ones. */
final class StackNotices {
  /** Below these shares of the samples, totals are as good as sampling lets them be. */
  private static final double UNWINDING_WARNS_FROM = 0.01;

  private static final int FEW_STACKS = 5;
  private static final double FEW_STACKS_WARN_FROM = 0.1;

  /** Higher, since libc has no frame pointers on many systems and no build can mend that. */
  private static final double FRAME_POINTERS_WARN_FROM = 0.1;

  private static final int LISTED_BINARIES = 3;

  private final RecordingStacks source;
  private final RecordingStacks.Findings findings;
  private final List<Notice> notices = new ArrayList<>();

  private StackNotices(RecordingStacks source) {
    this.source = source;
    this.findings = source.findings();
  }

  /** For after the recording has been read with its callers. */
  static List<Notice> of(RecordingStacks source, boolean callersLeftOut) {
    var explainer = new StackNotices(source);
    if (source.callers == Event.Callers.NONE) {
      explainer.add(Notice.info("perf.noCallChains"), 0);
    }
    explainer.explainFramePointers(callersLeftOut);
    explainer.explainCutShort();
    explainer.explainLost();
    return explainer.notices;
  }

  private void explainFramePointers(boolean callersLeftOut) {
    FramePointerCheck check = findings.framePointers();
    if (check.broken() != 0
        && (callersLeftOut || share(check.broken()) >= FRAME_POINTERS_WARN_FROM)) {
      Notice notice =
          callersLeftOut
              ? Notice.warning("perf.noFramePointers")
              : Notice.warning("perf.someWithoutFramePointers");
      add(notice.with("binaries", busiest(check.brokenIn)), check.broken());
    }
  }

  private void explainCutShort() {
    UnwindOutcomes outcomes = findings.unwinding();
    if (outcomes.cutShort != 0) {
      UnwindOutcomes.Advice advice = outcomes.advise(source.recording.system().stackEnds());
      Notice notice =
          advice.holdsAll()
              ? Notice.info("perf.stacksCutShort")
              : Notice.info("perf.stacksTooDeep");
      notice = matters(outcomes.cutShort) ? notice.asWarning() : notice;
      add(
          notice.with("copied", outcomes.copyBytes).with("size", advice.bytes()),
          outcomes.cutShort);
    }
    warnIfMany(Notice.warning("perf.stacksUnreadable"), outcomes.unreadable);
    warnIfMany(Notice.warning("perf.notUnwound"), outcomes.foreign);
  }

  private void explainLost() {
    var withoutRules = new ObjectLongHashMap<MappedBinary>();
    var absent = new ObjectLongHashMap<MappedBinary>();
    for (var lost : findings.unwinding().lostIn) {
      MappedBinary mapped = source.code.binaryOf(lost.key);
      (mapped.file.isBinary() && mapped.binaries.isEmpty() ? absent : withoutRules)
          .addTo(mapped, lost.value);
      BadInputException damage = mapped.unwindProblem;
      if (damage != null) {
        notices.add(damage.notice().asWarning());
      }
    }
    warnIfMany(
        Notice.warning("perf.unwindFileMissing").with("binaries", busiest(absent)), sum(absent));
    warnIfMany(
        Notice.warning("perf.noUnwindRules").with("binaries", busiest(withoutRules)),
        sum(withoutRules));
  }

  private void warnIfMany(Notice notice, long stacks) {
    if (matters(stacks)) {
      add(notice, stacks);
    }
  }

  /** In a very short run, a few stacks of the start-up code would pass for a fault. */
  private boolean matters(long stacks) {
    return share(stacks) >= (stacks < FEW_STACKS ? FEW_STACKS_WARN_FROM : UNWINDING_WARNS_FROM);
  }

  private void add(Notice notice, long stacks) {
    notices.add(
        notice
            .with("recording", source.recording.file().name())
            .with("count", stacks)
            .with("samples", findings.samples()));
  }

  private double share(long stacks) {
    return (double) stacks / Math.max(1, findings.samples());
  }

  private static long sum(ObjectLongHashMap<MappedBinary> counts) {
    return Arrays.stream(counts.values().toArray()).sum();
  }

  /** Names those that have at least a tenth as many as the first. */
  private static String busiest(ObjectLongHashMap<MappedBinary> counts) {
    long most = Arrays.stream(counts.values().toArray()).max().orElse(0);
    return StreamSupport.stream(counts.keys().spliterator(), false)
        .map(cursor -> cursor.value)
        .filter(mapped -> counts.get(mapped) >= most / 10)
        .sorted(
            Comparator.<MappedBinary>comparingLong(counts::get)
                .reversed()
                .thenComparing(MappedBinary::name))
        .limit(LISTED_BINARIES)
        .map(MappedBinary::name)
        .collect(Collectors.joining(", "));
  }
}
