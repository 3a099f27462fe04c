package dev.hotlens.io;

/** The file was rewritten after it was opened, so what was read before no longer fits. */
public final class FileChangedException extends BadInputException {
  private static final long serialVersionUID = 1L;

  FileChangedException(String file) {
    super(file, "it changed while it was being read", "Try again when the build has finished");
  }
}
