package dev.hotlens.remarks;

import java.util.regex.Pattern;

/**
 * Follows gcc's trace of one loop. It tries each vector width in turn and reports why the narrowest
 * failed, which is mostly that no such vector exists. The first attempt has the real reason.
 */
final class GccAttempts {
  private static final Pattern NO_CAUSE = Pattern.compile("misalign|step unknown|^$");

  private String outer = "";
  private String inner = "";
  private int lastDepth;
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
    firstIsOver = text.startsWith("***** Analysis");
  }

  /** The reason to give in place of the one that gcc reports. */
  String explain(String reported) {
    return !reported.contains("no vectype for stmt") || outer.isEmpty() || !firstIsOver
        ? reported
        : inner.isEmpty() ? outer : outer + ": " + inner;
  }
}
