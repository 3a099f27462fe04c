package dev.hotlens.profile.sample;

/** The constants of GCC's AutoFDO form. */
final class GcovLayout {
  static final int MAGIC = 0x67636461;
  static final int SUMMARY_TAG = 0xa8000000;
  static final int NAMES_TAG = 0xaa000000;
  static final int FUNCTIONS_TAG = 0xac000000;
  static final int MODULES_TAG = 0xae000000;
  static final int INDIRECT_CALL_HISTOGRAM = 7;

  /** From this version, the length of a name is in bytes, not in words. */
  static final int BYTE_LENGTHS = 2;

  /** This version adds a summary, a file for each name, and a time for each function. */
  static final int WITH_SUMMARY = 3;

  private GcovLayout() {}
}
