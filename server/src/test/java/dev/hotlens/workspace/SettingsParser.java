package dev.hotlens.workspace;

import java.nio.file.Path;

/** Lets the fuzzer reach this package's parser. */
public final class SettingsParser {
  private SettingsParser() {}

  public static void read(Path file) {
    SettingsReader.readFile(file);
  }
}
