package dev.hotlens.heat.instr;

import dev.hotlens.binary.coverage.Region;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.heat.Breakdown;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One file's lines as llvm-cov counts them, and its functions. */
final class CoverageFileHeat {
  private final Set<String> paths;
  private final List<CountedFunction> functions;
  private final Map<String, Definition> described;
  private final int version;
  private final boolean onlyCoverage;
  private final Map<String, String> readable;

  /**
   * @param described what DWARF knows of the file's functions, by linkage name; may be empty
   */
  CoverageFileHeat(
      Set<String> paths,
      List<CountedFunction> functions,
      Map<String, Definition> described,
      int version,
      boolean onlyCoverage) {
    this.paths = paths;
    this.functions = functions;
    this.described = described;
    this.version = version;
    this.onlyCoverage = onlyCoverage;
    this.readable =
        Demangler.demangle(
            own()
                .map(CountedFunction::linkageName)
                .filter(name -> !described.containsKey(name))
                .toList());
  }

  FileHeat build() {
    LineCounts lines = linesOf(functions);
    // DWARF has the line of the name, the mapping only that of the body's brace.
    Map<Long, Integer> nameLines = new HashMap<>();
    own()
        .forEach(
            function -> {
              Definition definition = described.get(function.linkageName());
              if (definition != null && definition.function().line() <= function.body().endLine()) {
                nameLines.putIfAbsent(function.body().start(), definition.function().line());
              }
            });
    Map<Long, Long> hottestLines = new HashMap<>();
    List<FunctionHeat> heats =
        own()
            .map(
                function ->
                    describe(
                        function,
                        nameLines.getOrDefault(
                            function.body().start(), function.body().startLine()),
                        hottestLines.computeIfAbsent(
                            function.body().start(), key -> hottestIn(function.body(), lines))))
            .toList();
    long stale = own().filter(function -> function.evidence() == Evidence.MISMATCHED).count();
    List<Notice> notices =
        stale == 0
            ? List.of()
            : List.of(
                Notice.warning("heat.fileOfOtherVersion")
                    .with("file", paths.iterator().next())
                    .with("count", stale));
    return new FileHeat(
        lines,
        Declaration.group(heats),
        line -> List.of(branchesOn(line), instantiationsOn(line)),
        notices);
  }

  Fingerprint fingerprint() {
    return RegionFingerprint.of(paths, functions, this::nameOf);
  }

  private Stream<CountedFunction> own() {
    return functions.stream().filter(function -> paths.contains(function.body().file()));
  }

  private LineCounts linesOf(List<CountedFunction> chosen) {
    List<Region> regions = new ArrayList<>();
    var inMacro = new BitSet();
    var startsCode = new BitSet();
    for (CountedFunction function : chosen) {
      for (Region region : function.givesLines() ? function.regions() : List.<Region>of()) {
        if (paths.contains(region.file())) {
          regions.add(region);
          if (region.origin() == Region.Origin.MACRO) {
            inMacro.set(region.startLine(), region.endLine() + 1);
          } else if (region.kind() == Region.Kind.CODE) {
            startsCode.set(region.startLine());
          }
        }
      }
    }
    var lines = new LineCounts.Builder();
    RegionSweep.run(
        regions,
        new LineTally(
            version,
            (line, count) -> {
              lines.add(line, onlyCoverage ? Unsigned.min(1, count) : count);
              if (!onlyCoverage && Counters.hasUnderflowed(count)) {
                lines.mark(line, LineCounts.Mark.UNDERFLOWED);
              }
              if (inMacro.get(line) && !startsCode.get(line)) {
                lines.mark(line, LineCounts.Mark.MACRO);
              }
            }));
    return lines.build();
  }

  private static long hottestIn(Region body, LineCounts lines) {
    long hottest = 0;
    for (int i = lines.firstIndexFrom(body.startLine());
        i < lines.size() && lines.line(i) <= body.endLine();
        i++) {
      hottest = lines.isRanked(i) ? Math.max(hottest, lines.count(i)) : hottest;
    }
    return hottest;
  }

  private FunctionHeat describe(CountedFunction function, int line, long hottestLine) {
    boolean counted = function.evidence() == Evidence.COUNTED;
    long calls = function.body().count();
    var self =
        new FunctionHeat.Cost(
            counted ? Math.max(function.maxCount(), hottestLine) : 0, function.weight());
    boolean countsCalls = counted && !onlyCoverage && !Counters.hasUnderflowed(calls);
    return new FunctionHeat(
        new FunctionHeat.Source(
            nameOf(function), function.linkageName(), line, function.body().endLine()),
        function.evidence(),
        FunctionHeat.Counts.withoutTotal(
            self, function.maxCount(), countsCalls ? OptionalLong.of(calls) : OptionalLong.empty()),
        Set.of(),
        function.evidence() == Evidence.MISMATCHED ? List.of(Counters.MISMATCH_NOTE) : List.of());
  }

  private String nameOf(CountedFunction function) {
    Definition definition = described.get(function.linkageName());
    return definition != null
        ? definition.function().name()
        : readable.getOrDefault(function.linkageName(), function.linkageName());
  }

  private Stream<CountedFunction> around(int line) {
    return own()
        .filter(
            function ->
                function.givesLines()
                    && function.body().startLine() <= line
                    && line <= function.body().endLine());
  }

  private Breakdown branchesOn(int line) {
    Map<String, Long> counts = new LinkedHashMap<>();
    around(line)
        .flatMap(function -> function.regions().stream())
        .filter(region -> region.kind().isBranch() && region.bodyLine() == line)
        .forEach(
            branch -> {
              String where =
                  branch.origin() == Region.Origin.BODY
                      ? "column " + Region.columnOf(branch.start())
                      : "line "
                          + branch.startLine()
                          + ", column "
                          + Region.columnOf(branch.start())
                          + " of a macro";
              counts.merge(
                  (branch.kind() == Region.Kind.BRANCH_TRUE ? "true at " : "false at ") + where,
                  branch.count(),
                  Long::sum);
            });
    List<Breakdown.Row> rows = new ArrayList<>();
    counts.forEach(
        (label, count) ->
            rows.add(
                new Breakdown.Row(
                    label + (Counters.hasUnderflowed(count) ? " (underflowed)" : ""),
                    count,
                    null)));
    return new Breakdown("Branches", rows);
  }

  private Breakdown instantiationsOn(int line) {
    Map<Long, List<CountedFunction>> byBody =
        around(line).collect(Collectors.groupingBy(function -> function.body().start()));
    List<Breakdown.Row> rows = new ArrayList<>();
    byBody.values().stream()
        .filter(group -> group.size() > 1)
        .flatMap(List::stream)
        .forEach(
            function -> {
              LineCounts lines = linesOf(List.of(function));
              int index = lines.indexOf(line);
              if (index >= 0 && lines.isRanked(index)) {
                rows.add(new Breakdown.Row(nameOf(function), lines.count(index), null));
              }
            });
    return new Breakdown("This line by instantiation", Breakdown.hottestFirst(rows));
  }
}
