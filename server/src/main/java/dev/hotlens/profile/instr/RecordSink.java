package dev.hotlens.profile.instr;

import dev.hotlens.io.Notice;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Takes what a reader finds in one file, as it finds it. */
interface RecordSink {
  /** Comes before any record, and again for each profile of a concatenated raw file. */
  void header(int version, Set<InstrFlag> flags);

  /** Whether the reader is to undo {@link HashCopies}. */
  boolean countsCopiesOnce();

  void record(Incoming record);

  /**
   * A short cut for {@link #record}. False if it has done nothing, and the long way must be taken.
   */
  boolean record(BareRecord record);

  /** In place of {@link #record}, for a function with a counter that no run can reach. */
  void corrupt(Incoming record, long counter);

  /** Gives {@code work} a sink of records for each thread. No two may get the same function. */
  void forked(int threads, Consumer<List<RecordSink>> work);

  void binaryIds(List<String> ids);

  void vtableName(long guid, byte[] name);

  /** The trace of the one run that a raw profile is. */
  void run(long[] functions);

  /** Traces that have their weights, drawn from a number of runs. */
  void traces(List<Trace> traces, long runs);

  void summaries(InstrProfile.Summaries stored);

  void note(Notice notice);
}
