package dev.hotlens.profile.sample;

import static java.util.Objects.requireNonNull;

import dev.hotlens.io.Lazy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The names of some profiles in order, and where those of each block stand among them. Files have
 * their names in order too, so it needs no hashing. Safe for any thread.
 */
final class NameTable {
  private final FunctionName[] names;
  private final IdentityHashMap<FunctionName[], int[]> translations = new IdentityHashMap<>();
  private final Lazy<Map<FunctionName, Integer>> indexes = new Lazy<>(this::index);

  private NameTable(FunctionName[] names, Iterable<FunctionName[]> tables) {
    this.names = names;
    for (FunctionName[] table : tables) {
      translations.put(table, translate(table));
    }
  }

  /** Of all the names that the blocks list, used or not, and those of the keys. */
  static NameTable of(List<SampleProfile> profiles) {
    Set<FunctionName[]> tables = Collections.newSetFromMap(new IdentityHashMap<>());
    Set<FunctionName> ofKeys = new HashSet<>();
    for (SampleProfile profile : profiles) {
      profile.blocks().forEach(block -> tables.add(block.names()));
      profile.records().forEach(record -> addUnlistedNames(record, ofKeys));
    }
    List<FunctionName[]> all = new ArrayList<>(tables);
    all.add(ofKeys.toArray(FunctionName[]::new));
    return new NameTable(union(all), tables);
  }

  /** Of just the names that the records mention. */
  static NameTable usedBy(SampleProfile profile) {
    NameTable all = of(List.of(profile));
    boolean[] used = new boolean[all.names.length];
    NumberSum numbers = new NumberSum(all);
    profile.records().forEach(record -> all.markNames(record, numbers, used));
    int count = 0;
    FunctionName[] kept = new FunctionName[used.length];
    for (int index = 0; index < used.length; index++) {
      if (used[index]) {
        kept[count++] = all.names[index];
      }
    }
    return count == used.length
        ? all
        : new NameTable(Arrays.copyOf(kept, count), all.translations.keySet());
  }

  /** Whether each name comes after the one before it, and so none is there twice. */
  static boolean isAscending(FunctionName[] table) {
    for (int i = 1; i < table.length; i++) {
      if (table[i - 1].compareTo(table[i]) >= 0) {
        return false;
      }
    }
    return true;
  }

  /** Not to be changed. */
  FunctionName[] names() {
    return names;
  }

  int indexOf(FunctionName name) {
    return requireNonNull(indexes.get().get(name));
  }

  /** That of the function that is the record's key; {@link StoredRecord#UNLISTED} for a context. */
  int keyIndex(StoredRecord record) {
    if (record.keyIndex() != StoredRecord.UNLISTED) {
      return translation(record.block())[record.keyIndex()];
    }
    return record.key().size() == 1 ? indexOf(record.key().leaf()) : StoredRecord.UNLISTED;
  }

  /** The index here for each index into the block's own table; negative for a name left out. */
  int[] translation(RecordBlock block) {
    return requireNonNull(translations.get(block.names()));
  }

  /** Whether the record is encoded just as it would be written with this table. */
  boolean isWrittenWith(StoredRecord record) {
    return record.block().isSum() && record.block().names() == names;
  }

  private static void addUnlistedNames(StoredRecord record, Set<FunctionName> into) {
    if (record.keyIndex() == StoredRecord.UNLISTED) {
      for (int frame = 0; frame < record.key().size(); frame++) {
        into.add(record.key().name(frame));
      }
    }
  }

  private void markNames(StoredRecord record, NumberSum numbers, boolean[] used) {
    int key = keyIndex(record);
    if (key != StoredRecord.UNLISTED) {
      used[key] = true;
    } else {
      for (int frame = 0; frame < record.key().size(); frame++) {
        used[indexOf(record.key().name(frame))] = true;
      }
    }
    if (numbers.start(record)) {
      numbers.markNames(used);
    } else {
      int[] translation = translation(record.block());
      record.scanNames(name -> used[translation[name]] = true);
    }
  }

  private static FunctionName[] union(List<FunctionName[]> tables) {
    if (tables.size() == 1) {
      FunctionName[] table = tables.get(0);
      return isAscending(table)
          ? table
          : Arrays.stream(table).sorted().distinct().toArray(FunctionName[]::new);
    }
    int half = tables.size() / 2;
    return union(union(tables.subList(0, half)), union(tables.subList(half, tables.size())));
  }

  /** One of the two itself, if the other adds nothing to it. */
  private static FunctionName[] union(FunctionName[] a, FunctionName[] b) {
    FunctionName[] both = new FunctionName[a.length + b.length];
    int count = 0;
    for (int inA = 0, inB = 0; inA < a.length || inB < b.length; ) {
      int order = inA == a.length ? 1 : inB == b.length ? -1 : a[inA].compareTo(b[inB]);
      both[count++] = order <= 0 ? a[inA] : b[inB];
      inA += order <= 0 ? 1 : 0;
      inB += order >= 0 ? 1 : 0;
    }
    return count == a.length ? a : count == b.length ? b : Arrays.copyOf(both, count);
  }

  private int[] translate(FunctionName[] table) {
    int[] translation = new int[table.length];
    int guess = 0;
    for (int i = 0; i < table.length; i++) {
      boolean right = guess < names.length && names[guess].compareTo(table[i]) == 0;
      translation[i] = right ? guess : Arrays.binarySearch(names, table[i]);
      guess = translation[i] < 0 ? guess : translation[i] + 1;
    }
    return translation;
  }

  private Map<FunctionName, Integer> index() {
    Map<FunctionName, Integer> byName = new HashMap<>(2 * names.length);
    for (int index = 0; index < names.length; index++) {
      byName.put(names[index], index);
    }
    return byName;
  }
}
