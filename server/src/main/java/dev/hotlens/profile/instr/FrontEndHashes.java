package dev.hotlens.profile.instr;

/**
 * How clang hashed large functions in a front-end profile. It goes by an indexed file's version to
 * look them up, so the wrong version loses their counts.
 */
public enum FrontEndHashes {
  /** 64 bits: clang before 22, and rustc. Indexed versions up to 12. */
  WIDE,
  /** The same with the top four bits cleared: clang 22 and later. Indexed versions from 13. */
  NARROW,
  /** No function is large enough to tell, or it is an IR profile. */
  EITHER,
  /** An indexed file of version 12 or older in which a merge has put both. */
  BOTH;

  public static final int NARROW_BITS = 60;

  private static final int STATEMENT_BITS = 6;
  private static final int LAST_STATEMENT_CODE = 32;

  /** A digest is this small once in a million times; a hash that someone typed, often. */
  private static final long SMALLEST_DIGEST = 1L << 40;

  public static boolean isWide(long hash) {
    return hash >>> NARROW_BITS != 0;
  }

  /** The hash that clang 22 gives where an older release gives this one. */
  public static long narrowed(long hash) {
    return hash & ((1L << NARROW_BITS) - 1);
  }

  /** Whether clang 22 may have cleared bits of this hash. */
  public static boolean mayBeNarrowed(long hash) {
    return !isWide(hash) && (hash >>> (NARROW_BITS - STATEMENT_BITS) != 0 || isDigest(hash));
  }

  /** Up to ten statements are packed as codes; clang hashes only longer functions with MD5. */
  static boolean isDigest(long hash) {
    for (long rest = hash < SMALLEST_DIGEST ? 0 : hash; rest != 0; rest >>>= STATEMENT_BITS) {
      long code = rest & ((1 << STATEMENT_BITS) - 1);
      if (code == 0 || code > LAST_STATEMENT_CODE) {
        return true;
      }
    }
    return false;
  }
}
