package dev.hotlens.heat.replay;

import java.nio.file.Path;

/** Lets the fuzzer reach this package's parsers. */
public final class ReplayParsers {
  private ReplayParsers() {}

  public static void readCommands(Path database) {
    CompileCommand.read(database, file -> true)
        .forEach(command -> ReplayFlags.of(command, database, database));
  }

  public static void readDump(String text) {
    var dump = new IrDump();
    text.lines().forEach(dump::accept);
    dump.functions(symbol -> true);
  }
}
