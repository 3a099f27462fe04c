package dev.hotlens.profile.instr;

import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.io.Cursor;
import java.util.ArrayList;
import java.util.List;

/**
 * The values of many runs of one program, added up without an object for each. Sites are numbered
 * in the order of a raw file. A run is first read, and then added or forgotten.
 */
final class ValueSums {
  /**
   * The words of an entry of {@link #run} or {@link #sums}. A site may see a value several times,
   * as all unknown targets are 0: the largest counts are added to each other, then the second
   * largest.
   */
  private static final int VALUE = 0;

  private static final int RANK = 1;
  private static final int COUNT = 2;
  private static final int SITE = 3;
  private static final int WORDS = 4;

  private final LongArrayList run = new LongArrayList();
  private final LongArrayList[] sums;
  private int nextSite;
  private boolean crowded;

  ValueSums(int sites) {
    sums = new LongArrayList[sites];
    for (int site = 0; site < sites; site++) {
      sums[site] = new LongArrayList(0);
    }
  }

  void startRun() {
    run.elementsCount = 0;
    nextSite = 0;
  }

  /**
   * Reads the {@link ValueBlock} of the run's next function. False unless it is as a runtime writes
   * it for these numbers of sites, and has counts that are as small as a {@link RawImage}'s.
   */
  boolean readBlock(Cursor in, int[] sites, ValueBlock.Translation translation) {
    long end = in.position() + in.u32();
    long kinds = in.u32();
    for (int kind = 0; kind < sites.length; kind++) {
      if (sites[kind] > 0) {
        kinds--;
        if (in.u32() != kind
            || in.u32() != sites[kind]
            || !readSites(in, sites[kind], ValueKind.ALL.get(kind), translation)) {
          return false;
        }
      }
    }
    return kinds == 0 && in.position() == end;
  }

  private boolean readSites(
      Cursor in, int sites, ValueKind kind, ValueBlock.Translation translation) {
    int sizesAt = in.arrayIndex();
    in.skip(WordOutput.padded(sites));
    long allBits = 0;
    for (int site = 0; site < sites; site++, nextSite++) {
      for (int left = in.array()[sizesAt + site] & 0xff; left > 0; left--) {
        long value = translation.apply(kind, in.u64());
        long count = in.u64();
        allBits |= count;
        note(value, count);
      }
    }
    return allBits >>> RawImage.COUNTER_BITS == 0;
  }

  private void note(long value, long count) {
    long[] entries = run.buffer;
    long rank = 0;
    for (int at = run.size() - WORDS; at >= 0 && entries[at + SITE] == nextSite; at -= WORDS) {
      if (entries[at + VALUE] == value && entries[at + COUNT] >= count) {
        rank++;
      } else if (entries[at + VALUE] == value) {
        entries[at + RANK]++;
      }
    }
    run.add(value, rank);
    run.add(count, nextSite);
  }

  void addRun(long weight) {
    long[] entries = run.buffer;
    for (int at = 0; at < run.size(); at += WORDS) {
      LongArrayList site = sums[(int) entries[at + SITE]];
      int entry = find(site, entries[at + VALUE], entries[at + RANK]);
      site.buffer[entry + COUNT] += entries[at + COUNT] * weight;
    }
  }

  private int find(LongArrayList site, long value, long rank) {
    int at = 0;
    while (at < site.size()
        && (site.buffer[at + VALUE] != value || site.buffer[at + RANK] != rank)) {
      at += WORDS;
    }
    if (at == site.size()) {
      site.resize(at + WORDS);
      site.buffer[at + VALUE] = value;
      site.buffer[at + RANK] = rank;
      crowded |= at / WORDS >= ValueSite.MAX_VALUES;
    }
    return at;
  }

  /** Whether a site has more values than it can keep, so that it is time to {@link #take} them. */
  boolean isCrowded() {
    return crowded;
  }

  /** Takes out the sums of a function, whose sites are numbered from {@code firstSite}. */
  ValueProfile take(int firstSite, int[] sites) {
    crowded = false;
    ValueProfile values = ValueProfile.NONE;
    int site = firstSite;
    for (int kind = 0; kind < sites.length; kind++) {
      List<ValueSite> ofKind = new ArrayList<>();
      while (ofKind.size() < sites[kind]) {
        ofKind.add(take(sums[site++]));
      }
      values = values.with(ValueKind.ALL.get(kind), ofKind);
    }
    return values;
  }

  private static ValueSite take(LongArrayList site) {
    List<ValueCount> values = new ArrayList<>();
    for (int at = 0; at < site.size(); at += WORDS) {
      values.add(new ValueCount(site.get(at + VALUE), site.get(at + COUNT)));
    }
    site.clear();
    return ValueSite.ofTop(values);
  }
}
