package dev.hotlens.remarks;

import java.util.regex.Pattern;

/**
 * Follows gcc's trace of one loop. It tries each vector width in turn and reports why the narrowest
 * failed, which is mostly that no such vector exists. The first attempt has the real reason.
 */
final class GccAttempts {
  private static final Pattern NO_CAUSE =
      Pattern.compile("misalign|step unknown|reduc op not supported|^$");

  /** Only a note says that a floating-point reduction may not be reordered. */
  private static final String IN_ORDER = "using an in-order (fold-left) reduction";

  private String outer = "";
  private String inner = "";
  private int lastDepth;
  private boolean isInOrder;
  private boolean firstIsOver;

  /** Takes a record from within a scope of the vectoriser. */
  void trace(boolean isFailure, String text, int depth) {
    if (firstIsOver) {
      return;
    }
    if (isFailure && !NO_CAUSE.matcher(text).find()) {
      // A step's own failure is followed by that of the step around it.
      inner = depth < lastDepth ? outer : "";
      outer = text.replaceFirst("\\.$", "");
      lastDepth = depth;
    }
    isInOrder |= text.startsWith(IN_ORDER);
    firstIsOver = text.startsWith("***** Analysis");
  }

  /** The reason to give in place of the one that gcc reports. */
  String explain(String reported) {
    if (!isOfNarrowVector(reported) || outer.isEmpty() || !firstIsOver) {
      return reported;
    }
    String reason = inner.isEmpty() ? outer : outer + ": " + inner;
    return isInOrder ? reason + "; " + IN_ORDER : reason;
  }

  /** A type that the widest vector cannot hold either is the real reason. */
  private boolean isOfNarrowVector(String reported) {
    return reported.contains("no vectype for stmt")
        || (reported.contains("unsupported data-type") && !outer.contains("vectorization factor"));
  }
}
