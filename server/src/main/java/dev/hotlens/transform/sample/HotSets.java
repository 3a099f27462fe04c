package dev.hotlens.transform.sample;

import dev.hotlens.io.Unsigned;

/** Counts the things that are hot in one of two profiles, or in both. */
final class HotSets {
  private final long baseThreshold;
  private final long testThreshold;
  private long common;
  private long onlyInBase;
  private long onlyInTest;

  HotSets(long baseThreshold, long testThreshold) {
    this.baseThreshold = baseThreshold;
    this.testThreshold = testThreshold;
  }

  boolean isHot(long count, boolean inBase) {
    return !Unsigned.less(count, inBase ? baseThreshold : testThreshold);
  }

  void add(long baseCount, long testCount, long things) {
    boolean inBase = isHot(baseCount, true);
    boolean inTest = isHot(testCount, false);
    if (inBase && inTest) {
      common += things;
    } else if (inBase) {
      onlyInBase += things;
    } else if (inTest) {
      onlyInTest += things;
    }
  }

  SampleOverlap.Sets sets() {
    return new SampleOverlap.Sets(common, onlyInBase, onlyInTest);
  }
}
