package dev.hotlens.binary.demangle;

import dev.hotlens.io.Environment;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.process.Program;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Readable names for functions that no debug info describes, from a demangler on PATH. */
public final class Demangler {
  private static final List<String> PROGRAMS = List.of("llvm-cxxfilt", "c++filt");
  private static final int TIME_LIMIT_SECONDS = 20;

  private Demangler() {}

  /**
   * Runs one process for all the names, and none if no name is mangled. A name is missing from the
   * result if it is not mangled or nothing could demangle it.
   */
  public static Map<String, String> demangle(Collection<String> names) {
    List<String> mangled = names.stream().filter(Demangler::isMangled).distinct().toList();
    Map<String, String> readable = new HashMap<>();
    for (String program : mangled.isEmpty() ? List.<String>of() : PROGRAMS) {
      List<String> lines = run(program, mangled);
      if (lines.size() == mangled.size()) {
        for (int i = 0; i < lines.size(); i++) {
          if (!lines.get(i).equals(mangled.get(i))) {
            readable.put(mangled.get(i), lines.get(i));
          }
        }
        break;
      }
    }
    return readable;
  }

  /** Itanium and Rust names, in plain characters only, so that each stays on its line. */
  private static boolean isMangled(String name) {
    return (name.startsWith("_Z") || name.startsWith("_R"))
        && name.chars().allMatch(c -> c > ' ' && c < 0x7f);
  }

  private static List<String> run(String program, List<String> names) {
    try {
      // On macOS both would otherwise expect a second underscore.
      return new Program(
              Environment.ofProcess(),
              List.of(program, "-n"),
              Duration.ofSeconds(TIME_LIMIT_SECONDS))
          .withInput(String.join("\n", names) + "\n")
          .run(Monitor.NONE)
          .text()
          .lines()
          .toList();
    } catch (IOException notInstalled) {
      return List.of();
    }
  }
}
