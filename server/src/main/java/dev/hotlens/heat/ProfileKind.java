package dev.hotlens.heat;

/** What sort of measurement a profile holds. */
public enum ProfileKind {
  SAMPLE("sample", "sample profile", "samples"),
  FRONTEND("frontend", "front-end instrumentation profile", "executions"),
  IR("ir", "IR instrumentation profile", "executions"),
  PERF("perf", "perf recording", "samples");

  private final String id;
  private final String title;
  private final String unit;

  ProfileKind(String id, String title, String unit) {
    this.id = id;
    this.title = title;
    this.unit = unit;
  }

  /** The name in JSON. */
  public String id() {
    return id;
  }

  public String title() {
    return title;
  }

  public String unit() {
    return unit;
  }
}
