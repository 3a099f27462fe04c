package dev.hotlens.fuzz;

import dev.hotlens.fixtures.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The inputs of a fuzzer: the fixtures that its SEEDS name, and what it found before. */
public final class Seeds {
  private Seeds() {}

  /** Copies the inputs of the fuzzer that is named first into the folder that is named second. */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    int number = 0;
    for (Path seed : of(arguments[0])) {
      Path copy = Path.of(arguments[1], "seed-" + number++);
      Files.copy(seed, copy, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  static Class<?> fuzzer(String name) throws ClassNotFoundException {
    return Class.forName("dev.hotlens.fuzz." + name + "Fuzzer");
  }

  static List<Path> of(String name) throws IOException, ReflectiveOperationException {
    List<Path> inputs = new ArrayList<>(matching("fuzz-findings/" + name + "/*"));
    for (Object glob : (List<?>) fuzzer(name).getField("SEEDS").get(null)) {
      List<Path> seeds = matching((String) glob);
      if (seeds.isEmpty()) {
        throw new IllegalStateException("no fixture matches " + glob + " of " + name + "Fuzzer");
      }
      inputs.addAll(seeds);
    }
    return inputs;
  }

  private static List<Path> matching(String glob) throws IOException {
    Path fixtures = Fixtures.path("");
    PathMatcher matcher = fixtures.getFileSystem().getPathMatcher("glob:" + glob);
    try (Stream<Path> tree = Files.walk(fixtures)) {
      return tree.filter(file -> matcher.matches(fixtures.relativize(file)))
          .filter(Files::isRegularFile)
          .sorted()
          .toList();
    }
  }
}
