package dev.hotlens.profile.sample;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.SummaryBuilder;

/**
 * Adds up the bodies of records without an object for any of their parts. A body is encoded as a
 * row of numbers with its entries in order, so two add up as sorted lists are merged:
 *
 * <pre>
 * body    = total, count of lines, lines, count of inlinees, inlinees
 * line    = offset, discriminator, samples, count of targets, (name, samples)...
 * inlinee = offset, discriminator, name, body
 * </pre>
 *
 * What is out of the ordinary is left to {@link SampleRecord}. For one thread.
 */
final class NumberSum {
  /** A number takes eight bytes here. */
  private static final int MAX_BODY_BYTES = 1 << 22;

  /** Of one line in one record. They are searched one by one. */
  private static final int MAX_TARGETS = 256;

  /** The numbers of a line without targets. */
  private static final int LINE = 4;

  /** The location of a list that has run out. */
  private static final long END = Long.MAX_VALUE;

  private final NameTable names;

  // The sum so far and the term are read, each from its own place, and the next sum is written.
  private long[] sum = new long[1 << 10];
  private long[] term = new long[1 << 10];
  private long[] next = new long[1 << 10];
  private int inSum;
  private int inTerm;
  private int inNext;

  private int size;
  private int[] termNames = {};
  private boolean termHasVtables;
  private Addition addition = new Addition(1);

  NumberSum(NameTable names) {
    this.names = names;
  }

  /** Starts a new sum with this record. False as for {@link #add}. */
  boolean start(StoredRecord record) {
    clear();
    if (record.bodyBytes() > MAX_BODY_BYTES || !names.isWrittenWith(record)) {
      return add(record, new Addition(1));
    }
    size = readTerm(record.body(), record.bodyBytes());
    long[] spare = sum;
    sum = term;
    term = spare;
    return true;
  }

  void clear() {
    size = 0;
  }

  /**
   * False, and the sum is of no more use, if the record has metadata, vtables or entries out of
   * order, or is very large.
   */
  boolean add(StoredRecord record, Addition how) {
    if (record.hasMetadata() || record.bodyBytes() > MAX_BODY_BYTES) {
      return false;
    }
    int termSize = readTerm(record.body(), record.bodyBytes());
    if (next.length < size + termSize) {
      next = new long[2 * (size + termSize)];
    }
    termNames = names.translation(record.block());
    termHasVtables = record.block().hasVtables();
    addition = how;
    inSum = 0;
    inTerm = 0;
    inNext = 0;
    boolean added = addBody(size > 0, true);
    long[] spare = sum;
    sum = next;
    next = spare;
    size = inNext;
    return added;
  }

  long total() {
    return sum[0];
  }

  /** In the plain shape, with the indexes of the name table. */
  void writeTo(ByteSink out) {
    out.ulebs(sum, size);
  }

  void addCountsTo(SummaryBuilder summary) {
    var unused = addCounts(0, summary);
  }

  /** Those of inlinees and call targets, by their indexes in the name table. */
  void markNames(boolean[] used) {
    var unused = markNames(0, used);
  }

  /** Returns the index after the body. */
  private int markNames(int bodyAt, boolean[] used) {
    int at = bodyAt + 1;
    for (long lines = sum[at++]; lines > 0; lines--) {
      at += 3;
      for (long targets = sum[at++]; targets > 0; targets--, at += 2) {
        used[(int) sum[at]] = true;
      }
    }
    for (long inlinees = sum[at++]; inlinees > 0; inlinees--) {
      used[(int) sum[at + 2]] = true;
      at = markNames(at + 3, used);
    }
    return at;
  }

  /** Returns the index after the body. */
  private int addCounts(int bodyAt, SummaryBuilder summary) {
    int at = bodyAt + 1;
    for (long lines = sum[at++]; lines > 0; lines--) {
      summary.addCount(sum[at + 2]);
      at += LINE + 2 * (int) sum[at + 3];
    }
    for (long inlinees = sum[at++]; inlinees > 0; inlinees--) {
      at = addCounts(at + 3, summary);
    }
    return at;
  }

  /** Decodes LEB128 that has been checked, and returns how many numbers it was. */
  private int readTerm(Cursor body, int length) {
    if (term.length < length) {
      term = new long[2 * length];
    }
    byte[] bytes = body.array();
    long[] numbers = term;
    int count = 0;
    for (int at = body.arrayIndex(), end = at + length; at < end; ) {
      int last = bytes[at++];
      long number = last & 0x7f;
      for (int shift = 7; last < 0; shift += 7) {
        last = bytes[at++];
        number |= (last & 0x7fL) << shift;
      }
      numbers[count++] = number;
    }
    return count;
  }

  /** Adds the body that is next in the sum, in the term, or in both. */
  private boolean addBody(boolean ofSum, boolean ofTerm) {
    addCount(ofSum, ofTerm);
    return addLines(ofSum ? (int) sum[inSum++] : 0, ofTerm ? (int) term[inTerm++] : 0)
        && addInlinees(ofSum ? (int) sum[inSum++] : 0, ofTerm ? (int) term[inTerm++] : 0)
        && !(ofTerm && termHasVtables && term[inTerm++] != 0);
  }

