package dev.hotlens.cli;

/** Ends a command with status 1 after its errors have been printed. */
final class ReportedFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;
}
