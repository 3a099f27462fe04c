package dev.hotlens.cli;

import org.jspecify.annotations.Nullable;

/** The arguments make no sense together, whatever the files hold. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  UsageException(String message) {
    super(message);
  }

  /** Null stands for a flag that was not given. */
  static void requireAtLeastOne(String flag, @Nullable Integer value) {
    if (value != null && value < 1) {
      throw new UsageException(flag + " must be at least 1");
    }
  }
}
