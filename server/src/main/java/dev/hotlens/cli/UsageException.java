package dev.hotlens.cli;

/** The arguments make no sense together, whatever the files hold. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  UsageException(String message) {
    super(message);
  }
}
