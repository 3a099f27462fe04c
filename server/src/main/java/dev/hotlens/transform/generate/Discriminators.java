package dev.hotlens.transform.generate;

/**
 * Takes apart clang's DWARF discriminators, which pack a base, a duplication factor and a copy id.
 */
final class Discriminators {
  private static final int PROBE_MARK = 7;

  private Discriminators() {}

  static int base(int packed) {
    if ((packed & 1) != 0) {
      return 0;
    }
    return (packed >> 1 & 0x1f) | ((packed & 0x40) == 0 ? 0 : (packed >> 7 & 0x7f) << 5);
  }

  static int copies(int packed) {
    int baseBits = (packed & 1) != 0 ? 1 : (packed & 0x40) == 0 ? 7 : 14;
    return (packed & PROBE_MARK) == PROBE_MARK ? 1 : Math.max(1, base(packed >>> baseBits));
  }
}
