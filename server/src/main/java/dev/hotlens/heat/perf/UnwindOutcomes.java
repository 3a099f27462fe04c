package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongLongHashMap;
import dev.hotlens.profile.perf.Sample;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Counts the stacks that could not be unwound to their end, and works out how large they were. */
final class UnwindOutcomes {
  /** A sample's record has 16 bits for its size, and perf takes no larger number than this. */
  static final int MAX_COPY_BYTES = 65_528;

  /** What is left for the copy in a record of the greatest size. */
  private static final int MAX_HELD_BYTES = 65_000;

  private static final int PAGE_BYTES = 4096;

  /**
   * The size of copy to ask perf for.
   *
   * @param holdsAll false if some stacks are known to be deeper than any copy can be
   */
  record Advice(long bytes, boolean holdsAll) {}

  private static final class ThreadStack {
    /** Where its whole stacks ended. There are several after an exec, or with coroutines. */
    final LongHashSet tops = new LongHashSet();

    /** For those cut short, by stack pointer: the size of copy that the next step needed. */
    final LongLongHashMap wanted = new LongLongHashMap();

    boolean isMain;
  }

  private final IntObjectHashMap<ThreadStack> threads = new IntObjectHashMap<>();

  long cutShort;

  /** The size of the copies that were too small. */
  int copyBytes;

  /** Stacks that stop for another reason, by the file of their last frame. */
  final IntLongHashMap lostIn = new IntLongHashMap();

  /** Stacks whose copy stops early, at a page that was not in memory. */
  long unreadable;

  /** Samples of 32-bit code, or of a processor that is not known. */
  long foreign;

  void addWhole(int thread, long top) {
    stackOf(thread).tops.add(top);
  }

  void addCutShort(Sample sample, long stackPointer, long wantedBytes) {
    cutShort++;
    copyBytes = Math.max(copyBytes, sample.user().stackBytes());
    ThreadStack stack = stackOf(sample.thread());
    stack.isMain = sample.isOfMainThread();
    stack.wanted.put(stackPointer, Math.max(wantedBytes, stack.wanted.get(stackPointer)));
  }

  void addAll(UnwindOutcomes other) {
    cutShort += other.cutShort;
    foreign += other.foreign;
    unreadable += other.unreadable;
    copyBytes = Math.max(copyBytes, other.copyBytes);
    for (var lost : other.lostIn) {
      lostIn.addTo(lost.key, lost.value);
    }
    for (var thread : other.threads) {
      ThreadStack stack = stackOf(thread.key);
      stack.isMain |= thread.value.isMain;
      stack.tops.addAll(thread.value.tops);
      for (var cut : thread.value.wanted) {
        stack.wanted.put(cut.key, Math.max(cut.value, stack.wanted.get(cut.key)));
      }
    }
  }

  /**
   * A stack is as large as the way from its pointer to where the thread's whole stacks end. Without
   * one of those, the end of a main thread's mapping is a little too far, and for another thread
   * twice what was seen is a guess.
   */
  Advice advise(NavigableSet<Long> mappingEnds) {
    long certain = 0;
    long likely = 0;
    for (var thread : threads) {
      ThreadStack stack = thread.value;
      NavigableSet<Long> tops = new TreeSet<>();
      for (var top : stack.tops) {
        tops.add(top.value);
      }
      for (var cut : stack.wanted) {
        Long top = tops.ceiling(cut.key + cut.value);
        Long end = stack.isMain ? mappingEnds.ceiling(cut.key + cut.value) : null;
        certain = Math.max(certain, top != null ? top - cut.key : cut.value);
        if (top == null) {
          likely = Math.max(likely, end != null ? end - cut.key : 2 * cut.value);
        }
      }
    }
    long pages =
        (Math.min(Math.max(certain, likely), MAX_COPY_BYTES) + PAGE_BYTES - 1) / PAGE_BYTES;
    return new Advice(Math.min(pages * PAGE_BYTES, MAX_COPY_BYTES), certain <= MAX_HELD_BYTES);
  }

  private ThreadStack stackOf(int thread) {
    if (!threads.containsKey(thread)) {
      threads.put(thread, new ThreadStack());
    }
    return threads.get(thread);
  }
}
