package dev.hotlens.heat.stacks;

import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Declarations;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.heat.Breakdown;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Folds;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Gathers the tallies of one source file, which binaries may have recorded under several paths. */
final class StackFileHeat {
  private static final int FUNCTIONS_PER_TURN = 128;

  /** A function of the file, with what all the binaries that define it say of it. */
  private static final class DefinedFunction {
    final SourceFunction function;
    int endLine;
    boolean outOfLine;
    List<FunctionCode> foldedWith = List.of();

    DefinedFunction(SourceFunction function) {
      this.function = function;
    }
  }

  private final StackStore stacks;
  private final FunctionNames names;
  private final List<SourceFile> spellings = new ArrayList<>();
  private final List<CountedFile> sources = new ArrayList<>();
  private final Map<Integer, Tally> lines = new HashMap<>();
  private final Map<Integer, Tally> declarations = new HashMap<>();
  private final Map<String, Tally> functions = new HashMap<>();
  private final Map<Integer, Map<String, DefinedFunction>> defined = new TreeMap<>();
  private final Set<Notice> notices = new LinkedHashSet<>();

  /**
   * Where the file has several spellings: maps a tally of one spelling to that of the whole file.
   */
  private final Map<Tally, Tally> merged = new HashMap<>();

  StackFileHeat(
      List<RecordedFile> files, FrameTable frameTable, StackStore stacks, FunctionNames names) {
    this.stacks = stacks;
    this.names = names;
    for (RecordedFile file : files) {
      spellings.add(DebugInfos.sourceFile(file));
      CountedFile source = frameTable.find(file);
      if (source != null && !sources.contains(source)) {
        sources.add(source);
      }
    }
  }

  FileHeat build(List<DebugInfo> debugInfos) {
    sources.forEach(this::gather);
    if (!merged.isEmpty()) {
      stacks.forEach(this::recount, Monitor.NONE);
    }
    debugInfos.forEach(this::define);
    List<Declaration> byLine = new ArrayList<>();
    defined.forEach((line, sameLine) -> byLine.add(declaration(line, sameLine)));
    return new FileHeat(lineCounts(lines, stacks), byLine, this::breakdowns, List.copyOf(notices));
  }

  static LineCounts lineCounts(Map<Integer, Tally> tallies, StackStore stacks) {
    var counts = new LineCounts.Builder();
    for (Map.Entry<Integer, Tally> line : tallies.entrySet()) {
      Tally tally = line.getValue();
      counts.add(line.getKey(), tally.self, tally.total);
      counts.weigh(line.getKey(), stacks.selfWeight(tally), stacks.totalWeight(tally));
      if (tally.folded) {
        counts.mark(line.getKey(), LineCounts.Mark.FOLDED);
      }
    }
    return counts.build();
  }

  private void gather(CountedFile source) {
    for (var line : source.lines) {
      include(lines, line.key, line.value.tally);
    }
    for (var declaration : source.declarations) {
      include(declarations, declaration.key, declaration.value);
    }
    for (CountedFunction counted : source.functions) {
      int line = Objects.requireNonNull(counted.ref.declaration()).line();
      include(functions, keyOf(line, counted.ref.linkageName()), counted.tally);
    }
  }

  /** One stack may hold a line under two spellings, so their totals cannot simply be added. */
  private <K> void include(Map<K, Tally> tallies, K key, Tally tally) {
    Tally earlier = tallies.putIfAbsent(key, tally);
    if (earlier != null) {
      Tally sum = merged.computeIfAbsent(earlier, unused -> new Tally());
      sum.folded = earlier.folded || tally.folded;
      merged.put(sum, sum);
      merged.put(tally, sum);
      tallies.put(key, sum);
    }
  }

  private void recount(Stack stack) {
    boolean leaf = true;
    for (StackFrame frame : stack.withInlined()) {
      recount(frame.function.tally, stack, leaf);
      recount(frame.function.declarationTally, stack, leaf);
      if (frame.line != null) {
        recount(frame.line.tally, stack, leaf);
      }
      for (Tally twin : frame.twins.totals) {
        recount(twin, stack, leaf && frame.twins.selves.contains(twin));
      }
      leaf = false;
    }
  }

  private void recount(Tally part, Stack stack, boolean leaf) {
    Tally sum = merged.get(part);
    if (sum != null) {
      sum.addTotal(stack);
      if (leaf) {
        sum.addSelf(stack);
      }
    }
  }

