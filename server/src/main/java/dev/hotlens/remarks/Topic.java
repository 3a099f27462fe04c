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

  static Topic of(Remark.Header remark) {
    boolean missed = remark.kind() == Kind.MISSED;
    return switch (remark.pass()) {
      case "loop-vectorize", GccReader.VECTORIZER -> ofVectorizer(remark);
      case "inline", "always-inline" -> remark.kind() == Kind.ANALYSIS ? DETAIL : CALL;
      // What these early inliners leave, the main one looks at again.
      case "einline", "sample-profile-inline" -> remark.kind() == Kind.PASSED ? CALL : DETAIL;
      case "licm", "gvn" -> missed && remark.name().startsWith("Load") ? LOAD : DETAIL;
      case "regalloc" -> remark.name().startsWith("LoopSpill") ? SPILL : DETAIL;
      case "transform-warning",
          "loop-unroll",
          "loop-distribute",
          "loop-interchange",
          "openmp-opt" ->
          missed ? OTHER_MISS : DETAIL;
      // With a loop's own pragma, LLVM gives its analyses no pass, so that they always print.
      case "" -> remark.kind() == Kind.ANALYSIS ? LOOP_REASON : DETAIL;
      default -> DETAIL;
    };
  }

  private static Topic ofVectorizer(Remark.Header remark) {
    return switch (remark.name()) {
      case "Vectorized", "MissedDetails", "MissedExplicitlyDisabled" -> LOOP;
      case "VectorizationNotBeneficial" -> LOOP;
      case GccReader.NOTE, GccReader.SUCCESS -> DETAIL;
      default ->
          remark.kind() == Kind.PASSED || remark.name().startsWith("Interleav")
              ? DETAIL
              : LOOP_REASON;
    };
  }
}
