package dev.hotlens.transform.merge;

import dev.hotlens.io.Destination;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.instr.Correlator;
import dev.hotlens.profile.instr.InstrFile;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.instr.InstrSum;
import dev.hotlens.profile.instr.Renaming;
import dev.hotlens.transform.instr.InstrOutput;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A merge of instrumentation profiles. */
public final class InstrMerger implements Merge.Sum {
  /**
   * The flags of the merge.
   *
   * @param sparse drop the functions that never ran
   * @param keep which names to keep; null for all
   */
  public record Options(
      InstrOutput output,
      boolean sparse,
      @Nullable Predicate<String> keep,
      Correlator correlator,
      InstrSum.TraceLimits traces) {}

  private final Options options;
  private final InstrSum sum;
  private final int threads;
  private final Monitor monitor;
  private Map<String, String> renames = Map.of();

  public InstrMerger(Options options, int threads, Monitor monitor) {
    this.options = options;
    this.sum =
        new InstrSum(options.correlator(), options.traces(), threads, monitor).countingCopiesOnce();
    this.threads = threads;
    this.monitor = monitor;
  }

  /** Renames functions, from each key to its value, before the filters see them. */
  public InstrMerger renaming(Map<String, String> oldToNew) {
    renames = oldToNew;
    return this;
  }

  @Override
  public int threads() {
    return threads;
  }

  /** These files are added as they are read. */
  @Override
  public Merge.Addend read(InputFile file) {
    return (weight, mayFail) -> add(file, weight, mayFail);
  }

  private Supplier<String> add(InputFile file, long weight, boolean mayFail) {
    InstrFile read = mayFail ? sum.addIfSound(file, weight) : sum.add(file, weight);
    return () ->
        InstrFile.kind(read.flags()) + ", " + read.encoding() + ", " + read.records() + " records";
  }

  @Override
  public String write(Destination output, Consumer<Notice> listener) {
    InstrProfile profile = sum.finish();
    if (!renames.isEmpty()) {
      profile = new Renaming(renames).apply(profile, "the remapping file");
    }
    profile.notices().forEach(listener);
    Predicate<String> keep = options.keep();
    if (keep != null) {
      profile =
          profile.withRecords(
              profile.records().stream().filter(record -> keep.test(record.name())).toList());
    }
    if (options.sparse()) {
      Set<Long> ran =
          profile.records().stream()
              .filter(record -> record.maxCount() != 0 || record.hasTestVector())
              .map(InstrRecord::guid)
              .collect(Collectors.toSet());
      profile =
          profile.withRecords(
              profile.records().stream().filter(record -> ran.contains(record.guid())).toList());
    }
    return options.output().write(profile, output, listener, monitor);
  }
}
