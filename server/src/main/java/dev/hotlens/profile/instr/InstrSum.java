package dev.hotlens.profile.instr;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.ProfileFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds instrumentation profiles up as it reads them, so its size is that of the result alone. */
public final class InstrSum {
  /** How many temporal traces to keep, and how many functions of each. */
  public record TraceLimits(int traces, int length) {
    public static final TraceLimits DEFAULT = new TraceLimits(100, 10_000);
    static final TraceLimits NONE = new TraceLimits(Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  /** How a file with a fault is met. */
  private enum Faults {
    THROW,
    SKIP_FUNCTION,
    READ_ASIDE
  }

  private final InstrReader reader;
  private final KnownPrograms knownPrograms;
  private final RecordTable table = new RecordTable();
  private final EnumSet<InstrFlag> flags = EnumSet.noneOf(InstrFlag.class);
  private final List<InstrFile> files = new ArrayList<>();
  private final SortedSet<String> binaryIds = new TreeSet<>();
  private final Map<Long, byte[]> vtableNames = new HashMap<>();
  private final Traces traces;
  private final List<Notice> notices = new ArrayList<>();

  /** The names of the functions that were left out of some file, for a corrupt counter. */
  private final Set<Long> corruptNames = new HashSet<>();

  /** The file that settled what the counters mean. */
  private @Nullable String firstFile;

  private InstrProfile.@Nullable Summaries storedSummaries;
  private boolean countsCopiesOnce;

  public InstrSum(Correlator correlator, TraceLimits traceLimits, int threads, Monitor monitor) {
    this(new InstrReader(correlator, threads, monitor), traceLimits);
  }

  private InstrSum(InstrReader reader, TraceLimits traceLimits) {
    this.reader = reader;
    this.knownPrograms = new KnownPrograms(reader.window, table);
    this.traces = new Traces(traceLimits);
  }

  /**
   * For a sum that is written with its front-end hashes joined. Others look each hash up alone, and
   * need the copies.
   */
  public InstrSum countingCopiesOnce() {
    countsCopiesOnce = true;
    return this;
  }

  /** The quick way. If it fails, as for a corrupt counter, part of the file may have been added. */
  public InstrFile add(InputFile file, long weight) {
    return add(file, weight, Faults.THROW);
  }

  /** Leaves out the functions that have a corrupt counter, with a notice. */
  InstrFile addSoundFunctions(InputFile file, long weight) {
    return add(file, weight, Faults.SKIP_FUNCTION);
  }

  /**
   * Reads the file aside first, so that a damaged one adds nothing. A corrupt counter costs only
   * its function.
   */
  public InstrFile addIfSound(InputFile file, long weight) {
    return add(file, weight, Faults.READ_ASIDE);
  }

  private InstrFile add(InputFile file, long weight, Faults faults) {
    reader.open(file);
    InstrFile read = knownPrograms.add(weight);
    if (read == null) {
      read =
          faults == Faults.READ_ASIDE
              ? readAside(file, weight)
              : read(file, weight, faults == Faults.SKIP_FUNCTION);
      knownPrograms.learn(read);
    }
    files.add(read);
    return read;
  }

  private InstrFile read(InputFile file, long weight, boolean skipsCorrupt) {
    Input input = new Input(file.name(), weight, table);
    InstrFile read = input.describe(reader.read(input));
    if (!input.corrupt.isEmpty()) {
      if (!skipsCorrupt) {
        throw new BadInputException(
            input.corrupt.describe(Notice.error("merge.corruptCounter"), file));
      }
      note(input.corrupt.describe(Notice.warning("merge.corruptLeftOut"), file));
    }
    if (input.uniformity) {
      note(Notice.warning("merge.uniformityLeftOut").with("file", file.name()));
    }
    return read;
  }

  private InstrFile readAside(InputFile file, long weight) {
    InstrSum aside = new InstrSum(reader, TraceLimits.NONE);
    aside.countsCopiesOnce = countsCopiesOnce;
    InstrFile read = aside.read(file, weight, true);
    if (read.records() > 0) {
      admit(file.name(), aside.flags);
    }
    addRecords(aside.table.records(), table, file.name());
    binaryIds.addAll(aside.binaryIds);
    corruptNames.addAll(aside.corruptNames);
    vtableNames.putAll(aside.vtableNames);
    traces.add(aside.traces.kept(), aside.traces.runs());
    notices.addAll(aside.notices());
    return read;
  }

  /** The sum of records that have the same name and hash, as one record. */
  public static InstrRecord add(InstrRecord a, InstrRecord b) {
    RecordTable both = new RecordTable();
    addRecords(List.of(a, b), both, "");
    return both.records().get(0);
  }

  /** Nothing may be added afterwards. */
  public InstrProfile finish() {
    knownPrograms.flush();
    var extras =
        new InstrProfile.Extras(
            Collections.unmodifiableSet(flags),
            List.copyOf(files),
            List.copyOf(binaryIds),
            vtableNames,
            traces.kept(),
            traces.runs(),
            corruptNames,
            notices());
    return new InstrProfile(extras, table.records(), files.size() == 1 ? storedSummaries : null);
  }

  void note(Notice notice) {
    notices.add(notice);
  }

  private List<Notice> notices() {
    List<Notice> all = new ArrayList<>(notices);
    all.addAll(table.notices());
    return all;
  }

  private void admit(String file, Set<InstrFlag> fileFlags) {
    if (firstFile == null) {
      firstFile = file;
    } else {
      IncompatibleProfilesException.check(file, fileFlags, firstFile, flags);
    }
    flags.addAll(fileFlags);
    flags.remove(InstrFlag.DEBUG_INFO_CORRELATED);
  }

  static void addRecords(List<InstrRecord> records, RecordTable target, String file) {
    Incoming incoming = new Incoming();
    Weighting once = new Weighting(1);
    for (InstrRecord record : records) {
      incoming.fill(record);
      incoming.name = () -> record.name;
      target.add(incoming, once, file);
    }
  }

  /** One file, while it is read. */
  private final class Input implements RecordSink {
    private final String name;
    private final Weighting weighting;
    private final EnumSet<InstrFlag> ownFlags = EnumSet.noneOf(InstrFlag.class);
    private final CorruptFunctions corrupt = new CorruptFunctions();
    private Set<InstrFlag> headerFlags = Set.of();
    private boolean admitted;
    private int version = Integer.MAX_VALUE;
    private long records;
    private boolean wideHash;
    private boolean digestHash;
    private boolean uniformity;
    private boolean copies;

    private final RecordTable target;

    Input(String name, long weight, RecordTable target) {
      this.target = target;
      this.name = name;
      this.weighting = new Weighting(weight);
    }

    @Override
    public void header(int headerVersion, Set<InstrFlag> newFlags) {
      version = Math.min(version, headerVersion);
      ownFlags.addAll(newFlags);
      headerFlags = newFlags;
      admitted = false;
    }

    @Override
    public boolean countsCopiesOnce() {
      return countsCopiesOnce;
    }

    @Override
    public void record(Incoming record) {
      count(record);
      target.add(record, weighting, name);
    }

    @Override
    public boolean record(BareRecord record) {
      if (!admitted || !target.add(record, weighting)) {
        return false;
      }
      count(record.hash);
      return true;
    }

    @Override
    public void corrupt(Incoming record, long counter) {
      count(record);
      corrupt.add(record, counter);
      corruptNames.add(record.guid);
    }

    private void count(Incoming record) {
      // A profile without records goes with any other, whatever its flags.
      if (!admitted) {
        admit(name, headerFlags);
        admitted = true;
      }
      uniformity |= record.hasUniformity;
      copies |= record.hadCopies;
      count(record.hash);
    }

    private void count(long hash) {
      records++;
      wideHash |= FrontEndHashes.isWide(hash);
      digestHash = digestHash || FrontEndHashes.isDigest(hash);
    }

    @Override
    public void forked(int threads, Consumer<List<RecordSink>> work) {
      admit(name, headerFlags);
      List<Input> forks =
          Stream.generate(() -> new Input(name, weighting.weight(), table.fork()))
              .limit(threads)
              .toList();
      forks.forEach(fork -> fork.admitted = true);
      work.accept(List.copyOf(forks));
      for (Input fork : forks) {
        addRecords(table.adopt(fork.target), table, name);
        records += fork.records;
        wideHash |= fork.wideHash;
        digestHash |= fork.digestHash;
        uniformity |= fork.uniformity;
        copies |= fork.copies;
      }
    }

    @Override
    public void binaryIds(List<String> ids) {
      binaryIds.addAll(ids);
    }

    @Override
    public void vtableName(long guid, byte[] vtable) {
      vtableNames.put(guid, vtable);
    }

    @Override
    public void run(long[] functions) {
      traces.add(List.of(new Trace(weighting.weight(), functions)), 1);
    }

    @Override
    public void traces(List<Trace> stored, long runs) {
      traces.add(stored, runs);
    }

    @Override
    public void summaries(InstrProfile.Summaries stored) {
      storedSummaries = weighting.weight() == 1 ? stored : null;
    }

    @Override
    public void note(Notice notice) {
      InstrSum.this.note(notice);
    }

    InstrFile describe(ProfileFormat format) {
      return new InstrFile(name, format, version, ownFlags, records, hashes(format));
    }

    private FrontEndHashes hashes(ProfileFormat format) {
      if (ownFlags.contains(InstrFlag.IR) || records == 0) {
        return FrontEndHashes.EITHER;
      } else if (copies) {
        return FrontEndHashes.BOTH;
      } else if (wideHash) {
        return FrontEndHashes.WIDE;
      } else if (format == ProfileFormat.INSTR_INDEXED) {
        return version < IndexedVersion.NARROW_HASHES ? FrontEndHashes.WIDE : FrontEndHashes.NARROW;
      } else if (format == ProfileFormat.INSTR_RAW
          && version < RawHeader.FIRST_WITH_NARROW_HASHES) {
        return FrontEndHashes.WIDE;
      }
      // Clang 19 to 22 write the same raw version. Fifteen of sixteen old digests are wide.
      return digestHash ? FrontEndHashes.NARROW : FrontEndHashes.EITHER;
    }
  }
}
