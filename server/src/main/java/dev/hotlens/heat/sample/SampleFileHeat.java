package dev.hotlens.heat.sample;

import static java.util.Objects.requireNonNull;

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
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.Trait;
import java.util.ArrayList;
import java.util.Arrays;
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
    final IntHashSet lines = new IntHashSet();

    /** The out-of-line functions that hold its instances. */
    final Set<FunctionName> hosts = new HashSet<>();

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
    samples.forEachInstanceOf(
        byName.keySet(),
        instance -> {
          // Clones of one function share its line, and must not count its record twice there.
          var served = new IntHashSet();
          requireNonNull(byName.get(instance.name()))
              .forEach(sum -> add(instance, sum, served.add(sum.line)));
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
    Map<Sum, List<Place>> namesakes = new HashMap<>();
    for (Sum sum : sums) {
      if (sum.counted && folds.isFolded(sum.definition)) {
        Arrays.stream(sum.lines.toArray())
            .forEach(line -> lines.mark(line, LineCounts.Mark.FOLDED));
      }
      namesakes.put(sum, namesakesOf(sum));
      if (!namesakes.get(sum).isEmpty()) {
        Arrays.stream(sum.lines.toArray())
            .forEach(line -> lines.mark(line, LineCounts.Mark.SHARED));
      }
    }
    LineCounts built = lines.build();
    List<FunctionHeat> functions =
        sums.stream()
            .map(
                sum ->
                    folds.qualify(
                        describe(sum, built, namesakes.getOrDefault(sum, List.of())),
                        sum.definition))
            .toList();
    List<LineDetails.Owner> owners =
        sums.stream()
            .filter(sum -> sum.counted)
            .map(sum -> new LineDetails.Owner(sum.line, sum.names, sum.lines))
            .toList();
    return new FileHeat(
        built,
        Declaration.group(functions),
        new LineDetails(samples, owners)::of,
        samples.profile().is(Trait.MD5_NAMES)
            ? declared.noticesNeedingLinkageNames()
            : declared.notices());
  }

  private void add(Instance instance, Sum sum, boolean addsToLines) {
    SampleRecord record = instance.record();
    if (samples.rule().isMismatched(record)) {
      sum.mismatched = true;
      return;
    }
    sum.counted = true;
    sum.hosts.add(instance.key().leaf());
    sum.maxCount = Unsigned.max(sum.maxCount, record.maxCount());
    sum.weight = Unsigned.saturatingAdd(sum.weight, addsToLines ? instance.ownCounts() : 0);
    samples
        .rule()
        .forEachLine(
            record,
            sum.line,
            (line, count, approximate) -> {
              sum.lines.add(line);
              lines.add(line, addsToLines ? count : 0);
              if (approximate) {
                lines.mark(line, LineCounts.Mark.APPROXIMATE);
              }
            });
  }

  /** The other functions whose samples may be in this one's records. */
  private List<Place> namesakesOf(Sum sum) {
    // Either test can rule namesakes out, and the cheaper one comes first.
    boolean allDecoded = samples.debug().isAllDecoded();
    if (!sum.counted || (!allDecoded && isSurelyOwn(sum))) {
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
    return sum.hosts.stream()
        .allMatch(host -> samples.debug().hasNoNamesakeIn(host.toString(), sum.definition));
  }

  private FunctionHeat describe(Sum sum, LineCounts built, List<Place> namesakes) {
    SourceFunction function = sum.definition.function();
    long count = sum.maxCount;
    int endLine = sum.line;
    for (IntCursor line : sum.lines) {
      count = Unsigned.max(count, built.count(built.indexOf(line.value)));
      endLine = Math.max(endLine, line.value);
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
    var counts =
        FunctionHeat.Counts.withoutTotal(
            new FunctionHeat.Cost(count, sum.weight), sum.maxCount, OptionalLong.empty());
    return new FunctionHeat(
            new FunctionHeat.Source(function.name(), function.linkageName(), sum.line, endLine),
            evidence,
            counts,
            Set.of(),
            notes)
        .withTraitIf(inlinedOnly, FunctionHeat.Trait.INLINED_ONLY)
        .withTraitIf(!namesakes.isEmpty(), FunctionHeat.Trait.SHARES_RECORD);
  }
}
