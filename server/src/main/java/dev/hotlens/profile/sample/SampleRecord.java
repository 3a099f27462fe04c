package dev.hotlens.profile.sample;

import dev.hotlens.io.Unsigned;
import java.util.Arrays;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The samples of one instance of a function: top-level, inlined or in a context. Mutable, for one
 * thread. Body entries stand in order of {@link Location}, inlinees of location and then name.
 */
public final class SampleRecord {
  /** An attribute: the profiled build had inlined this context. */
  public static final int WAS_INLINED = 1;

  /** An attribute: the pre-inliner wants it inlined. */
  public static final int SHOULD_BE_INLINED = 2;

  /** An attribute: the same samples are also in the function's top-level record. */
  public static final int COPIED_TO_BASE = 4;

  /** Body entries, or inlinees, of one instance in a file. Unsorted ones cost quadratic time. */
  public static final int MAX_ENTRIES = 200_000;

  private static final long[] NO_LONGS = {};
  private static final SampleRecord[] NO_RECORDS = {};

  private final FunctionName name;
  private long total;
  private long head;
  private long checksum;
  private int attributes;

  private int bodySize;
  private long[] locations = NO_LONGS;
  private long[] counts = NO_LONGS;
  private @Nullable SortedMap<Long, NameCounts> targets;
  private @Nullable SortedMap<Long, NameCounts> vtables;

  private int inlineeCount;
  private long[] sites = NO_LONGS;
  private SampleRecord[] inlinees = NO_RECORDS;

  public SampleRecord(FunctionName name) {
    this.name = name;
  }

  public FunctionName name() {
    return name;
  }

  /** Includes inlinees, but is not the sum of the counts: never compare it with a threshold. */
  public long total() {
    return total;
  }

  public void setTotal(long total) {
    this.total = total;
  }

  public void addTotal(long samples) {
    total = Unsigned.saturatingAdd(total, samples);
  }

  /** Sampled calls. No file stores an inlinee's. */
  public long head() {
    return head;
  }

  public void setHead(long head) {
    this.head = head;
  }

  public void addHead(long samples) {
    head = Unsigned.saturatingAdd(head, samples);
  }

  /** Of the control-flow graph; 0 unless the profile is probe-based. */
  public long checksum() {
    return checksum;
  }

  public void setChecksum(long checksum) {
    this.checksum = checksum;
  }

  public int attributes() {
    return attributes;
  }

  public void setAttributes(int attributes) {
    this.attributes = attributes;
  }

  public boolean isCopiedToBase() {
    return (attributes & COPIED_TO_BASE) != 0;
  }

  public int bodySize() {
    return bodySize;
  }

  public long location(int index) {
    return locations[index];
  }

  public long count(int index) {
    return counts[index];
  }

  public void setCount(int index, long count) {
    counts[index] = count;
  }

  /** Negative if the body has no such entry. */
  public int indexOf(long location) {
    return bodySize == 0 || locations[bodySize - 1] < location
        ? -bodySize - 1
        : Arrays.binarySearch(locations, 0, bodySize, location);
  }

  public void addCount(long location, long count) {
    int index = entry(location);
    counts[index] = Unsigned.saturatingAdd(counts[index], count);
  }

  /** Keeps the larger of the entry's count and this one. */
  public void raiseCount(long location, long count) {
    int index = entry(location);
    counts[index] = Unsigned.max(counts[index], count);
  }

  /** Removes a body entry with its targets. */
  public void removeEntry(int index) {
    if (targets != null) {
      targets.remove(locations[index]);
    }
    bodySize--;
    System.arraycopy(locations, index + 1, locations, index, bodySize - index);
    System.arraycopy(counts, index + 1, counts, index, bodySize - index);
  }

  /** The call targets of a body entry; null if it never had any. */
  public @Nullable NameCounts targets(int index) {
    return targets == null ? null : targets.get(locations[index]);
  }

  /** Creates the body entry, with a count of 0, if there is none. */
  public void addTarget(long location, FunctionName callee, long count) {
    addCount(location, 0);
    targetsAt(location).add(callee, count);
  }

  /** Returns the count that the target had, or 0. */
  public long removeTarget(int index, FunctionName callee) {
    NameCounts called = targets(index);
    return called == null ? 0 : called.remove(callee);
  }

  /** By location. */
  public SortedMap<Long, NameCounts> vtables() {
    return vtables == null ? Collections.emptySortedMap() : vtables;
  }

  public void addVtable(long location, FunctionName vtable, long count) {
    vtablesAt(location).add(vtable, count);
  }

  public int inlineeCount() {
    return inlineeCount;
  }

  /** The location of an inlined call. */
  public long site(int index) {
    return sites[index];
  }

  public SampleRecord inlinee(int index) {
    return inlinees[index];
  }

  /** Creates an empty inlinee if there is none. */
  public SampleRecord inlinee(long site, FunctionName callee) {
    int index = indexOfInlinee(site, callee);
    if (index >= 0) {
      return inlinees[index];
    }
    index = -index - 1;
    reserveInlinees(1);
    System.arraycopy(sites, index, sites, index + 1, inlineeCount - index);
    System.arraycopy(inlinees, index, inlinees, index + 1, inlineeCount - index);
    inlineeCount++;
    sites[index] = site;
    inlinees[index] = new SampleRecord(callee);
    return inlinees[index];
  }

