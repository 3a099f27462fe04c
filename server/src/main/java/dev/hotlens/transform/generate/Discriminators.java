package dev.hotlens.transform.generate;

/**
 * Takes apart clang's DWARF discriminators, which pack a base, a duplication factor and a copy id,
 * or else the pseudo-probe of a call.
 */
final class Discriminators {
  private static final int PROBE_MARK = 7;
  private static final int PROBE_HAS_BASE = 1 << 28;

  private Discriminators() {}

  /** For a probe that has no room for the base, its id tells the calls of a line apart. */
  static int base(int packed) {
    if (isProbe(packed)) {
      return (packed & PROBE_HAS_BASE) != 0 ? packed >> 16 & 7 : probeId(packed);
    }
    return firstField(packed);
  }

  static int copies(int packed) {
    int baseBits = (packed & 1) != 0 ? 1 : (packed & 0x40) == 0 ? 7 : 14;
    return isProbe(packed) ? 1 : Math.max(1, firstField(packed >>> baseBits));
  }

  static int probeId(int packed) {
    return packed >> 3 & ((packed & PROBE_HAS_BASE) != 0 ? 0x1fff : 0xffff);
  }

  private static boolean isProbe(int packed) {
    return (packed & PROBE_MARK) == PROBE_MARK;
  }

  private static int firstField(int packed) {
    if ((packed & 1) != 0) {
      return 0;
    }
    return (packed >> 1 & 0x1f) | ((packed & 0x40) == 0 ? 0 : (packed >> 7 & 0x7f) << 5);
  }
}
