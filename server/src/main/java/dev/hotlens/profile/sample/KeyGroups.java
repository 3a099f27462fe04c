package dev.hotlens.profile.sample;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The records of a sum's inputs, here called parts, grouped by key. Parts and groups are numbered
 * in the order in which they came.
 */
final class KeyGroups {
  static final int NONE = -1;

  private final NameTable names;
  private final StoredRecord[] records;
  private final long[] weights;
  private final int[] nextInGroup;
  private final IntArrayList firstParts = new IntArrayList();
  private int parts;

  // The last part so far of each group.
  private final int[] lastByName;
  private final Map<Context, Integer> lastByContext = new HashMap<>();

  KeyGroups(NameTable names, int allParts) {
    this.names = names;
    records = new StoredRecord[allParts];
    weights = new long[allParts];
    nextInGroup = new int[allParts];
    lastByName = new int[names.names().length];
    Arrays.fill(lastByName, NONE);
  }

  void add(StoredRecord record, long weight) {
    int part = parts++;
    records[part] = record;
    weights[part] = weight;
    nextInGroup[part] = NONE;
    int name = names.keyIndex(record);
    int last;
    if (name == StoredRecord.UNLISTED) {
      last = lastByContext.getOrDefault(record.key(), NONE);
      lastByContext.put(record.key(), part);
    } else {
      last = lastByName[name];
      lastByName[name] = part;
    }
    if (last == NONE) {
      firstParts.add(part);
    } else {
      nextInGroup[last] = part;
    }
  }

  int size() {
    return firstParts.size();
  }

  int first(int group) {
    return firstParts.get(group);
  }

  /** {@link #NONE} after the last of its group. */
  int next(int part) {
    return nextInGroup[part];
  }

  StoredRecord record(int part) {
    return records[part];
  }

  long weight(int part) {
    return weights[part];
  }
}
