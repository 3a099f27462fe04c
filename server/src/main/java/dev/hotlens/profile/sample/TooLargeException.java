package dev.hotlens.profile.sample;

import dev.hotlens.io.BadInputException;

/** Records that were put together in memory have passed a limit. The caller knows of which file. */
public final class TooLargeException extends BadInputException {
  private static final long serialVersionUID = 1L;
  private static final String FIX = "Trim or filter its records";

  private final String problem;

  TooLargeException(String problem) {
    super("the sample profile", problem, FIX);
    this.problem = problem;
  }

  public BadInputException in(String file) {
    return new BadInputException(file, problem, FIX, this);
  }
}
