package dev.hotlens.profile.instr;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.SummaryBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A whole instrumentation profile, in memory. Immutable and safe for any thread; it no longer needs
 * its files.
 */
public final class InstrProfile {
  /** All but the counts. */
  record Extras(
      Set<InstrFlag> flags,
      List<InstrFile> files,
      List<String> binaryIds,
      Map<Long, byte[]> vtableNames,
      List<Trace> traces,
      long tracedRuns,
      Set<Long> corruptNames,
      List<Notice> notices) {}

  record Summaries(Summary plain, Summary contextSensitive) {}

  final Extras extras;

  private final List<InstrRecord> records;
  private final Lazy<Summaries> summaries;
  private final Lazy<LongObjectHashMap<List<InstrRecord>>> byName = new Lazy<>(this::index);

  InstrProfile(Extras extras, List<InstrRecord> records, @Nullable Summaries stored) {
    this.extras = extras;
    this.records = Collections.unmodifiableList(records);
    this.summaries = new Lazy<>(() -> stored != null ? stored : summarize());
  }

  /** Reads a file of any instrumentation format, and checks all of it. */
  public static InstrProfile read(InputFile file, Correlator correlator, Monitor monitor) {
    InstrSum sum = new InstrSum(correlator, InstrSum.TraceLimits.NONE, Parallel.threads(), monitor);
    sum.addSoundFunctions(file, 1);
    return sum.finish();
  }

  /** Merges files in memory. Of several, empty ones are passed over with a notice. */
  public static InstrProfile read(List<Path> paths, Correlator correlator, Monitor monitor) {
    List<InputFile> files = paths.stream().map(InputFile::open).toList();
    boolean anyData = files.stream().anyMatch(file -> file.size() > 0);
    InstrSum sum =
        new InstrSum(correlator, InstrSum.TraceLimits.DEFAULT, Parallel.threads(), monitor);
    for (int i = 0; i < files.size(); i++) {
      monitor.progress("Reading profiles", i, files.size());
      if (anyData && files.get(i).size() == 0) {
        sum.note(Notice.warning("io.emptyFile").with("file", files.get(i).name()));
      } else {
        sum.addSoundFunctions(files.get(i), 1);
      }
    }
    return sum.finish();
  }

  public boolean is(InstrFlag flag) {
    return extras.flags().contains(flag);
  }

  public Set<InstrFlag> flags() {
    return extras.flags();
  }

  /** Whether a record's first counter is the number of calls. */
  public boolean countsEntriesFirst() {
    return !is(InstrFlag.IR) || is(InstrFlag.ENTRY_FIRST);
  }

  /** In the order in which they were first met. */
  public List<InstrRecord> records() {
    return records;
  }

  /** One record for each function hash that occurs with the name. */
  public List<InstrRecord> named(long guid) {
    return Collections.unmodifiableList(byName.get().getOrDefault(guid, List.of()));
  }

  public List<InstrRecord> named(String name) {
    return named(Md5.guid(name));
  }

  public @Nullable InstrRecord find(long guid, long hash) {
    for (InstrRecord record : named(guid)) {
      if (record.hash() == hash) {
        return record;
      }
    }
    return null;
  }

  /** Whether some file's record of this name was left out, for a corrupt counter. */
  public boolean hadCorruptRecord(long guid) {
    return extras.corruptNames().contains(guid);
  }

  /** The function or vtable that a value stands for; null if the profile does not name it. */
  public @Nullable String nameOf(long guid) {
    byte[] name = nameBytes(guid);
    return name == null ? null : new String(name, UTF_8);
  }

  /** The one that the compiler would read: the file's, or else the one a merge would store. */
  public Summary summary() {
    return summaries.get().plain();
  }

  /** Of the records that {@link #summary} leaves out, for their context-sensitive hash. */
  public Summary contextSensitiveSummary() {
    return summaries.get().contextSensitive();
  }

  /** Of the given records alone, whatever their hashes. Markers are not counts. */
  public static Summary summarize(Iterable<InstrRecord> records) {
    SummaryBuilder builder = new SummaryBuilder();
    records.forEach(record -> addCounts(record, builder));
    return builder.build();
  }

  /** The build ids of the profiled binaries, in lower-case hex. */
  public List<String> binaryIds() {
    return extras.binaryIds();
  }

  public int traceCount() {
    return extras.traces().size();
  }

  public List<InstrFile> files() {
    return extras.files();
  }

  /** What reading and adding the files had to say. */
  public List<Notice> notices() {
    return extras.notices();
  }

  /** No two may have the same name and hash. The summary is computed anew. */
  public InstrProfile withRecords(List<InstrRecord> newRecords) {
    return new InstrProfile(extras, List.copyOf(newRecords), null);
  }

  /** Adds copies of records under other hashes, which the summary must not count again. */
  public InstrProfile withAliases(List<InstrRecord> aliases) {
    List<InstrRecord> all = new ArrayList<>(records);
    all.addAll(aliases);
    return new InstrProfile(extras, all, summaries.get());
  }

  byte @Nullable [] nameBytes(long guid) {
    List<InstrRecord> named = named(guid);
    return named.isEmpty() ? extras.vtableNames().get(guid) : named.get(0).name;
  }

  private LongObjectHashMap<List<InstrRecord>> index() {
    var index = new LongObjectHashMap<List<InstrRecord>>(records.size());
    for (InstrRecord record : records) {
      List<InstrRecord> named = index.get(record.guid());
      if (named == null) {
        named = new ArrayList<>(1);
        index.put(record.guid(), named);
      }
      named.add(record);
    }
    return index;
  }

  private Summaries summarize() {
    SummaryBuilder plain = new SummaryBuilder();
    SummaryBuilder contextSensitive = new SummaryBuilder();
    for (InstrRecord record : records) {
      addCounts(record, record.hasContextSensitiveHash() ? contextSensitive : plain);
    }
    return new Summaries(plain.build(), contextSensitive.build());
  }

  private static void addCounts(InstrRecord record, SummaryBuilder builder) {
    if (record.marker() == null) {
      builder.addFunction(record.counters[0]);
      builder.addCount(record.counters[0]);
      for (int i = 1; i < record.counters.length; i++) {
        builder.addInternalCount(record.counters[i]);
      }
    }
  }
}
