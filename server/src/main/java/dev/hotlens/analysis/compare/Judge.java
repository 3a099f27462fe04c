package dev.hotlens.analysis.compare;

import dev.hotlens.heat.Measure;
import dev.hotlens.heat.stacks.StackCounts;
import dev.hotlens.heat.stacks.StackHeat;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.runs.KeptRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the verdict on any code of two profiles. Safe for any thread. */
public final class Judge {
  /** Exact counts still differ a little with addresses, hash seeds and the order of threads. */
  private static final double LEAST_PART_OF_EXECUTIONS = 0.01;

  private static final double LEAST_PART_OF_THE_RUN = 0.001;
  private static final double LEAST_SAMPLES = 8;
  private static final int FEW_SAMPLES = 100;

  final Side before;
  final Side after;
  private final Basis basis;
  private final boolean onlyOneHasCallers;

  public Judge(LoadedProfile before, LoadedProfile after, Basis basis) {
    this.before = new Side(before, basis);
    this.after = new Side(after, basis);
    this.basis = basis;
    onlyOneHasCallers = hasCallers(before) != hasCallers(after);
  }

  /**
   * Of the baseline and the active profile; null if one is missing, or they measure unlike things.
   */
  public static @Nullable Judge of(Snapshot snapshot) {
    Judge judge = evenIfUnlike(snapshot);
    return judge == null || judge.basis.mismatch() != null ? null : judge;
  }

  /** What the user should know of the snapshot's baseline; empty if it has none. */
  public static List<Notice> noticesOf(Snapshot snapshot) {
    Judge judge = evenIfUnlike(snapshot);
    return judge == null ? List.of() : judge.notices();
  }

  private static @Nullable Judge evenIfUnlike(Snapshot snapshot) {
    LoadedProfile before = snapshot.baseline();
    LoadedProfile after = snapshot.active();
    return before == null || after == null
        ? null
        : new Judge(before, after, Basis.of(before, after));
  }

  public Basis basis() {
    return basis;
  }

  /** Why the verdicts may mislead. */
  public List<Notice> notices() {
    if (basis.mismatch() != null) {
      return List.of(basis.mismatch());
    }
    List<Notice> notices = new ArrayList<>();
    if (before.profile().paths().equals(after.profile().paths())) {
      notices.add(Notice.info("compare.sameProfile"));
    } else {
      before.profile().notices().stream()
          .filter(
              notice ->
                  notice.severity() != Notice.Severity.INFO
                      && !after.profile().notices().contains(notice))
          .forEach(
              notice -> notices.add(Notice.warning("compare.ofBaseline").with("cause", notice)));
    }
    Measure.Worth was = before.profile().measure().worth();
    Measure.Worth is = after.profile().measure().worth();
    if (was != null && is != null) {
      if (!EventName.of(was.event()).coversTheSameCode(EventName.of(is.event()))) {
        notices.add(
            Notice.warning("compare.unlikeModifiers")
                .with("before", was.event())
                .with("after", is.event()));
      }
      if (onlyOneHasCallers) {
        notices.add(Notice.warning("compare.stacksOnOneSide"));
      }
      if (Math.max(
              before.profile().measure().observations(), after.profile().measure().observations())
          < FEW_SAMPLES) {
        notices.add(Notice.info("compare.fewSamples").with("limit", FEW_SAMPLES));
      }
    }
    if (!basis.isByShare() && whole().isInDoubt()) {
      notices.add(Notice.warning("compare.tooNoisy"));
    }
    KeptRun first = before.run();
    KeptRun second = after.run();
    if (first != null
        && second != null
        && !first.command().equals(second.command())
        && !first.command().isEmpty()
        && !second.command().isEmpty()) {
      notices.add(
          Notice.warning("compare.unlikeCommands")
              .with("before", String.join(" ", first.command()))
              .with("after", String.join(" ", second.command())));
    }
    Stream.of(first, second)
        .filter(run -> run != null && run.status() != 0)
        .distinct()
        .forEach(
            run ->
                notices.add(
                    Notice.warning("compare.failedRun")
                        .with("file", String.valueOf(run.profile().getFileName()))
                        .with("status", run.status())));
    return notices;
  }

  /** The whole run. By share it is always the same. */
  public Change whole() {
    return change(before.whole(), after.whole());
  }

  /** The time on the clock; null unless both are kept runs that know it. */
  public @Nullable Change elapsed() {
    KeptRun first = before.run();
    KeptRun second = after.run();
    if (first == null
        || second == null
        || first.elapsed().length == 0
        || second.elapsed().length == 0) {
      return null;
    }
    Amount was = Amount.of(first.elapsed(), 0);
    Amount is = Amount.of(second.elapsed(), 0);
    // Starting a process alone varies by a few milliseconds.
    return judged(Basis.TIME, was, is, Math.max(0.01, Noise.between(was, is)));
  }

  /** Whether code is compared with all that it calls, and not by its own cost alone. */
  public boolean usesTotals() {
    return before.profile().measure().hasTotals()
        && after.profile().measure().hasTotals()
        && !onlyOneHasCallers;
  }

  /** Each side has one weight for each of its repeats. */
  Change change(double[] weightsBefore, double[] weightsAfter) {
    return change(weightsBefore, weightsAfter, Noise::between);
  }

  Change change(
      double[] weightsBefore, double[] weightsAfter, ToDoubleBiFunction<Amount, Amount> noise) {
    Amount was = before.amountOf(weightsBefore);
    Amount is = after.amountOf(weightsAfter);
    return judged(basis, was, is, leastChange(was, is, noise.applyAsDouble(was, is)));
  }

  private double leastChange(Amount was, Amount is, double noise) {
    return switch (basis.quantity()) {
      case SHARE ->
          Shift.leastChange(
              before.profile().info(), was.value(), after.profile().info(), is.value());
      case EXECUTIONS -> Math.max(1, LEAST_PART_OF_EXECUTIONS * was.value());
      case TIME, EVENTS -> Math.max(noise, Math.max(resolution(before), resolution(after)));
    };
  }

  private static double resolution(Side side) {
    double samples = Unsigned.toDouble(side.profile().info().total());
    return Math.max(LEAST_SAMPLES, LEAST_PART_OF_THE_RUN * samples) * side.perCount();
  }

  private static Change judged(Basis basis, Amount was, Amount is, double leastChange) {
    double difference = is.value() - was.value();
    Verdict verdict =
        Math.abs(difference) < leastChange
            ? Verdict.SAME
            : difference < 0 ? Verdict.FASTER : Verdict.SLOWER;
    return new Change(basis, was, is, verdict);
  }

  private static boolean hasCallers(LoadedProfile profile) {
    return StackHeat.stacksOf(profile.source()).filter(StackCounts::hasCallers).isPresent();
  }
}
