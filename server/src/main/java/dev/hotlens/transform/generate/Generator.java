package dev.hotlens.transform.generate;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import dev.hotlens.binary.Binary;
import dev.hotlens.binary.code.Instructions;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.SummaryBuilder;
import dev.hotlens.profile.perf.Event;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.NameCounts;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.Trait;
import dev.hotlens.transform.sample.ColdContexts;
import dev.hotlens.transform.sample.Layouts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes the best profile of one binary that a recording allows: by context, by branch stack, or
 * from plain samples.
 */
public final class Generator {
  /** The compiler cannot tell these apart by name, as every unit has one. */
  private static final List<String> AMBIGUOUS = List.of("__cxx_global_var_init", "__tls_init");

  private final Recording recording;
  private final Binary binary;
  private final GenerateOptions options;
  private final Monitor monitor;
  private final Instructions instructions;
  private final CodeMap code;
  private final Trace trace;
  private final List<Notice> notices = new ArrayList<>();

  private final SampleTally tally;

  /**
   * Of plain samples. The compiler splits a line's count again when it unrolls a loop, and by
   * thresholds that come from whole lines it would then take the hottest loop for cold.
   */
  private final SummaryBuilder byInstruction;

  /**
   * Reads the whole recording.
   *
   * @param binary null for the program that the recording is of
   */
  public static Generated run(
      InputFile input,
      @Nullable Path binary,
      GenerateOptions options,
      Environment environment,
      Monitor monitor) {
    Recording recording = Generation.open(input, monitor);
    Binary chosen =
        binary != null
            ? Binary.open(InputFile.open(binary), options.debugPaths())
            : new RecordedBinaries(
                    recording, RecordedBinaries.Search.usual(environment), options, monitor)
                .program();
    return Generation.of(recording, List.of(chosen), options, monitor);
  }

  Generator(
      Recording recording,
      Binary binary,
      GenerateOptions options,
      SampleTally tally,
      SummaryBuilder byInstruction,
      Monitor monitor) {
    this.recording = recording;
    this.binary = binary;
    this.options = options;
    this.tally = tally;
    this.byInstruction = byInstruction;
    this.monitor = monitor;
    instructions = new Instructions(binary, monitor);
    trace = new Trace(recording, binary, instructions);
    code = new CodeMap(binary, monitor);
  }

  /** Null if no sample is in code that the binary's debug info describes. */
  @Nullable SampleProfile generate(Consumer<Notice> listener) {
    Event event = recording.event(options.selection().event());
    GenerateOptions.Contexts contexts =
        event.branchStacks() && event.callChains() ? options.contexts() : null;
    Map<Context, SampleRecord> records =
        contexts != null
            ? fromContexts(contexts)
            : event.branchStacks() ? fromBranches() : fromSamples();
    records
        .keySet()
        .removeIf(key -> AMBIGUOUS.stream().anyMatch(key.leaf().toString()::startsWith));
    if (records.values().stream().allMatch(record -> record.total() == 0)) {
      return null;
    }
    records.values().forEach(this::settle);
    notices.addAll(binary.notices());
    if (binary.hasProbes()) {
      notices.add(Notice.warning("generate.probesIgnored").with("binary", binary.file().name()));
    }
    notices.forEach(listener);
    SampleProfile profile =
        SampleProfile.of(Set.of(), records)
            .with(Trait.CONTEXT_SENSITIVE, contexts != null)
            .with(Trait.FLOW_SENSITIVE, code.isFlowSensitive());
    profile = shape(profile, contexts);
    if (options.populateSymbolList()) {
      profile =
          profile.withSymbols(
              code.functionNames().stream()
                  .filter(name -> !name.isEmpty())
                  .map(code::recordName)
                  .toList());
    }
    return profile.with(
        Trait.UNIQUE_NAMES,
        code.functionNames().stream().anyMatch(name -> name.contains(Suffixes.UNIQUE)));
  }

  private SampleProfile shape(SampleProfile profile, GenerateOptions.@Nullable Contexts contexts) {
    if (contexts == null) {
      return options.trimCold() ? new ColdContexts(true, false, 1).apply(profile) : profile;
    }
    SampleProfile trimmed =
        new ColdContexts(
                options.trimCold(), contexts.coldDepth() > 0, Math.max(1, contexts.coldDepth()))
            .apply(profile, profile.summary().hotThreshold());
    return contexts.nested() ? Layouts.nest(trimmed, contexts.copyToBase()) : trimmed;
  }

  private Map<Context, SampleRecord> fromBranches() {
    var counts = new BranchCounts();
    recording.read(
        options.selection(),
        sample -> {
          trace.readBranches(sample);
          tally.count(sample, !trace.sources.isEmpty());
          for (int i = 0; i < trace.sources.size(); i++) {
            long target = trace.targets.get(i);
            if (target != BranchCounts.OUTSIDE) {
              counts.addBranch(trace.sources.get(i), target, sample.count());
              if (i > 0) {
                counts.addRun(target, trace.sources.get(i - 1), sample.count());
              }
            }
          }
        },
        monitor);
    counts.runs.keySet().removeIf(run -> !instructions.isStraight(run.from(), run.to()));
    var profile = new LineProfile(code);
    profile.addBranches(counts, instructions, options.fillZeroForAllFunctions());
    return profile.records();
  }

  private Map<Context, SampleRecord> fromContexts(GenerateOptions.Contexts contexts) {
    var unwinder = new Unwinder(instructions, code);
    recording.read(
        options.selection(),
        sample -> {
          trace.readBranches(sample);
          tally.count(sample, !trace.sources.isEmpty());
          unwinder.add(sample, trace);
        },
        monitor);
    if (unwinder.unusable() > 0) {
      notices.add(Notice.info("generate.inPrologue").with("count", unwinder.unusable()));
    }
    var profile = new ContextProfile(code, instructions, contexts);
    Map<Context, SampleRecord> records = profile.build(unwinder.all(), monitor);
    for (Notice dropped : profile.notices()) {
      if (records.values().stream().allMatch(record -> record.total() == 0)) {
        throw new BadInputException(
            Notice.error("io.inFile").with("file", recording.file().name()).with("cause", dropped));
      }
      notices.add(dropped);
    }
    return records;
  }

  private Map<Context, SampleRecord> fromSamples() {
    var byAddress = new LongLongHashMap();
    var described = new LongObjectHashMap<Boolean>();
    recording.read(
        options.selection(),
        sample -> {
          long address =
              sample.depth() == 0 ? BranchCounts.OUTSIDE : trace.addressOf(sample.frame(0));
          byAddress.addTo(address, sample.count());
          if (!described.containsKey(address)) {
            described.put(
                address, address != BranchCounts.OUTSIDE && code.pieceAt(address) != null);
          }
          tally.count(sample, described.get(address));
        },
        monitor);
    byAddress.remove(BranchCounts.OUTSIDE);
    for (LongLongCursor samples : byAddress) {
      byInstruction.addCount(samples.value);
    }
    notices.add(
        Notice.warning("generate.noBranchStacks").with("recording", recording.file().name()));
    var profile = new LineProfile(code);
    profile.addSamples(byAddress);
    return profile.records();
  }

  /** A line ran at least as often as it called. */
  private void settle(SampleRecord record) {
    for (int i = 0; i < record.bodySize(); i++) {
      NameCounts targets = record.targets(i);
      record.setCount(i, Unsigned.max(record.count(i), targets == null ? 0 : targets.sum()));
    }
    if (options.updateTotalSamples()) {
      record.forEachInstance(instance -> instance.setTotal(instance.countSum()));
    }
  }
}