  private void define(DebugInfo debugInfo) {
    Declarations found = debugInfo.functionsIn(spellings);
    notices.addAll(found.notices());
    int[] lastLines = lastLines(debugInfo, found.definitions());
    for (int i = 0; i < lastLines.length; i++) {
      Definition definition = found.definitions().get(i);
      DefinedFunction known = definedAs(definition.function());
      known.endLine = Math.max(known.endLine, lastLines[i]);
      known.foldedWith =
          known.foldedWith.isEmpty() ? debugInfo.foldedWith(definition) : known.foldedWith;
      known.outOfLine |=
          !known.foldedWith.isEmpty() || definition.presence() != Definition.Presence.INLINED_ONLY;
    }
  }

  /** Each takes decoding a function, so those of a large file are shared among the cores. */
  private static int[] lastLines(DebugInfo debugInfo, List<Definition> definitions) {
    int[] lines = new int[definitions.size()];
    int turns = 1 + lines.length / FUNCTIONS_PER_TURN;
    Parallel.forEach(
        turns,
        Monitor.NONE,
        () ->
            turn -> {
              for (int i = turn; i < lines.length; i += turns) {
                lines[i] = debugInfo.lastLine(definitions.get(i));
              }
            });
    return lines;
  }

  void define(StackFunction function) {
    DefinedFunction known = definedAs(function.function());
    known.endLine = Math.max(known.endLine, function.endLine());
    known.outOfLine |= function.outOfLine();
  }

  private DefinedFunction definedAs(SourceFunction function) {
    return defined
        .computeIfAbsent(function.line(), line -> new LinkedHashMap<>())
        .computeIfAbsent(function.linkageName(), name -> new DefinedFunction(function));
  }

  private Declaration declaration(int line, Map<String, DefinedFunction> sameLine) {
    List<FunctionHeat> heats = new ArrayList<>();
    for (DefinedFunction function : sameLine.values()) {
      heats.add(heatOf(function));
    }
    heats.sort(Declaration.HOTTEST_FIRST);
    Tally tally = declarations.getOrDefault(line, new Tally());
    return new Declaration(line, tally.self, tally.total, stacks.totalWeight(tally), heats);
  }

  private FunctionHeat heatOf(DefinedFunction known) {
    SourceFunction function = known.function;
    Tally tally =
        functions.getOrDefault(keyOf(function.line(), function.linkageName()), new Tally());
    var counts =
        FunctionHeat.Counts.withTotal(
            new FunctionHeat.Cost(tally.self, stacks.selfWeight(tally)),
            new FunctionHeat.Cost(tally.total, stacks.totalWeight(tally)));
    FunctionHeat heat =
        new FunctionHeat(
                FunctionHeat.Source.of(function, Math.max(function.line(), known.endLine)),
                tally.total == 0 ? Evidence.NONE : Evidence.COUNTED,
                counts,
                Set.of(),
                List.of())
            .withTraitIf(!known.outOfLine, FunctionHeat.Trait.INLINED_ONLY);
    return Folds.mark(heat, known.foldedWith, tally.folded);
  }

  private static String keyOf(int line, String linkageName) {
    return line + " " + linkageName;
  }

  private List<Breakdown> breakdowns(int line) {
    List<Breakdown> breakdowns = new ArrayList<>();
    addBreakdown(
        breakdowns, "Samples in calls from this line", line, countedLine -> countedLine.callees);
    addBreakdown(breakdowns, "Inlined into", line, countedLine -> countedLine.inlinedInto);
    return breakdowns;
  }

  private void addBreakdown(
      List<Breakdown> breakdowns,
      String title,
      int line,
      Function<CountedLine, Map<CountedFunction, Tally>> functionsOf) {
    List<Breakdown.Row> rows = new ArrayList<>();
    for (CountedFile source : sources) {
      CountedLine countedLine = source.lines.get(line);
      if (countedLine != null) {
        functionsOf.apply(countedLine).forEach((counted, tally) -> rows.add(row(counted, tally)));
      }
    }
    if (!rows.isEmpty()) {
      rows.sort(Comparator.comparingLong(Breakdown.Row::count).reversed());
      breakdowns.add(new Breakdown(title, rows));
    }
  }

  private Breakdown.Row row(CountedFunction counted, Tally tally) {
    Place link = counted.ref.declaration();
    return new Breakdown.Row(names.refOf(counted).name(), tally.total, link);
  }
}
