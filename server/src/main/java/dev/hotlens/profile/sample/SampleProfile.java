package dev.hotlens.profile.sample;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.SummaryBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A whole sample profile, held in memory in encoded form. Immutable and safe for any thread; it no
 * longer needs its file.
 */
public final class SampleProfile {
  private final Set<Trait> traits;
  private final List<StoredRecord> records;
  private final List<FunctionName> symbolList;
  private volatile @Nullable Summary summary;

  private SampleProfile(
      Set<Trait> traits,
      List<StoredRecord> records,
      List<FunctionName> symbolList,
      @Nullable Summary summary) {
    EnumSet<Trait> ordered = EnumSet.noneOf(Trait.class);
    ordered.addAll(traits);
    this.traits = Collections.unmodifiableSet(ordered);
    this.records = List.copyOf(records);
    this.symbolList = List.copyOf(symbolList);
    this.summary = summary;
  }

  /** The keys must differ. */
  public static SampleProfile of(Set<Trait> traits, List<StoredRecord> records) {
    return new SampleProfile(traits, records, List.of(), null);
  }

  public static SampleProfile of(Set<Trait> traits, Map<Context, SampleRecord> records) {
    RecordStore store = new RecordStore();
    records.forEach(store::add);
    return of(traits, store.finish());
  }

  /** As a file has it: keys may repeat, and the summary, if there is one, is trusted. */
  static SampleProfile stored(
      Set<Trait> traits,
      List<StoredRecord> records,
      List<FunctionName> symbolList,
      @Nullable Summary summary) {
    return new SampleProfile(traits, withDistinctKeys(records), symbolList, summary);
  }

