package dev.hotlens.io;

/** Turns whatever stopped a job into a notice. */
public final class Failures {
  private Failures() {}

  public static Notice describe(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof BadInputException bad) {
        return bad.notice();
      }
      if (cause instanceof OutOfMemoryError) {
        long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
        return Notice.error("io.outOfMemory")
            .with("mebibytes", mebibytes)
            .with("gibibytes", mebibytes * 2 / 1024 + 1);
      }
    }
    StackTraceElement[] trace = failure.getStackTrace();
    return Notice.error("io.internalError")
        .with("failure", failure + (trace.length == 0 ? "" : " in " + trace[0]));
  }
}
