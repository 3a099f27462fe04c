package dev.hotlens.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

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
      Process process =
          new ProcessBuilder(program, "-n").redirectError(ProcessBuilder.Redirect.DISCARD).start();
      CompletableFuture.delayedExecutor(TIME_LIMIT_SECONDS, TimeUnit.SECONDS)
          .execute(process::destroyForcibly);
      var feeder = new Thread(() -> feed(process, names), "hotlens-demangler");
      feeder.setDaemon(true);
      feeder.start();
      try (var output = process.inputReader(UTF_8)) {
        return output.lines().toList();
      }
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }

  private static void feed(Process process, List<String> names) {
    try (OutputStream input = process.getOutputStream()) {
      input.write((String.join("\n", names) + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      process.destroyForcibly();
    }
  }
}
