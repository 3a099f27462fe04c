package dev.hotlens.transform.instr;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.instr.IncompatibleProfilesException;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.instr.ValueCount;
import dev.hotlens.profile.instr.ValueKind;
import dev.hotlens.profile.instr.ValueSite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How alike two instrumentation profiles are, in the figures of {@code llvm-profdata overlap}. */
public final class InstrOverlap {
  /** For the counters or one kind of value. All but the sums are fractions of 1. */
  public static final class Figures {
    public double baseSum;
    public double testSum;
    public double overlap;
    public double mismatched;
    public double onlyInTest;
  }

  /** One function, with its shares of the two profiles and what it costs of their overlap. */
  public record Difference(
      String name, double baseShare, double testShare, double cost, long testMaxCount) {}

  public final Figures edges = new Figures();
  public final Map<ValueKind, Figures> values = new EnumMap<>(ValueKind.class);
  public final List<Difference> differences = new ArrayList<>();
  public int common;
  public int mismatched;
  public int onlyInTest;

  /**
   * @param secondRound compare the context-sensitive counts
   */
  public InstrOverlap(InstrProfile base, InstrProfile test, boolean secondRound) {
    IncompatibleProfilesException.check(
        test.files().get(0).name(), test.flags(), base.files().get(0).name(), base.flags());
    Predicate<InstrRecord> counts =
        record ->
            record.marker() == null
                && (!base.is(InstrFlag.IR) || record.hasContextSensitiveHash() == secondRound);
    List<InstrRecord> before = base.records().stream().filter(counts).toList();
    List<InstrRecord> after = test.records().stream().filter(counts).toList();
    edges.baseSum = before.stream().mapToDouble(InstrOverlap::sumOf).sum();
    edges.testSum = after.stream().mapToDouble(InstrOverlap::sumOf).sum();
    if (edges.baseSum == 0 || edges.testSum == 0) {
      throw new BadInputException(
          (edges.baseSum == 0 ? base : test).files().get(0).name(),
          "all its " + (secondRound ? "context-sensitive " : "") + "counts are 0",
          "Compare profiles of runs that did some work");
    }
    for (ValueKind kind : ValueKind.values()) {
      var figures = new Figures();
      figures.baseSum = before.stream().mapToDouble(record -> sumOf(record, kind)).sum();
      figures.testSum = after.stream().mapToDouble(record -> sumOf(record, kind)).sum();
      if (figures.baseSum > 0 || figures.testSum > 0) {
        values.put(kind, figures);
      }
    }
    after.forEach(record -> compare(base, record));
    for (InstrRecord record : before) {
      if (test.find(record.guid(), record.hash()) == null) {
        differences.add(
            new Difference(
                record.name(),
                sumOf(record) / edges.baseSum,
                0,
                sumOf(record) / edges.baseSum / 2,
                0));
      }
    }
    differences.sort(
        Comparator.comparingDouble(Difference::cost).reversed().thenComparing(Difference::name));
  }

  private void compare(InstrProfile base, InstrRecord test) {
    InstrRecord twin = base.find(test.guid(), test.hash());
    boolean known = !base.named(test.guid()).isEmpty();
    double testShare = sumOf(test) / edges.testSum;
    double shared = 0;
    if (known && testShare == 0) {
      common++;
    } else if (twin != null
        && twin.size() == test.size()
        && twin.marker() == null
        && Stream.of(ValueKind.values())
            .allMatch(
                kind -> twin.values().sites(kind).size() == test.values().sites(kind).size())) {
      common++;
      for (int i = 0; i < test.size(); i++) {
        shared += score(twin.counter(i), test.counter(i), edges);
      }
      edges.overlap += shared;
      values.forEach(
          (kind, figures) ->
              compareValues(twin.values().sites(kind), test.values().sites(kind), figures));
    } else {
      mismatched += known ? 1 : 0;
      onlyInTest += known ? 0 : 1;
      addUnmatched(edges, sumOf(test), known);
      values.forEach((kind, figures) -> addUnmatched(figures, sumOf(test, kind), known));
    }
    double baseShare = twin == null || twin.marker() != null ? 0 : sumOf(twin) / edges.baseSum;
    differences.add(
        new Difference(
            test.name(),
            baseShare,
            testShare,
            (baseShare + testShare) / 2 - shared,
            test.maxCount()));
  }

  private static void addUnmatched(Figures figures, double sum, boolean known) {
    double share = figures.testSum == 0 ? 0 : sum / figures.testSum;
    figures.mismatched += known ? share : 0;
    figures.onlyInTest += known ? 0 : share;
  }

  private static void compareValues(List<ValueSite> base, List<ValueSite> test, Figures figures) {
    for (int site = 0; site < base.size(); site++) {
      Map<Long, Long> counts = new HashMap<>();
      base.get(site).values().forEach(each -> counts.put(each.value(), each.count()));
      for (ValueCount each : test.get(site).values()) {
        figures.overlap += score(counts.getOrDefault(each.value(), 0L), each.count(), figures);
      }
    }
  }

  private static double score(long base, long test, Figures figures) {
    return base == 0 || test == 0
        ? 0
        : Math.min(
            Unsigned.toDouble(base) / figures.baseSum, Unsigned.toDouble(test) / figures.testSum);
  }

  private static double sumOf(InstrRecord record) {
    return Arrays.stream(record.counters()).mapToDouble(Unsigned::toDouble).sum();
  }

  private static double sumOf(InstrRecord record, ValueKind kind) {
    return record.values().sites(kind).stream()
        .flatMap(site -> site.values().stream())
        .mapToDouble(each -> Unsigned.toDouble(each.count()))
        .sum();
  }
}
