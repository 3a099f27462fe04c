package dev.hotlens.report.top;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.summingDouble;

import dev.hotlens.analysis.ranking.ProgramRanking;
import dev.hotlens.analysis.ranking.RankedFunction;
import dev.hotlens.report.format.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Sums up the part of a run that is not in the workspace's own functions. */
public final class Outside {
  private static final double WORTH_TELLING = 0.01;
  private static final int PARTS_NAMED = 4;

  private Outside() {}

  /**
   * "31% of the samples are in functions from outside the workspace: 28% in libc.so.6, …"; null if
   * few are.
   */
  public static @Nullable String sentence(ProgramRanking ranking) {
    List<RankedFunction> outside = ranking.outside();
    double share = FunctionWording.shareOf(outside);
    if (share < WORTH_TELLING) {
      return null;
    }
    Set<String> ownBinaries = ranking.ownBinaries();
    Map<String, Double> byPart =
        outside.stream()
            .collect(
                groupingBy(
                    function -> partOf(function, ownBinaries),
                    TreeMap::new,
                    summingDouble(function -> function.self().share())));
    String start =
        "%s of the %s are in functions from outside the workspace"
            .formatted(Numbers.percent(share), ranking.profile().measure().unit().id());
    if (byPart.size() == 1) {
      return start + " (" + byPart.keySet().iterator().next() + ").";
    }
    String parts =
        byPart.entrySet().stream()
            .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
            .limit(PARTS_NAMED)
            .map(part -> Numbers.percent(part.getValue()) + " in " + part.getKey())
            .collect(joining(", "));
    return start + ": " + parts + ".";
  }

  private static String partOf(RankedFunction function, Set<String> ownBinaries) {
    String binary = function.code().binary();
    if (binary == null) {
      return function.function().declaration() == null ? "code without source" : "library code";
    }
    return binary.equals("[kernel]")
        ? "the kernel"
        : ownBinaries.contains(binary) ? "library code built into " + binary : binary;
  }
}
