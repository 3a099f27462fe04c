package dev.hotlens.profile.sample;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Names in order, and where those of some blocks stand among them. Safe for any thread. */
final class NameTable {
  private static final int ABSENT = -1;

  private final FunctionName[] names;
  private final Map<FunctionName, Integer> indexes;
  private final IdentityHashMap<FunctionName[], int[]> translations = new IdentityHashMap<>();

  /** Must have all the names that the blocks' records of interest mention. */
  NameTable(Set<FunctionName> distinct, Collection<RecordBlock> blocks) {
    names = distinct.toArray(FunctionName[]::new);
    Arrays.sort(names);
    indexes = new HashMap<>(2 * names.length);
    for (int index = 0; index < names.length; index++) {
      indexes.put(names[index], index);
    }
    for (RecordBlock block : blocks) {
      translations.computeIfAbsent(block.names(), this::translate);
    }
  }

  /** Of all the names that the blocks list, used or not. */
  static NameTable of(Collection<RecordBlock> blocks) {
    // Their order is kept, since most blocks are sorted already.
    Set<FunctionName> all = new LinkedHashSet<>();
    blocks.forEach(block -> Collections.addAll(all, block.names()));
    return new NameTable(all, blocks);
  }

  /** Not to be changed. */
  FunctionName[] names() {
    return names;
  }

  int indexOf(FunctionName name) {
    return indexes.getOrDefault(name, ABSENT);
  }

  /** The index here for each index into the block's own table. */
  int[] translation(RecordBlock block) {
    return requireNonNull(translations.get(block.names()));
  }

  private int[] translate(FunctionName[] table) {
    int[] translation = new int[table.length];
    for (int i = 0; i < table.length; i++) {
      translation[i] = indexOf(table[i]);
    }
    return translation;
  }
}
