package dev.hotlens.report;

import java.util.Objects;

/** The release, from the jar's manifest. */
public final class Version {
  public static final String NUMBER =
      Objects.requireNonNullElse(
          Version.class.getPackage().getImplementationVersion(), "unreleased");

  private Version() {}
}
