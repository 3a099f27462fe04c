package dev.hotlens.remarks;

import dev.hotlens.remarks.Remark.Kind;

/** What a remark is about, whichever compiler wrote it. */
public enum Topic {
  /** Whether a loop was vectorised. */
  LOOP,
  /** Why the loop of the next {@link #LOOP} remark was not. */
  LOOP_REASON,
  /** Whether a call was inlined. */
  CALL,
  /** A load that is repeated, since memory may have changed. */
  LOAD,
  /** Registers that a loop keeps on the stack. */
  SPILL,
  /** Any other miss, such as a pragma that could not be followed. */
  OTHER_MISS,
  /** Statistics, lesser successes, and attempts that fail on nearly every line. */
  DETAIL;

  static Topic of(Kind kind, String pass, String name) {
    boolean missed = kind == Kind.MISSED;
    return switch (pass) {
      case "loop-vectorize", GccReader.VECTORIZER -> ofVectorizer(kind, name);
      case "inline", "always-inline" -> kind == Kind.ANALYSIS ? DETAIL : CALL;
      // What these early inliners leave, the main one looks at again.
      case "einline", "sample-profile-inline" -> kind == Kind.PASSED ? CALL : DETAIL;
      case "licm", "gvn" -> missed && name.startsWith("Load") ? LOAD : DETAIL;
      case "regalloc" -> name.startsWith("LoopSpill") ? SPILL : DETAIL;
      case "transform-warning",
          "loop-unroll",
          "loop-distribute",
          "loop-interchange",
          "openmp-opt" ->
          missed ? OTHER_MISS : DETAIL;
      // With a loop's own pragma, LLVM gives its analyses no pass, so that they always print.
      case "" -> kind == Kind.ANALYSIS ? LOOP_REASON : DETAIL;
      default -> DETAIL;
    };
  }

  private static Topic ofVectorizer(Kind kind, String name) {
    return switch (name) {
      case "Vectorized", "MissedDetails", "MissedExplicitlyDisabled" -> LOOP;
      case "VectorizationNotBeneficial" -> LOOP;
      case GccReader.NOTE, GccReader.SUCCESS -> DETAIL;
      default -> kind == Kind.PASSED || name.startsWith("Interleav") ? DETAIL : LOOP_REASON;
    };
  }
}
