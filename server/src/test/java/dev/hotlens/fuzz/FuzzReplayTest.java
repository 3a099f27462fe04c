package dev.hotlens.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.hotlens.fixtures.Fixtures;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FuzzReplayTest {
  @TestFactory
  List<DynamicTest> everySeedAndFindingGivesAResultOrALocatedError() throws Exception {
    List<DynamicTest> tests = new ArrayList<>();
    for (String name : fuzzerNames()) {
      Method target = Seeds.fuzzer(name).getMethod("fuzzerTestOneInput", byte[].class);
      for (Path input : Seeds.of(name)) {
        String label = name + ": " + Fixtures.path("").relativize(input);
        tests.add(
            dynamicTest(
                label,
                () ->
                    assertThatCode(() -> target.invoke(null, (Object) Files.readAllBytes(input)))
                        .as(label)
                        .doesNotThrowAnyException()));
      }
    }
    return tests;
  }

  private static List<String> fuzzerNames() throws IOException {
    Path folder = Fixtures.projectRoot().resolve("server/src/test/java/dev/hotlens/fuzz");
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> sources = Files.newDirectoryStream(folder, "*Fuzzer.java")) {
      sources.forEach(file -> names.add(file.getFileName().toString().replace("Fuzzer.java", "")));
    }
    return names;
  }
}
