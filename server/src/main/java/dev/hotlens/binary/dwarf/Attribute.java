package dev.hotlens.binary.dwarf;

/** The attributes that are read. All others are skipped. */
enum Attribute {
  SIBLING,
  LOCATION,
  NAME,
  STMT_LIST,
  LOW_PC,
  HIGH_PC,
  LANGUAGE,
  COMP_DIR,
  CONST_VALUE,
  PRODUCER,
  /** Either an abstract origin or a specification: both lend what the entry itself lacks. */
  ORIGIN,
  DECL_FILE,
  DECL_LINE,
  EXTERNAL,
  RANGES,
  CALL_FILE,
  CALL_LINE,
  LINKAGE_NAME,
  STR_OFFSETS_BASE,
  ADDR_BASE,
  RNGLISTS_BASE,
  DWO_NAME,
  DWO_ID,
  GNU_RANGES_BASE,
  DISCRIMINATOR,
  CALL_RETURN_PC,
  CALL_ORIGIN,
  DECLARATION,
  INLINE,
  IMPORT,
  OTHER;

  static Attribute of(int code) {
    return switch (code) {
      case 0x01 -> SIBLING;
      case 0x02 -> LOCATION;
      case 0x03 -> NAME;
      case 0x10 -> STMT_LIST;
      case 0x11 -> LOW_PC;
      case 0x12 -> HIGH_PC;
      case 0x13 -> LANGUAGE;
      case 0x18 -> IMPORT;
      case 0x1b -> COMP_DIR;
      case 0x1c -> CONST_VALUE;
      case 0x20 -> INLINE;
      case 0x25 -> PRODUCER;
      case 0x31, 0x47 -> ORIGIN;
      case 0x3a -> DECL_FILE;
      case 0x3b -> DECL_LINE;
      case 0x3c -> DECLARATION;
      case 0x3f -> EXTERNAL;
      case 0x55 -> RANGES;
      case 0x58 -> CALL_FILE;
      case 0x59 -> CALL_LINE;
      case 0x6e, 0x2007 -> LINKAGE_NAME;
      case 0x72 -> STR_OFFSETS_BASE;
      case 0x73, 0x2133 -> ADDR_BASE;
      case 0x74 -> RNGLISTS_BASE;
      case 0x76, 0x2130 -> DWO_NAME;
      case 0x7d -> CALL_RETURN_PC;
      case 0x7f -> CALL_ORIGIN;
      case 0x2131 -> DWO_ID;
      case 0x2132 -> GNU_RANGES_BASE;
      case 0x2136 -> DISCRIMINATOR;
      default -> OTHER;
    };
  }
}
