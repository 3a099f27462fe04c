package dev.hotlens.heat.sample;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.cursors.IntCursor;
import dev.hotlens.binary.debug.Declarations;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/** Sums the instances of one file's functions into its lines and lenses. */
final class SampleFileHeat {
  /** A function of the file, and what its instances have added up to. */
  private static final class Sum {
    final Definition definition;

    /** Of its declaration, in the text that was profiled. */
    final int line;

    final List<FunctionName> names;

    /** Those with counts, perhaps with repeats. */
    final IntArrayList lines = new IntArrayList(0);

    /** The other functions whose samples may be in its records. */
    List<Place> namesakes = List.of();

    boolean counted;
    boolean mismatched;
    long maxCount;
    long weight;

    Sum(Definition definition, int line, List<FunctionName> names) {
      this.line = line;
      this.definition = definition;
      this.names = names;
    }
  }

  private final Samples samples;
  private final SymbolList symbols;
  private final LineCounts.Builder lines = new LineCounts.Builder();
  private Map<FunctionName, FunctionSum> counts = Map.of();

  SampleFileHeat(Samples samples, SymbolList symbols) {
    this.samples = samples;
    this.symbols = symbols;
  }

  /** Adds up the functions of a file, and returns them. */
  private List<Sum> addAll(Declarations declared) {
    Set<String> neighbours = new HashSet<>();
    declared
        .definitions()
        .forEach(definition -> neighbours.add(definition.function().linkageName()));
    List<Sum> sums = new ArrayList<>();
    Map<FunctionName, List<Sum>> byName = new HashMap<>();
    for (Definition definition : declared.definitions()) {
      Place place = samples.declarationOf(definition);
      if (place == null) {
        continue;
      }
      var sum =
          new Sum(definition, place.line(), samples.names().of(definition, neighbours::contains));
      sums.add(sum);
      sum.names.forEach(name -> byName.computeIfAbsent(name, key -> new ArrayList<>(1)).add(sum));
    }
    counts = samples.sums().of(byName.keySet());
    byName.forEach(
        (name, owners) -> {
          FunctionSum part = counts.get(name);
          // Clones of one function share its line, and must not count its record twice there.
          var served = new IntHashSet(owners.size());
          for (int i = 0; part != null && i < owners.size(); i++) {
            add(name, part, owners.get(i), served.add(owners.get(i).line));
          }
        });
    return sums;
  }

