package dev.hotlens.cli;

import picocli.CommandLine;
import picocli.CommandLine.Option;

/** One of the {@code hotlens} commands, with its flags as picocli fields. */
abstract class Subcommand {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int USAGE = 2;
  static final int GATE_TRIPPED = 3;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Returns the exit status. Bad input and {@link UsageException} are thrown, for Main to word. */
  abstract int run(Console console);

  /** A chance to set up the parser and to respell the arguments before they are parsed. */
  String[] prepare(CommandLine parser, String[] arguments) {
    return arguments;
  }
}
