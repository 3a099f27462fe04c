package dev.hotlens.heat.instr;

import dev.hotlens.binary.debug.Declarations;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.heat.Attribution;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.CompiledFiles;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.FunctionCount;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.heat.Losses;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.Replayer;
import dev.hotlens.heat.code.ProgramCode;
import dev.hotlens.heat.drift.CompilerUse;
import dev.hotlens.heat.replay.Replay;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An instrumentation profile without a coverage mapping: heat for each function, but no lines. */
public final class CounterHeat implements HeatSource {

  private static final Notice UNKNOWN_FUNCTION = Notice.info("heat.unknownFunction");

  private final InstrProfile profile;
  private final RecordSums sums;
  private final DebugInfos debug;
  private final FunctionRecords records;
  private final ProfileInfo info;
  private final Environment environment;

  public CounterHeat(InstrProfile profile, DebugInfos debug, Environment environment) {
    this.environment = environment;
    this.profile = profile;
    this.sums = new RecordSums(profile);
    this.debug = debug;
    this.records = new FunctionRecords(profile, debug);
    List<Notice> notices = new ArrayList<>(debug.notices());
    notices.add(
        profile.is(InstrFlag.IR)
            ? Replayer.HOW_TO_GET_LINES
            : Notice.warning("heat.noCoverageMapping"));
    this.info = Counters.describe(profile, debug.binaries(), notices);
  }

  @Override
  public @Nullable Replayer replayer() {
    return profile.is(InstrFlag.IR)
        ? new Replay(this, profile, debug, environment, true, List.of())
        : null;
  }

  @Override
  public ProfileInfo info() {
    return info;
  }

  @Override
  public List<RecordedFile> mainFiles() {
    return debug.mainFiles();
  }

  @Override
  public List<RecordedFile> filesNamed(String baseName) {
    return debug.filesNamed(baseName);
  }

  @Override
  public List<RecordedFile> allFiles(Monitor monitor) {
    return debug.allFiles(monitor);
  }

  @Override
  public FileHeat heatOf(List<RecordedFile> spellings) {
    Declarations declared = debug.declaredIn(spellings);
    List<FunctionHeat> functions = declared.definitions().stream().map(this::describe).toList();
    return new FileHeat(
        LineCounts.EMPTY,
        Declaration.group(functions),
        line -> List.of(),
        declared.noticesNeedingLinkageNames());
  }

  @Override
  public Fingerprint fingerprintOf(List<RecordedFile> spellings) {
    return Fingerprint.of(debug, spellings);
  }

  private FunctionHeat describe(Definition definition) {
    List<InstrRecord> all = records.of(definition);
    List<InstrRecord> current =
        all.stream().filter(record -> !records.isMismatched(record)).toList();
    List<InstrRecord> counted =
        current.stream().filter(record -> Counters.evidenceOf(record) == Evidence.COUNTED).toList();
    long maxCount = counted.stream().mapToLong(InstrRecord::maxCount).max().orElse(0);
    Evidence evidence =
        current.stream()
            .map(Counters::evidenceOf)
            .min(Comparator.naturalOrder())
            .orElse(all.isEmpty() ? Evidence.NONE : Evidence.MISMATCHED);
    boolean shared = current.stream().anyMatch(record -> records.ownersOf(record).size() > 1);
    OptionalLong calls =
        profile.countsEntriesFirst()
            ? counted.stream()
                .mapToLong(record -> record.counter(0))
                .reduce(Unsigned::saturatingAdd)
            : OptionalLong.empty();
    SourceFunction function = definition.function();
    long weight = counted.stream().mapToLong(Counters::sumOf).reduce(0, Unsigned::saturatingAdd);
    return new FunctionHeat(
            FunctionHeat.Source.of(function, debug.lastLine(definition)),
            evidence,
            FunctionHeat.Counts.withoutTotal(
                new FunctionHeat.Cost(maxCount, weight), maxCount, calls),
            Set.of(),
            notes(evidence, maxCount, shared))
        .withTraitIf(
            definition.presence() == Definition.Presence.INLINED_ONLY,
            FunctionHeat.Trait.INLINED_ONLY)
        .withTraitIf(shared, FunctionHeat.Trait.SHARES_RECORD);
  }

  private List<Notice> notes(Evidence evidence, long maxCount, boolean shared) {
    List<Notice> notes = new ArrayList<>();
    if (evidence == Evidence.MISMATCHED) {
      notes.add(Counters.MISMATCH_NOTE);
    } else if (profile.is(InstrFlag.IR)
        && maxCount == 0
        && (evidence == Evidence.NONE || evidence == Evidence.COUNTED)) {
      notes.add(Notice.info("function.mayBeInlined"));
    }
    if (profile.is(InstrFlag.IR)) {
      notes.add(Replayer.NO_LINES);
    }
    if (shared) {
      notes.add(Notice.info("function.maybeNamesakes"));
    }
    return notes;
  }

  @Override
  public Attribution attribution(Monitor monitor) {
    var unused = debug.allFiles(monitor);
    var losses = new Losses();
    records
        .all()
        .forEach(
            record -> {
              List<Definition> owners = records.ownersOf(record);
              if (owners.isEmpty() || records.isMismatched(record)) {
                losses.lose(
                    owners.isEmpty() ? UNKNOWN_FUNCTION : Counters.OTHER_VERSION,
                    InstrName.of(record.name()).linkageName(),
                    Counters.sumOf(record));
              } else {
                losses.place(DebugInfos.placeOf(owners.get(0)).file(), Counters.sumOf(record));
              }
            });
    return losses.build();
  }

  @Override
  public CompilerUse compilerUse() {
    return new InstrUse(
        profile,
        debug.binaries(),
        record -> records.ownersOf(record).stream().map(DebugInfos::refOf).toList());
  }

  @Override
  public CallGraph callGraph() {
    return new IndirectCalls(
        profile,
        function ->
            debug.named(function.linkageName()).stream()
                .filter(
                    each ->
                        function.declaration() == null
                            || each.function().line() == function.declaration().line())
                .flatMap(each -> records.of(each).stream())
                .distinct()
                .toList(),
        this::refsOf);
  }

  private Map<String, FunctionRef> refsOf(Collection<String> recordNames) {
    Map<String, FunctionRef> refs = new LinkedHashMap<>();
    for (String name : recordNames) {
      refs.put(
          name,
          profile.named(name).stream()
              .flatMap(record -> records.ownersOf(record).stream())
              .map(DebugInfos::refOf)
              .findFirst()
              .orElse(
                  new FunctionRef(Demangler.name(InstrName.of(name).linkageName()), name, null)));
    }
    return refs;
  }

  @Override
  public List<FunctionCount> functionCounts(boolean inlinedApart, Monitor monitor) {
    var unused = debug.allFiles(monitor);
    return CounterFunctions.of(records.all(), this::refsOf, Optional.empty());
  }

  @Override
  public CompiledFiles compiledFiles() {
    return debug.compiledFiles();
  }

  @Override
  public OptionalLong executionsOf(String linkageName) {
    return sums.of(linkageName);
  }

  @Override
  public List<ProgramCode> code() {
    return debug.binaries().stream().map(ProgramCode::of).toList();
  }
}