  /** By the line of each declaration, the distances from it of the lines with counts. */
  Map<Integer, int[]> offsets(List<RecordedFile> spellings) {
    Map<Integer, IntHashSet> byLine = new HashMap<>();
    for (Sum sum : addAll(samples.debug().declaredIn(spellings))) {
      for (IntCursor line : sum.lines) {
        byLine.computeIfAbsent(sum.line, key -> new IntHashSet()).add(line.value - sum.line);
      }
    }
    return byLine.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, each -> each.getValue().toArray()));
  }

  FileHeat build(List<RecordedFile> spellings) {
    Declarations declared = samples.debug().declaredIn(spellings);
    List<Sum> sums = addAll(declared);
    var folds = new FoldedRecords(samples);
    sums.forEach(sum -> markLines(sum, folds));
    LineCounts built = lines.build();
    List<FunctionHeat> functions = new ArrayList<>(sums.size());
    List<LineDetails.Owner> owners = new ArrayList<>();
    for (Sum sum : sums) {
      functions.add(folds.qualify(describe(sum, built), sum.definition));
      if (sum.counted) {
        owners.add(new LineDetails.Owner(sum.line, sum.names, sum.lines));
      }
    }
    return new FileHeat(
        built,
        Declaration.group(functions),
        new LineDetails(samples, owners)::of,
        samples.noticesOf(declared));
  }

  private void markLines(Sum sum, FoldedRecords folds) {
    if (sum.counted && folds.isFolded(sum.definition)) {
      mark(sum, LineCounts.Mark.FOLDED);
    }
    sum.namesakes = namesakesOf(sum);
    if (!sum.namesakes.isEmpty()) {
      mark(sum, LineCounts.Mark.SHARED);
    }
  }

  private void mark(Sum sum, LineCounts.Mark mark) {
    for (int i = 0; i < sum.lines.size(); i++) {
      lines.mark(sum.lines.get(i), mark);
    }
  }

  private void add(FunctionName name, FunctionSum part, Sum sum, boolean addsToLines) {

    sum.mismatched |= part.mismatched;
    sum.counted |= part.counted;
    sum.maxCount = Unsigned.max(sum.maxCount, part.maxCount);
    sum.weight = Unsigned.saturatingAdd(sum.weight, addsToLines ? part.weight : 0);
    part.forEachSpot(
        (spot, count, approximate) -> {
          int line = samples.rule().lineOfSpot(name, sum.line, spot);
          if (line != 0) {
            sum.lines.add(line);
            lines.add(line, addsToLines ? count : 0);
            if (approximate) {
              lines.mark(line, LineCounts.Mark.APPROXIMATE);
            }
          }
        });
  }

  private List<Place> namesakesOf(Sum sum) {
    // Either test can rule namesakes out, and the cheaper one comes first.
    boolean allDecoded = samples.debug().isAllDecoded();
    if (!sum.counted || (!allDecoded && isSurelyOwn(sum))) {
      return List.of();
    }
    if (sum.names.size() == 1 && samples.names().definitionsOf(sum.names.get(0)).size() < 2) {
      return List.of();
    }
    Place own = DebugInfos.placeOf(sum.definition);
    List<Place> places =
        sum.names.stream()
            .flatMap(name -> samples.names().definitionsOf(name).stream())
            .map(DebugInfos::placeOf)
            .distinct()
            .toList();
    return places.size() < 2 || (allDecoded && isSurelyOwn(sum))
        ? List.of()
        : places.stream().filter(place -> !place.equals(own)).toList();
  }

  /** Spares decoding the whole program: samples in a unit's code are of that unit's functions. */
  private boolean isSurelyOwn(Sum sum) {
    if (sum.definition.external() && samples.debug().binaries().size() == 1) {
      return true;
    }
    return sum.names.stream()
        .filter(counts::containsKey)
        .flatMap(name -> samples.sums().hostsOf(name, requireNonNull(counts.get(name))).stream())
        .allMatch(host -> samples.debug().hasNoNamesakeIn(host.toString(), sum.definition));
  }

  private FunctionHeat describe(Sum sum, LineCounts built) {
    List<Place> namesakes = sum.namesakes;
    SourceFunction function = sum.definition.function();
    long count = sum.maxCount;
    int endLine = sum.line;
    for (int i = 0; i < sum.lines.size(); i++) {
      count = Unsigned.max(count, built.count(built.indexOf(sum.lines.get(i))));
      endLine = Math.max(endLine, sum.lines.get(i));
    }
    Evidence evidence = Evidence.COUNTED;
    List<Notice> notes = new ArrayList<>();
    if (sum.counted) {
      notes.addAll(symbols.notesOn(function.linkageName()));
    } else if (sum.mismatched) {
      evidence = Evidence.MISMATCHED;
      notes.add(Notice.info("function.checksumMismatch"));
    } else {
      SymbolList.Verdict verdict = symbols.judge(function.linkageName(), !sum.names.isEmpty());
      evidence = verdict.evidence();
      notes.addAll(verdict.notes());
    }
    if (!namesakes.isEmpty()) {
      notes.add(
          0,
          Notice.info("function.sharedWithNamesake")
              .with("file", namesakes.get(0).file().path())
              .with("line", namesakes.get(0).line()));
    }
    boolean inlinedOnly = sum.definition.presence() == Definition.Presence.INLINED_ONLY;
    var numbers =
        FunctionHeat.Counts.withoutTotal(
            new FunctionHeat.Cost(count, sum.weight), sum.maxCount, OptionalLong.empty());
    return new FunctionHeat(
            new FunctionHeat.Source(function.name(), function.linkageName(), sum.line, endLine),
            evidence,
            numbers,
            Set.of(),
            notes)
        .withTraitIf(inlinedOnly, FunctionHeat.Trait.INLINED_ONLY)
        .withTraitIf(!namesakes.isEmpty(), FunctionHeat.Trait.SHARES_RECORD);
  }
}
