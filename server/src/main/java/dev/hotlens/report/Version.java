package dev.hotlens.report;

/** The release. */
public final class Version {
  public static final String NUMBER = Resources.text("version.txt").strip();

  private Version() {}
}
