package dev.hotlens.transform.sample;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.SampleRecord;
import org.jspecify.annotations.Nullable;

/** Compares how two records of one function spread their samples over its blocks. */
final class RecordComparison {
  private final HotSets hotBlocks;
  private final long baseSamples;
  private final long testSamples;
  private long common;
  private long union;
  private long onlyInBase;
  private long onlyInTest;

  /** The sum of the differences between each block's two shares, from 0 to 2. */
  private double distance;

  /** Also enters the records' blocks in {@code hotBlocks}. */
  RecordComparison(@Nullable SampleRecord base, @Nullable SampleRecord test, HotSets hotBlocks) {
    this.hotBlocks = hotBlocks;
    baseSamples = base == null ? 0 : base.countSum();
    testSamples = test == null ? 0 : test.countSum();
    compare(base, test);
  }

  double similarity() {
    return Math.max(0, 1 - distance / 2);
  }

  SampleOverlap.Samples samples() {
    return new SampleOverlap.Samples(
        baseSamples, testSamples, common, union, onlyInBase, onlyInTest);
  }

  private void compare(@Nullable SampleRecord base, @Nullable SampleRecord test) {
    if (base != null && test != null) {
      compareBodies(base, test);
      compareInlinees(base, test);
    } else if (base != null) {
      addUnique(base.countSum(), true, hotBlocksOf(base, true));
    } else if (test != null) {
      addUnique(test.countSum(), false, hotBlocksOf(test, false));
    }
  }

  private void compareBodies(SampleRecord base, SampleRecord test) {
    for (int i = 0; i < base.bodySize(); i++) {
      int match = test.indexOf(base.location(i));
      if (match < 0) {
        addUnique(base.count(i), true, 1);
      } else {
        add(base.count(i), test.count(match), 1);
      }
    }
    for (int i = 0; i < test.bodySize(); i++) {
      if (base.indexOf(test.location(i)) < 0) {
        addUnique(test.count(i), false, 1);
      }
    }
  }

  private void compareInlinees(SampleRecord base, SampleRecord test) {
    for (int i = 0; i < base.inlineeCount(); i++) {
      int match = test.indexOfInlinee(base.site(i), base.inlinee(i).name());
      compare(base.inlinee(i), match < 0 ? null : test.inlinee(match));
    }
    for (int i = 0; i < test.inlineeCount(); i++) {
      if (base.indexOfInlinee(test.site(i), test.inlinee(i).name()) < 0) {
        compare(null, test.inlinee(i));
      }
    }
  }

  private long hotBlocksOf(SampleRecord record, boolean inBase) {
    long blocks = 0;
    for (int i = 0; i < record.bodySize(); i++) {
      blocks += hotBlocks.isHot(record.count(i), inBase) ? 1 : 0;
    }
    for (int i = 0; i < record.inlineeCount(); i++) {
      blocks += hotBlocksOf(record.inlinee(i), inBase);
    }
    return blocks;
  }

  private void addUnique(long count, boolean inBase, long blocks) {
    if (inBase) {
      onlyInBase = Unsigned.saturatingAdd(onlyInBase, count);
      add(count, 0, blocks);
    } else {
      onlyInTest = Unsigned.saturatingAdd(onlyInTest, count);
      add(0, count, blocks);
    }
  }

  private void add(long base, long test, long blocks) {
    common = Unsigned.saturatingAdd(common, Unsigned.min(base, test));
    union = Unsigned.saturatingAdd(union, Unsigned.max(base, test));
    distance += Math.abs(Unsigned.share(base, baseSamples) - Unsigned.share(test, testSamples));
    hotBlocks.add(base, test, blocks);
  }
}
