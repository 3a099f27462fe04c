package dev.hotlens.heat;

/** The name of a sort of profile. What its numbers mean is in its {@link Measure}. */
public enum ProfileKind {
  SAMPLE("sample", "sample profile"),
  FRONTEND("frontend", "front-end instrumentation profile"),
  IR("ir", "IR instrumentation profile"),
  PERF("perf", "perf recording"),
  PPROF("pprof", "pprof profile"),
  GCOV("gcov", "gcov profile");

  private final String id;
  private final String title;

  ProfileKind(String id, String title) {
    this.id = id;
    this.title = title;
  }

  /** The name in JSON. */
  public String id() {
    return id;
  }

  public String title() {
    return title;
  }
}