  /**
   * Adds up to {@code most} lines for as long as the sum and the term have the same ones, without
   * targets, and returns how many. Most lines of most merges are such.
   */
  private int addCommonLines(int most) {
    int length = 0;
    for (; length < most * LINE; length += LINE) {
      int a = inSum + length;
      int b = inTerm + length;
      if (((sum[a] ^ term[b]) | (sum[a + 1] ^ term[b + 1]) | sum[a + 3] | term[b + 3]) != 0) {
        break;
      }
      next[inNext + length] = sum[a];
      next[inNext + length + 1] = sum[a + 1];
      next[inNext + length + 2] = addition.apply(sum[a + 2], term[b + 2]);
      next[inNext + length + 3] = 0;
    }
    inSum += length;
    inTerm += length;
    inNext += length;
    return length / LINE;
  }

  private boolean addLines(int inOldSum, int inNewTerm) {
    int countAt = inNext++;
    int count = addCommonLines(Math.min(inOldSum, inNewTerm));
    long previous = count == 0 ? -1 : location(next, inNext - LINE);
    for (int sumLeft = inOldSum - count, termLeft = inNewTerm - count;
        sumLeft + termLeft > 0;
        count++) {
      long ofSum = sumLeft > 0 ? location(sum, inSum) : END;
      long ofTerm = termLeft > 0 ? location(term, inTerm) : END;
      boolean fromSum = ofSum <= ofTerm;
      boolean fromTerm = ofTerm <= ofSum;
      long location = fromSum ? ofSum : ofTerm;
      if (location <= previous) {
        return false;
      }
      previous = location;
      sumLeft -= fromSum ? 1 : 0;
      termLeft -= fromTerm ? 1 : 0;
      addLocation(location, fromSum, fromTerm);
      addCount(fromSum, fromTerm);
      int sumTargets = fromSum ? (int) sum[inSum++] : 0;
      int termTargets = fromTerm ? (int) term[inTerm++] : 0;
      if (sumTargets + termTargets == 0) {
        next[inNext++] = 0;
      } else if (!addTargets(sumTargets, termTargets)) {
        return false;
      }
    }
    next[countAt] = count;
    return count <= SampleRecord.MAX_ENTRIES;
  }

  private boolean addInlinees(int inOldSum, int inNewTerm) {
    int countAt = inNext++;
    int count = 0;
    long previousSite = -1;
    long previousName = -1;
    for (int sumLeft = inOldSum, termLeft = inNewTerm; sumLeft + termLeft > 0; count++) {
      long sumSite = sumLeft > 0 ? location(sum, inSum) : END;
      long termSite = termLeft > 0 ? location(term, inTerm) : END;
      long sumName = sumSite <= termSite ? sum[inSum + 2] : END;
      long termName = termSite <= sumSite ? termNames[(int) term[inTerm + 2]] : END;
      boolean fromSum = sumName <= termName;
      boolean fromTerm = termName <= sumName;
      long site = fromSum ? sumSite : termSite;
      long name = fromSum ? sumName : termName;
      if (site < previousSite || (site == previousSite && name <= previousName)) {
        return false;
      }
      previousSite = site;
      previousName = name;
      addLocation(site, fromSum, fromTerm);
      next[inNext++] = name;
      if (fromSum) {
        sumLeft--;
        inSum++;
      }
      if (fromTerm) {
        termLeft--;
        inTerm++;
      }
      if (!addBody(fromSum, fromTerm)) {
        return false;
      }
    }
    next[countAt] = count;
    return count <= SampleRecord.MAX_ENTRIES;
  }

  private boolean addTargets(int inOldSum, int inNewTerm) {
    if (Math.max(inOldSum, inNewTerm) > MAX_TARGETS) {
      return false;
    }
    int first = ++inNext;
    System.arraycopy(sum, inSum, next, first, 2 * inOldSum);
    inSum += 2 * inOldSum;
    inNext += 2 * inOldSum;
    for (int left = inNewTerm; left > 0; left--) {
      long name = termNames[(int) term[inTerm++]];
      int at = first;
      while (at < inNext && next[at] != name) {
        at += 2;
      }
      long before = at < inNext ? next[at + 1] : 0;
      inNext = Math.max(inNext, at + 2);
      raiseTarget(first, at, name, addition.apply(before, term[inTerm++]));
    }
    next[first - 1] = (inNext - (long) first) / 2;
    return true;
  }

  /** Puts a target at {@code from} or before it, so that the hottest come first, then by name. */
  private void raiseTarget(int first, int from, long name, long samples) {
    int at = from;
    while (at > first
        && (next[at - 1] == samples ? next[at - 2] > name : Unsigned.less(next[at - 1], samples))) {
      next[at] = next[at - 2];
      next[at + 1] = next[at - 1];
      at -= 2;
    }
    next[at] = name;
    next[at + 1] = samples;
  }

  private void addLocation(long location, boolean fromSum, boolean fromTerm) {
    next[inNext++] = Location.offset(location);
    next[inNext++] = Location.discriminator(location);
    inSum += fromSum ? 2 : 0;
    inTerm += fromTerm ? 2 : 0;
  }

  private void addCount(boolean fromSum, boolean fromTerm) {
    long count = fromSum ? sum[inSum++] : 0;
    next[inNext++] = fromTerm ? addition.apply(count, term[inTerm++]) : count;
  }

  private static long location(long[] numbers, int at) {
    return Location.of((int) numbers[at], (int) numbers[at + 1]);
  }
}
