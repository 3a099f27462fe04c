package dev.hotlens.profile.sample;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Adds up sample profiles in memory, one function at a time and on every core. Inputs are folded
 * into the sum in batches, so memory does not grow with their number. For one thread.
 */
public final class SampleSum {
  private static final long BATCH_BYTES = 64 << 20;

  /** Roughly what a record's key, name and index entry take. */
  private static final int RECORD_BYTES = 250;

  private static final int NAMES_SHOWN = 3;

  private record Term(SampleProfile profile, long weight) {}

  private record Part(StoredRecord record, long weight) {}

  private final int threads;
  private final Monitor monitor;
  private final List<Term> terms = new ArrayList<>();
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Set<FunctionName> symbols = new HashSet<>();

  /** For each trait that inputs must share: the first file that told, and whether it has it. */
  private final Map<Trait, Map.Entry<String, Boolean>> precedents = new EnumMap<>(Trait.class);

  private final Set<FunctionName> overflowed = ConcurrentHashMap.newKeySet();
  private final Set<FunctionName> mismatched = ConcurrentHashMap.newKeySet();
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
    return profile.records().stream()
            .map(StoredRecord::block)
            .distinct()
            .mapToLong(RecordBlock::size)
            .sum()
        + (long) RECORD_BYTES * profile.records().size();
  }

  private void fold() {
    try {
      foldTerms();
    } catch (TooLargeException e) {
      throw e.in(lastFile + ", added to the inputs before it");
    }
  }

  private void foldTerms() {
    Map<Context, List<Part>> byKey = new LinkedHashMap<>();
    for (Term term : terms) {
      // A hash cannot become a name, so one input with hashes makes the whole sum use them.
      SampleProfile profile =
          traits.contains(Trait.MD5_NAMES) ? term.profile.hashed() : term.profile;
      for (StoredRecord record : profile.records()) {
        byKey
            .computeIfAbsent(record.key(), key -> new ArrayList<>(2))
            .add(new Part(record, term.weight));
      }
    }
    List<List<Part>> groups = new ArrayList<>(byKey.values());
    List<StoredRecord> sums =
        IntStream.range(0, threads)
            .parallel()
            .mapToObj(lane -> addUp(groups, lane))
            .flatMap(List::stream)
            .toList();
    SampleProfile sum = SampleProfile.of(traits, sums);
    terms.clear();
    terms.add(new Term(sum, 1));
    sumBytes = footprint(sum);
    pendingBytes = 0;
  }

  private List<StoredRecord> addUp(List<List<Part>> groups, int lane) {
    RecordStore store = new RecordStore();
    for (int i = lane; i < groups.size(); i += threads) {
      monitor.checkCancelled();
      Context key = groups.get(i).get(0).record.key();
      SampleRecord sum = new SampleRecord(key.leaf());
      for (Part part : groups.get(i)) {
        Addition addition = new Addition(part.weight);
        part.record.addTo(sum, addition);
        mismatched.addAll(addition.mismatched());
        if (addition.overflowed()) {
          overflowed.add(key.leaf());
        }
      }
      store.add(key, sum);
    }
    return store.finish();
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