  public Set<Trait> traits() {
    return traits;
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  public List<StoredRecord> records() {
    return records;
  }

  /** The functions of the profiled binary, in file order; empty if the profile lists none. */
  public List<FunctionName> symbolList() {
    return symbolList;
  }

  /** The one that the compiler would read: the file's, or else the one a merge would store. */
  public Summary summary() {
    Summary known = summary;
    if (known == null) {
      known = computeSummary();
      summary = known;
    }
    return known;
  }

  /** From the counts, whatever the file stored. */
  public Summary computeSummary() {
    SummaryBuilder builder = new SummaryBuilder();
    if (is(Trait.CONTEXT_SENSITIVE)) {
      forEachFunction(
          function -> {
            builder.addFunction(function.head());
            addCounts(function, builder);
          });
      return builder.build();
    }
    NumberSum numbers = new NumberSum(NameTable.of(List.of(this)));
    for (StoredRecord record : records) {
      builder.addFunction(record.head());
      if (numbers.start(record)) {
        numbers.addCountsTo(builder);
      } else {
        addCounts(record.decode(), builder);
      }
    }
    return builder.build();
  }

  /** The records with the largest totals, largest first. */
  public List<TopRecord> topRecords(int limit) {
    return records.stream()
        .filter(record -> record.total() != 0)
        .sorted(StoredRecord.HOTTEST_FIRST)
        .limit(limit)
        .map(
            stored -> {
              SampleRecord record = stored.decode();
              long entry = record.entryEstimate(is(Trait.CONTEXT_SENSITIVE));
              return new TopRecord(stored.key(), record.total(), entry, record.maxCount());
            })
        .toList();
  }

  /** Decodes one top-level record for each function, in which all its contexts are added up. */
  public void forEachFunction(Consumer<SampleRecord> visitor) {
    if (!is(Trait.CONTEXT_SENSITIVE)) {
      records.forEach(record -> visitor.accept(record.decode()));
      return;
    }
    Map<FunctionName, SampleRecord> byLeaf = new LinkedHashMap<>();
    for (StoredRecord record : records) {
      byLeaf.computeIfAbsent(record.key().leaf(), SampleRecord::new).add(record.decode());
    }
    byLeaf.values().forEach(visitor);
  }

  /** The keys must differ. */
  public SampleProfile withRecords(List<StoredRecord> newRecords) {
    return new SampleProfile(traits, newRecords, symbolList, null);
  }

  public SampleProfile with(Trait trait, boolean present) {
    Set<Trait> changed = new HashSet<>(traits);
    if (present ? !changed.add(trait) : !changed.remove(trait)) {
      return this;
    }
    return new SampleProfile(
        changed, records, symbolList, trait == Trait.CONTEXT_SENSITIVE ? null : summary);
  }

  /** Adds to the symbol list, which is then sorted and without repeats, as in a file. */
  public SampleProfile withSymbols(Collection<FunctionName> symbols) {
    List<FunctionName> all =
        Stream.concat(symbolList.stream(), symbols.stream()).sorted().distinct().toList();
    return new SampleProfile(traits, records, all, summary);
  }

  /** The same counts, with thresholds that are no higher than the other summary's. */
  public SampleProfile withThresholdsAtMost(Summary other) {
    Summary own = summary();
    List<Summary.Entry> entries =
        own.entries().stream()
            .map(
                entry ->
                    entry.cutoff() < Summary.DEFAULT_HOT_CUTOFF
                        ? entry
                        : new Summary.Entry(
                            entry.cutoff(),
                            Unsigned.min(entry.minCount(), other.threshold(entry.cutoff())),
                            entry.numCounts()))
            .toList();
    return new SampleProfile(
        traits,
        records,
        symbolList,
        new Summary(
            own.totalCount(),
            own.maxCount(),
            own.maxFunctionCount(),
            own.maxInternalCount(),
            own.numCounts(),
            own.numFunctions(),
            entries));
  }

  public SampleProfile withoutSymbols() {
    return new SampleProfile(traits, records, List.of(), summary);
  }

  /** With MD5 names. The symbol list keeps its text, as in LLVM's files. */
  public SampleProfile hashed() {
    return is(Trait.MD5_NAMES) ? this : renamed(FunctionName::hashed).with(Trait.MD5_NAMES, true);
  }

  /** Renames functions everywhere but in the symbol list. Those that get one name add up. */
  public SampleProfile renamed(UnaryOperator<FunctionName> rename) {
    Map<FunctionName, FunctionName> known = new HashMap<>();
    UnaryOperator<FunctionName> once = name -> known.computeIfAbsent(name, rename);
    IdentityHashMap<RecordBlock, RecordBlock> blocks = new IdentityHashMap<>();
    List<StoredRecord> renamed = new ArrayList<>(records.size());
    for (StoredRecord record : records) {
      RecordBlock block = blocks.computeIfAbsent(record.block(), old -> old.renamed(once));
      renamed.add(record.with(record.key().renamed(once), block));
    }
    boolean distinct = new HashSet<>(known.values()).size() == known.size();
    return stored(traits, renamed, symbolList, distinct ? summary : null);
  }

  /** Every name that occurs as a record, a frame, an inlinee, a call target or a vtable. */
  public Set<FunctionName> names() {
    Set<FunctionName> names = new HashSet<>();
    IdentityHashMap<RecordBlock, BitSet> used = new IdentityHashMap<>();
    for (StoredRecord record : records) {
      for (int frame = 0; frame < record.key().size(); frame++) {
        names.add(record.key().name(frame));
      }
      BitSet indexes = used.computeIfAbsent(record.block(), block -> new BitSet());
      record.scanNames(indexes::set);
    }
    used.forEach((block, indexes) -> indexes.stream().forEach(i -> names.add(block.names()[i])));
    return names;
  }

  /** Those that hold the records, in the order of their first. */
  Set<RecordBlock> blocks() {
    Set<RecordBlock> blocks = new LinkedHashSet<>();
    RecordBlock last = null;
    for (StoredRecord record : records) {
      if (!record.block().equals(last)) {
        last = record.block();
        blocks.add(last);
      }
    }
    return blocks;
  }

  private static void addCounts(SampleRecord instance, SummaryBuilder builder) {
    for (int i = 0; i < instance.bodySize(); i++) {
      builder.addCount(instance.count(i));
    }
    for (int i = 0; i < instance.inlineeCount(); i++) {
      if (!instance.inlinee(i).isCopiedToBase()) {
        addCounts(instance.inlinee(i), builder);
      }
    }
  }

  /** The quick way to tell that keys differ, which serves nearly all files. */
  private static boolean haveDistinctIndexes(List<StoredRecord> records) {
    FunctionName[] table = records.get(0).block().names();
    boolean[] seen = new boolean[table.length];
    for (StoredRecord record : records) {
      int index = record.keyIndex();
      if (index == StoredRecord.UNLISTED || record.block().names() != table || seen[index]) {
        return false;
      }
      seen[index] = true;
    }
    return NameTable.isAscending(table);
  }

  private static List<StoredRecord> withDistinctKeys(List<StoredRecord> records) {
    if (records.isEmpty()
        || haveDistinctIndexes(records)
        || records.stream().map(StoredRecord::key).distinct().count() == records.size()) {
      return records;
    }
    RecordStore store = new RecordStore();
    records.forEach(record -> store.add(record.key(), record.decode()));
    return store.finish();
  }
}
