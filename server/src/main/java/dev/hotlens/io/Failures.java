package dev.hotlens.io;

/** Words for whatever stopped a job. */
public final class Failures {
  private Failures() {}

  public static Notice describe(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof BadInputException bad) {
        return bad.notice();
      }
      if (cause instanceof OutOfMemoryError) {
        long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
        return Notice.error(
            "Java ran out of memory at " + mebibytes + " MiB",
            "Allow more with -Xmx"
                + (mebibytes * 2 / 1024 + 1)
                + "g in HOTLENS_JAVA_OPTS, or in the editor's hotlens.java.options setting");
      }
    }
    StackTraceElement[] trace = failure.getStackTrace();
    return Notice.error(
        "internal error: " + failure + (trace.length == 0 ? "" : " in " + trace[0]),
        "This is a bug in Hotlens; please report it with the input that causes it");
  }
}
