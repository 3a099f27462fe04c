package dev.hotlens.profile.sample;

/** The encodings of a sample profile. */
public enum SampleFormat {
  TEXT("text"),
  BINARY("binary"),
  COMPACT_BINARY("compact binary"),
  EXTBINARY("extbinary"),
  GCOV("gcov");

  private final String label;

  SampleFormat(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