  /** Negative if there is no such inlinee. */
  public int indexOfInlinee(long site, FunctionName callee) {
    int low = 0;
    int high = inlineeCount - 1;
    // The last one is tried first, since readers add in order.
    for (int middle = high; low <= high; middle = (low + high) >>> 1) {
      int order =
          sites[middle] == site
              ? inlinees[middle].name.compareTo(callee)
              : Long.compare(sites[middle], site);
      if (order == 0) {
        return middle;
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return -low - 1;
  }

  /** How often the function was entered, going by its first location. */
  public long entryEstimate() {
    long estimate = 0;
    if (bodySize > 0 && (inlineeCount == 0 || locations[0] < sites[0])) {
      estimate = counts[0];
    } else {
      for (int i = 0; i < inlineeCount && sites[i] == sites[0]; i++) {
        estimate = Unsigned.saturatingAdd(estimate, inlinees[i].entryEstimate());
      }
    }
    return estimate == 0 && total != 0 ? 1 : estimate;
  }

  /** For a top-level record: a context's head count, where it has one, is the better estimate. */
  public long entryEstimate(boolean contextSensitive) {
    return contextSensitive && head != 0 ? head : entryEstimate();
  }

  /** The largest body count, inlinees included: what the hot threshold applies to. */
  public long maxCount() {
    long max = 0;
    for (int i = 0; i < bodySize; i++) {
      max = Unsigned.max(max, counts[i]);
    }
    for (int i = 0; i < inlineeCount; i++) {
      max = Unsigned.max(max, inlinees[i].maxCount());
    }
    return max;
  }

  /** The sum of the body counts, inlinees included. */
  public long countSum() {
    long sum = 0;
    for (int i = 0; i < bodySize; i++) {
      sum = Unsigned.saturatingAdd(sum, counts[i]);
    }
    for (int i = 0; i < inlineeCount; i++) {
      sum = Unsigned.saturatingAdd(sum, inlinees[i].countSum());
    }
    return sum;
  }

  public void add(SampleRecord other) {
    add(other, new Addition(1));
  }

  /** Adds a copy of all the other's samples, unless the two checksums differ. */
  public void add(SampleRecord other, Addition addition) {
    if (checksum != 0 && checksum != other.checksum) {
      addition.mismatch(name);
      return;
    }
    if (total == 0 && bodySize == 0 && inlineeCount == 0 && attributes == 0) {
      attributes = other.attributes;
    }
    checksum = other.checksum;
    total = addition.apply(total, other.total);
    head = addition.apply(head, other.head);
    addBody(other, addition);
    reserveInlinees(other.inlineeCount - inlineeCount);
    for (int i = 0; i < other.inlineeCount; i++) {
      inlinee(other.sites[i], other.inlinees[i].name).add(other.inlinees[i], addition);
    }
  }

  /** Adds only the other's own counts, targets and vtables. */
  public void addBody(SampleRecord other) {
    addBody(other, new Addition(1));
  }

  private void addBody(SampleRecord other, Addition addition) {
    reserveBody(other.bodySize - bodySize);
    for (int i = 0; i < other.bodySize; i++) {
      addCount(i, other.locations[i], other.counts[i], addition);
    }
    if (other.targets != null) {
      other.targets.forEach((location, names) -> targetsAt(location).add(names, addition));
    }
    if (other.vtables != null) {
      other.vtables.forEach((location, names) -> vtablesAt(location).add(names, addition));
    }
  }

  /** Visits this instance and then, at any depth, its inlinees. */
  public void forEachInstance(Consumer<SampleRecord> visitor) {
    visitor.accept(this);
    for (int i = 0; i < inlineeCount; i++) {
      inlinees[i].forEachInstance(visitor);
    }
  }

  /** Records of one function mostly have the same entries, so the other's index is tried first. */
  void addCount(int likelyIndex, long location, long count, Addition addition) {
    int index =
        likelyIndex < bodySize && locations[likelyIndex] == location
            ? likelyIndex
            : entry(location);
    counts[index] = addition.apply(counts[index], count);
  }

  SampleRecord inlinee(int likelyIndex, long site, FunctionName callee) {
    boolean there =
        likelyIndex < inlineeCount
            && sites[likelyIndex] == site
            && inlinees[likelyIndex].name.equals(callee);
    return there ? inlinees[likelyIndex] : inlinee(site, callee);
  }

  void reserveBody(int more) {
    if (bodySize + more > locations.length) {
      int capacity = Math.max(bodySize + more, 2 * bodySize);
      locations = Arrays.copyOf(locations, capacity);
      counts = Arrays.copyOf(counts, capacity);
    }
  }

  void reserveInlinees(int more) {
    if (inlineeCount + more > sites.length) {
      int capacity = Math.max(inlineeCount + more, 2 * inlineeCount);
      sites = Arrays.copyOf(sites, capacity);
      inlinees = Arrays.copyOf(inlinees, capacity);
    }
  }

  private int entry(long location) {
    int index = indexOf(location);
    if (index >= 0) {
      return index;
    }
    index = -index - 1;
    reserveBody(1);
    if (index < bodySize) {
      System.arraycopy(locations, index, locations, index + 1, bodySize - index);
      System.arraycopy(counts, index, counts, index + 1, bodySize - index);
    }
    bodySize++;
    locations[index] = location;
    counts[index] = 0;
    return index;
  }

  NameCounts targetsAt(long location) {
    targets = targets == null ? new TreeMap<>() : targets;
    return targets.computeIfAbsent(location, unused -> new NameCounts());
  }

  NameCounts vtablesAt(long location) {
    vtables = vtables == null ? new TreeMap<>() : vtables;
    return vtables.computeIfAbsent(location, unused -> new NameCounts());
  }
}
