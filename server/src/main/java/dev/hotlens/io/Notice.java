package dev.hotlens.io;

import org.jspecify.annotations.Nullable;

/**
 * Something that the user should know, as plain text with no final full stop, and what mends it.
 */
public record Notice(Severity severity, String message, @Nullable String fix) {
  public enum Severity {
    INFO,
    WARNING,
    ERROR
  }

  public static Notice info(String message) {
    return new Notice(Severity.INFO, message, null);
  }

  public static Notice warning(String message, @Nullable String fix) {
    return new Notice(Severity.WARNING, message, fix);
  }

  public static Notice error(String message, @Nullable String fix) {
    return new Notice(Severity.ERROR, message, fix);
  }

  public String text() {
    return fix == null ? message + "." : message + ". " + fix + ".";
  }
}
