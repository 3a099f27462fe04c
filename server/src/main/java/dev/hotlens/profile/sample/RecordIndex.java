package dev.hotlens.profile.sample;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Finds the top-level records that mention a function, as a frame, an inlinee or a call target, so
 * that only those need be decoded. Safe for any thread.
 */
public final class RecordIndex {
  private static final int NONE = -1;

  private final List<StoredRecord> records;
  private final List<FunctionName> names = new ArrayList<>();
  private final ObjectIntHashMap<FunctionName> ids;

  // Each name's mentions form a list, linked from its last mention backwards.
  private final IntArrayList lastMention = new IntArrayList();
  private final IntArrayList mentioningRecord = new IntArrayList();
  private final IntArrayList previousMention = new IntArrayList();

  public RecordIndex(SampleProfile profile) {
    records = profile.records();
    int leastNames = 0;
    int mentions = records.size();
    for (RecordBlock block : profile.blocks()) {
      leastNames = Math.max(leastNames, block.names().length);
      mentions += block.mentionCount();
    }
    ids = new ObjectIntHashMap<>(leastNames);
    lastMention.ensureCapacity(leastNames);
    mentioningRecord.ensureCapacity(mentions);
    previousMention.ensureCapacity(mentions);
    IdentityHashMap<RecordBlock, int[]> idsByBlock = new IdentityHashMap<>();
    for (int position = 0; position < records.size(); position++) {
      StoredRecord record = records.get(position);
      index(record, position, idsByBlock.computeIfAbsent(record.block(), RecordIndex::noIds));
    }
  }

  /** Every name that some record mentions. */
  public List<FunctionName> names() {
    return Collections.unmodifiableList(names);
  }

  public boolean mentions(FunctionName function) {
    return ids.containsKey(function);
  }

  /** In the order of the profile. */
  public List<StoredRecord> mentioning(Collection<FunctionName> functions) {
    BitSet found = new BitSet();
    for (FunctionName function : functions) {
      int id = ids.getOrDefault(function, NONE);
      int mention = id == NONE ? NONE : lastMention.get(id);
      for (; mention != NONE; mention = previousMention.get(mention)) {
        found.set(mentioningRecord.get(mention));
      }
    }
    return found.stream().mapToObj(records::get).toList();
  }

  private static int[] noIds(RecordBlock block) {
    int[] unknown = new int[block.names().length];
    Arrays.fill(unknown, NONE);
    return unknown;
  }

  private void index(StoredRecord record, int position, int[] blockIds) {
    for (int frame = 0; frame < record.key().size(); frame++) {
      mention(id(record.key().name(frame)), position);
    }
    FunctionName[] table = record.block().names();
    record.scanNames(
        name -> {
          if (blockIds[name] == NONE) {
            blockIds[name] = id(table[name]);
          }
          mention(blockIds[name], position);
        });
  }

  private int id(FunctionName name) {
    int id = ids.getOrDefault(name, names.size());
    if (id == names.size()) {
      ids.put(name, id);
      names.add(name);
      lastMention.add(NONE);
    }
    return id;
  }

  private void mention(int id, int position) {
    previousMention.add(lastMention.set(id, mentioningRecord.size()));
    mentioningRecord.add(position);
  }
}
