package dev.hotlens.profile.sample;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/**
 * Adds up sample profiles in memory, one function at a time and on every core. Inputs are folded
 * into the sum in batches, so memory does not grow with their number. For one thread.
 */
public final class SampleSum {
  private static final long BATCH_BYTES = Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 8);

  /** Roughly what a record takes beside its encoding and a name that it shares. */
  private static final int RECORD_BYTES = 100;

  private static final int NAMES_SHOWN = 3;
  private static final int KEYS_PER_TURN = 64;

  private record Term(SampleProfile profile, long weight) {}

  private final int threads;
  private final Monitor monitor;
  private final List<Term> terms = new ArrayList<>();
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Set<FunctionName> symbols = new HashSet<>();

  /** For each trait that inputs must share: the first file that told, and whether it has it. */
  private final Map<Trait, Map.Entry<String, Boolean>> precedents = new EnumMap<>(Trait.class);

  private final Set<FunctionName> overflowed = new HashSet<>();
  private final Set<FunctionName> mismatched = new HashSet<>();
  private String lastFile = "";
  private long sumBytes;
  private long pendingBytes;

  public SampleSum(int threads, Monitor monitor) {
    this.threads = threads;
    this.monitor = monitor;
  }

  /** Refuses a profile of another kind than those before it, and is then unchanged. */
  public void add(SampleFile file, long weight) {
    SampleProfile profile = file.profile();
    List<Trait> telling = tellingTraits(file);
    for (Trait trait : telling) {
      Map.Entry<String, Boolean> precedent = precedents.get(trait);
      if (precedent != null && precedent.getValue() != profile.is(trait)) {
        throw file.unlike(precedent.getKey(), trait);
      }
    }
    for (Trait trait : telling) {
      precedents.putIfAbsent(trait, Map.entry(file.name(), profile.is(trait)));
    }
    symbols.addAll(profile.symbolList());
    if (!profile.records().isEmpty()) {
      lastFile = file.name();
      traits.addAll(profile.traits());
      terms.add(new Term(profile, weight));
      pendingBytes += footprint(profile);
    }
    if (terms.size() > 1 && pendingBytes > Math.max(BATCH_BYTES, sumBytes)) {
      fold();
    }
  }

  public SampleProfile finish() {
    if (terms.size() != 1 || terms.get(0).weight != 1) {
      fold();
    }
    return terms.get(0).profile.withSymbols(symbols);
  }

  /** Complete after {@link #finish}. */
  public List<Notice> notices() {
    List<Notice> notices = new ArrayList<>();
    if (!overflowed.isEmpty()) {
      notices.add(Notice.warning("merge.samplesCapped").with("functions", some(overflowed)));
    }
    if (!mismatched.isEmpty()) {
      notices.add(Notice.warning("merge.checksumsDiffer").with("functions", some(mismatched)));
    }
    return notices;
  }

  private static List<Trait> tellingTraits(SampleFile file) {
    if (file.profile().records().isEmpty()) {
      return List.of();
    }
    // Only extbinary has a flag for flow-sensitive discriminators.
    return file.format() == SampleFormat.EXTBINARY || file.profile().is(Trait.FLOW_SENSITIVE)
        ? List.of(Trait.PROBE_BASED, Trait.CONTEXT_SENSITIVE, Trait.FLOW_SENSITIVE)
        : List.of(Trait.PROBE_BASED, Trait.CONTEXT_SENSITIVE);
  }

  private static long footprint(SampleProfile profile) {
    return encodedBytes(profile) + (long) RECORD_BYTES * profile.records().size();
  }

  private static long encodedBytes(SampleProfile profile) {
    return profile.blocks().stream().mapToLong(RecordBlock::size).sum();
  }

  private void fold() {
    try {
      foldTerms();
    } catch (TooLargeException e) {
      throw e.in(lastFile + ", added to the inputs before it");
    }
  }

  private void foldTerms() {
    // A hash cannot become a name, so one input with hashes makes the whole sum use them.
    List<SampleProfile> profiles =
        terms.stream()
            .map(term -> traits.contains(Trait.MD5_NAMES) ? term.profile.hashed() : term.profile)
            .toList();
    NameTable names = NameTable.of(profiles);
    var groups =
        new KeyGroups(names, profiles.stream().mapToInt(each -> each.records().size()).sum());
    long largest = 0;
    for (int i = 0; i < terms.size(); i++) {
      long weight = terms.get(i).weight;
      profiles.get(i).records().forEach(record -> groups.add(record, weight));
      largest = Math.max(largest, encodedBytes(profiles.get(i)));
    }
    // A sum takes a little more room than its terms.
    List<StoredRecord> sums = addUp(groups, names, largest * 5 / 4);
    // As in a file, so that it makes no difference whether a sum has been through one.
    sums.sort(StoredRecord.HOTTEST_FIRST);
    SampleProfile sum = SampleProfile.of(traits, sums);
    terms.clear();
    terms.add(new Term(sum, 1));
    sumBytes = footprint(sum);
    pendingBytes = 0;
  }

  private List<StoredRecord> addUp(KeyGroups groups, NameTable names, long expectedBytes) {
    var lanes = new SumLane[Math.min(threads, Parallel.threads())];
    var next = new AtomicInteger();
    Parallel.forEach(
        lanes.length,
        monitor,
        () ->
            lane -> {
              lanes[lane] = new SumLane(groups, names, expectedBytes / lanes.length);
              for (int first; (first = next.getAndAdd(KEYS_PER_TURN)) < groups.size(); ) {
                monitor.checkCancelled();
                lanes[lane].add(first, Math.min(groups.size(), first + KEYS_PER_TURN));
              }
            });
    List<StoredRecord> sums = new ArrayList<>(groups.size());
    for (SumLane lane : lanes) {
      sums.addAll(lane.finish());
      overflowed.addAll(lane.overflowed);
      mismatched.addAll(lane.mismatched);
    }
    return sums;
  }

  private static String some(Set<FunctionName> functions) {
    String first =
        functions.stream()
            .sorted()
            .limit(NAMES_SHOWN)
            .map(FunctionName::toString)
            .collect(Collectors.joining(", "));
    int more = functions.size() - NAMES_SHOWN;
    return more > 0 ? first + " and " + more + " more" : first;
  }
}
