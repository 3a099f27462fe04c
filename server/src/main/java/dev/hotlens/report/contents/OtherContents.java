package dev.hotlens.report.contents;

import dev.hotlens.io.Monitor;
import dev.hotlens.profile.SummaryBuilder;
import dev.hotlens.profile.gcov.GcovFunction;
import dev.hotlens.profile.gcov.GcovUnit;
import dev.hotlens.profile.pprof.PprofProfile;
import dev.hotlens.protocol.ProfilePage.Fact;
import dev.hotlens.report.contents.ProfileContents.Top;
import dev.hotlens.report.format.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The facts and hottest rows of the formats that are not LLVM's or perf's. */
final class OtherContents {
  private OtherContents() {}

  /** Adds the sample types to the facts. Returns the binaries, by the samples of the first type. */
  static List<Top> ofPprof(PprofProfile profile, List<Fact> facts, Monitor monitor) {
    List<PprofProfile.ValueType> types = profile.sampling().types();
    long[] sums = new long[types.size()];
    Map<String, Long> binaries = new TreeMap<>();
    profile.forEachSample(
        (stack, values) -> {
          for (int i = 0; i < sums.length; i++) {
            sums[i] += values.get(i);
          }
          String binary = stack.isEmpty() ? "" : profile.locations().get(stack.get(0)).binary();
          binaries.merge(binary.isEmpty() ? "[unknown]" : binary, values.get(0), Long::sum);
        },
        monitor);
    for (int i = 0; i < sums.length; i++) {
      boolean isDefault = types.get(i).equals(profile.sampling().defaultType());
      facts.add(
          new Fact(
              "Sample type",
              types.get(i) + ": " + Numbers.exact(sums[i]) + (isDefault ? ", the default" : "")));
    }
    if (profile.sampling().period() > 0) {
      facts.add(
          new Fact(
              "Period",
              Numbers.exact(profile.sampling().period())
                  + " "
                  + profile.sampling().periodType().unit()));
    }
    return hottestFirst(
        binaries.entrySet().stream().map(each -> top(each.getKey(), each.getValue())));
  }

  /** Adds to the facts and the summary. Returns the functions, by their hottest lines. */
  static List<Top> ofGcov(GcovUnit unit, List<Fact> facts, SummaryBuilder summary) {
    facts.add(new Fact("Compiler", "gcc " + unit.release()));
    facts.add(new Fact("Runs", Numbers.exact(unit.runs())));
    List<Top> functions = new ArrayList<>();
    for (GcovFunction function : unit.functions()) {
      long[] counts =
          function.lines().values().stream()
              .flatMap(List::stream)
              .mapToLong(line -> Math.max(0, line.count()))
              .toArray();
      summary.addFunction(Math.max(0, function.calls()));
      LongStream.of(counts).forEach(summary::addCount);
      functions.add(top(function.name(), LongStream.of(counts).max().orElse(0)));
    }
    return hottestFirst(functions.stream());
  }

  private static Top top(String name, long count) {
    return new Top(name, name, count, OptionalLong.empty());
  }

  private static List<Top> hottestFirst(Stream<Top> rows) {
    return rows.sorted(Comparator.comparingLong(Top::count).reversed()).toList();
  }
}
