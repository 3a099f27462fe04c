package dev.hotlens.report.remarks;

import dev.hotlens.analysis.remarks.Cause;
import dev.hotlens.remarks.Remark;

/** One sentence on what would mend each common cause. */
final class Advice {
  private Advice() {}

  static String of(Cause cause, Remark.Header header) {
    if (header.isOfGccVectorizer()) {
      return forGcc(cause);
    }
    return header.file().endsWith(".rs") ? inRust(cause) : inC(cause);
  }

  private static String inC(Cause cause) {
    return switch (cause) {
      case SWITCHED_OFF -> "Remove the pragma or the flag that switches vectorising off.";
      case OPTIMISED_FOR_SIZE -> "Build this file with -O2 or -O3, not for size.";
      case ONLY_CHEAP_LOOPS ->
          "At -O2 gcc vectorises only the cheapest loops: build with -O3 or -fvect-cost-model=dynamic.";
      case CALL_IN_LOOP ->
          "Move the call out of the loop or let it be inlined; for a maths function, try -fno-math-errno.";
      case FLOAT_ORDER ->
          "If other rounding is acceptable, allow reordering with -ffast-math or an OpenMP simd reduction.";
      case MIXED_REDUCTION ->
          "Use values of one width throughout the loop; for a floating-point sum, -O3 with -ffast-math also does, if other rounding is acceptable.";
      case OVERLAP ->
          "If the arrays never overlap, declare their pointers restrict, and index them by the loop's counter.";
      case DEPENDENCE ->
          "An iteration may read what an earlier one wrote: write to another array, or split the loop.";
      case EARLY_EXIT ->
          "Give the loop one exit and simple branches, for example by testing a block of elements at a time.";
      case BRANCHES ->
          "Replace the switch or the jump with arithmetic or a table, or move it out of the loop.";
      case TRIP_COUNT ->
          "Make the number of iterations known on entry: keep the bound in a local, and leave by no break.";
      case CARRIED_VALUE ->
          "A value is carried between iterations: make it a plain sum, minimum or maximum, which for floats also takes -ffast-math.";
      case ACCESS_PATTERN ->
          "Lay the data out so that the loop reads and writes consecutive elements.";
      case NOT_WORTH_IT ->
          "Wider vectors (-march=native) or consecutive elements of one size may make it pay.";
      case OTHER_UNIT -> "It is defined in another file: move it to a header, or build with -flto.";
      case RECURSIVE ->
          "Turn the recursion into a loop, or test for its base case before the call.";
      case NO_INLINE -> "If it is marked noinline and need not be, remove the attribute.";
      case INTERPOSABLE ->
          "It can be replaced at link time: make it static, hidden and not weak, or pass -fno-semantic-interposition.";
      case OTHER_TARGET -> "Compile the caller and the callee with the same target and options.";
      case TOO_LARGE ->
          "Move the callee's rare paths into a function of their own, or mark it always_inline.";
      case LOAD_UNDER_CONDITION ->
          "If it is always safe to read, load the value into a local before the loop.";
      case LOAD_AFTER_CALL ->
          "A call may change the value: keep it in a local, or declare the callee pure if it writes nothing.";
      case LOAD_AFTER_STORE ->
          "A write may change the value: keep it in a local, or declare the pointers restrict.";
      case SPILLS ->
          "The loop needs more registers than there are: split it, or move calls and rare paths out of it.";
    };
  }

  /** At -O2 gcc also refuses a loop whose count is unknown, but names only the first obstacle. */
  private static String forGcc(Cause cause) {
    return switch (cause) {
      case FLOAT_ORDER ->
          "If other rounding is acceptable, build with both -O3 and -ffast-math, or use an OpenMP simd reduction; -O3 alone keeps the order.";
      case OVERLAP, CARRIED_VALUE -> inC(cause) + " At -O2, change to -O3 as well.";
      default -> inC(cause);
    };
  }

  private static String inRust(Cause cause) {
    return switch (cause) {
      case OPTIMISED_FOR_SIZE -> "Build with opt-level 3, not for size.";
      case CALL_IN_LOOP -> "Move the call out of the loop, or mark the callee #[inline].";
      case FLOAT_ORDER ->
          "If other rounding is acceptable, keep several partial results, as with chunks_exact.";
      case OVERLAP -> "Pass the arrays as separate slices, and zip them instead of indexing.";
      case EARLY_EXIT, TRIP_COUNT ->
          "A bounds check is an exit too: iterate or slice to the length first, and leave by no break.";
      case CARRIED_VALUE ->
          "A value is carried between iterations: make it a plain sum, minimum or maximum.";
      case NOT_WORTH_IT ->
          "Wider vectors (-Ctarget-cpu=native) or consecutive elements of one size may make it pay.";
      case OTHER_UNIT ->
          "It is in another crate or codegen unit: mark it #[inline], or switch on lto.";
      case NO_INLINE -> "If it is marked #[inline(never)] and need not be, remove the attribute.";
      case TOO_LARGE ->
          "Move the callee's rare paths into a #[cold] function, or mark it #[inline(always)].";
      case LOAD_AFTER_CALL, LOAD_AFTER_STORE ->
          "A write or a call may change the value: keep it in a local, or take a slice before the loop.";
      default -> inC(cause);
    };
  }
}
