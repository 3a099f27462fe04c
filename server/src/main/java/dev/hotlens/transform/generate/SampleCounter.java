package dev.hotlens.transform.generate;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import dev.hotlens.binary.Binary;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.SummaryBuilder;
import dev.hotlens.profile.perf.Event;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.perf.Sample;
import dev.hotlens.profile.sample.SampleProfile;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts one binary's part of a recording as well as the recording allows: by context, by branch
 * stack, or from plain samples. Reads the whole recording.
 */
final class SampleCounter {
  private final Recording recording;
  private final GenerateOptions options;
  private final SampleTally tally;
  private final Consumer<Notice> listener;
  private final Monitor monitor;
  private final Event event;
  private final Program program;
  private final Trace trace;
  private List<Notice> onForeignContexts = List.of();

  SampleCounter(
      Recording recording,
      Binary binary,
      GenerateOptions options,
      SampleTally tally,
      Consumer<Notice> listener,
      Monitor monitor) {
    this.recording = recording;
    this.options = options;
    this.tally = tally;
    this.listener = listener;
    this.monitor = monitor;
    event = recording.event(options.selection().event());
    // A probe counts how often its block ran, which plain samples do not tell.
    boolean byProbes = event.branchStacks() && options.binary().usesProbesOf(binary);
    trace = new Trace(recording, binary, options.binary().kernel(), monitor);
    program = Program.of(binary, trace.instructions, byProbes, options.binary(), monitor);
  }

  /**
   * Null if no sample is in code that has a place in a profile.
   *
   * @param byInstruction takes the counts of plain samples. The compiler splits a line's count
   *     again when it unrolls a loop, and by thresholds that come from whole lines it would then
   *     take the hottest loop for cold.
   */
  @Nullable SampleProfile toProfile(SummaryBuilder byInstruction) {
    var builder = new ProfileBuilder(program, options, listener, monitor);
    ContextOptions contexts = contexts();
    if (contexts == null) {
      return event.branchStacks()
          ? builder.fromBranches(countBranches())
          : builder.fromSamples(countSamples(byInstruction));
    }
    SampleProfile profile = builder.fromContexts(countContexts(contexts), contexts);
    if (profile == null && contexts.dropForeign() && !onForeignContexts.isEmpty()) {
      throw new BadInputException(
          Notice.error("io.inFile")
              .with("file", recording.file().name())
              .with("cause", onForeignContexts.get(0)));
    }
    return profile;
  }

  UnsymbolizedWriter toUnsymbolized(AddressBase addressBase) {
    if (!event.branchStacks()) {
      throw new BadInputException(
          Notice.error("generate.nothingToSymbolize").with("recording", recording.file().name()));
    }
    long base = addressBase.of(program.binary());
    ContextOptions contexts = contexts();
    return contexts == null
        ? UnsymbolizedWriter.flat(countBranches(), base)
        : UnsymbolizedWriter.byContext(countContexts(contexts), base);
  }

  private @Nullable ContextOptions contexts() {
    return event.branchStacks() && event.callChains() ? options.contexts() : null;
  }

  private void readBranches(Consumer<Sample> sink) {
    recording.read(
        options.selection(),
        sample -> {
          trace.readBranches(sample);
          tally.count(sample, !trace.sources.isEmpty());
          sink.accept(sample);
        },
        monitor);
  }

  private BranchCounts countBranches() {
    var counts = new BranchCounts();
    readBranches(
        sample -> {
          for (int i = 0; i < trace.sources.size(); i++) {
            long target = trace.targets.get(i);
            if (target != BranchCounts.OUTSIDE) {
              counts.addBranch(trace.sources.get(i), target, sample.count());
              if (i > 0) {
                counts.addRun(target, trace.sources.get(i - 1), sample.count());
              }
            }
          }
        });
    counts.runs.keySet().removeIf(run -> !program.instructions().isStraight(run.from(), run.to()));
    return counts;
  }

  private ContextCounts countContexts(ContextOptions contexts) {
    var unwinder = new Unwinder(program);
    readBranches(sample -> unwinder.add(sample, trace));
    if (unwinder.unusable() > 0) {
      listener.accept(Notice.info("generate.inPrologue").with("count", unwinder.unusable()));
    }
    if (program.byProbes()) {
      var byProbes = new ProbeContexts(program, contexts);
      unwinder.forEachStack((calls, counts) -> byProbes.countsOf(calls).addAll(counts));
      return byProbes;
    }
    var byLines = new LineContexts(program, contexts);
    unwinder.forEachStack(
        (calls, counts) -> {
          monitor.checkCancelled();
          byLines.add(calls, counts);
        });
    onForeignContexts = byLines.notices();
    onForeignContexts.forEach(listener);
    return byLines;
  }

  private LongLongHashMap countSamples(SummaryBuilder byInstruction) {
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
                address,
                address != BranchCounts.OUTSIDE && program.code().pieceAt(address) != null);
          }
          tally.count(sample, described.get(address));
        },
        monitor);
    byAddress.remove(BranchCounts.OUTSIDE);
    for (LongLongCursor samples : byAddress) {
      byInstruction.addCount(samples.value);
    }
    listener.accept(
        Notice.warning("generate.noBranchStacks").with("recording", recording.file().name()));
    return byAddress;
  }
}
