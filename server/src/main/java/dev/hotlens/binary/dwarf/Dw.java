package dev.hotlens.binary.dwarf;

/** The DWARF constants in use, named as in the standard. */
final class Dw {
  static final int TAG_ARRAY_TYPE = 0x01;
  static final int TAG_CLASS_TYPE = 0x02;
  static final int TAG_ENUMERATION_TYPE = 0x04;
  static final int TAG_STRUCTURE_TYPE = 0x13;
  static final int TAG_SUBROUTINE_TYPE = 0x15;
  static final int TAG_UNION_TYPE = 0x17;
  static final int TAG_INLINED_SUBROUTINE = 0x1d;
  static final int TAG_SUBPROGRAM = 0x2e;
  static final int TAG_VARIABLE = 0x34;
  static final int TAG_NAMESPACE = 0x39;
  static final int TAG_PARTIAL_UNIT = 0x3c;
  static final int TAG_IMPORTED_UNIT = 0x3d;
  static final int TAG_CALL_SITE = 0x48;
  static final int TAG_GNU_CALL_SITE = 0x4109;
  static final int TAG_LLVM_ANNOTATION = 0x6000;

  static final int UT_COMPILE = 1;
  static final int UT_TYPE = 2;
  static final int UT_SKELETON = 4;
  static final int UT_SPLIT_COMPILE = 5;
  static final int UT_SPLIT_TYPE = 6;

  static final int LANG_MIPS_ASSEMBLER = 0x8001;

  static final int OP_ADDR = 0x03;
  static final int OP_ADDRX = 0xa1;

  private Dw() {}
}
