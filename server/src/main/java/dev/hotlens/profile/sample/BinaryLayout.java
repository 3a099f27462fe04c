package dev.hotlens.profile.sample;

import java.util.Collection;

/** The constants of the binary formats. */
final class BinaryLayout {
  static final int VERSION = 103;

  /** "SPROF42" and a byte for the format. */
  static final long BINARY_MAGIC = 0x5350524f463432ffL;

  static final long EXTBINARY_MAGIC = 0x5350524f46343204L;

  static final int SECTION_HEADER_BYTES = 32;

  // The types of extbinary sections. Those from FUNCTIONS up hold samples.
  static final int SUMMARY = 1;
  static final int NAMES = 2;
  static final int SYMBOL_LIST = 3;
  static final int OFFSETS = 4;
  static final int METADATA = 5;
  static final int CONTEXTS = 6;
  static final int FUNCTIONS = 32;

  // The flags of any section, then of one type each.
  static final long COMPRESSED = 1;
  static final long FLAT_HALF = 1 << 1;
  static final long NAMES_MD5 = 1L << 32;
  static final long NAMES_FIXED_LENGTH = 1L << 33;
  static final long NAMES_UNIQUE = 1L << 34;
  static final long OFFSETS_ORDERED = 1L << 32;
  static final long METADATA_CHECKSUMS = 1L << 32;
  static final long METADATA_ATTRIBUTES = 1L << 33;

  private BinaryLayout() {}

  /** The flag of the summary section that stands for a trait; 0 if another section holds it. */
  static long summaryFlag(Trait trait) {
    return switch (trait) {
      case PARTIAL -> 1L << 32;
      case CONTEXT_SENSITIVE -> 1L << 33;
      case FLOW_SENSITIVE -> 1L << 34;
      case PRE_INLINED -> 1L << 36;
      case VTABLES -> 1L << 37;
      case PROBE_BASED, MD5_NAMES, UNIQUE_NAMES -> 0;
    };
  }

  static long summaryFlags(Collection<Trait> traits) {
    long flags = 0;
    for (Trait trait : traits) {
      flags |= summaryFlag(trait);
    }
    return flags;
  }
}
