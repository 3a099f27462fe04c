package dev.hotlens.binary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** gcc -flto records declarations when it compiles and lines when it links. */
class TwoRootsTest {
  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  private void writeSources() {
    box.write(
        "top/include/mix.h",
        "static inline unsigned mix(unsigned s, unsigned i) {\n  return s * 31 + i * i;\n}\n");
    box.write(
        "top/src/work.c",
        """
        #include "../include/mix.h"
        __attribute__((noipa)) unsigned work(unsigned n) {
          volatile unsigned s = 0;
          for (unsigned i = 0; i < n; i++)
            s = mix(s, i);
          return s;
        }
        """);
    box.write("top/other/work.c", "int other(int x) {\n  return x;\n}\n");
    box.write(
        "top/src/main.c",
        "unsigned work(unsigned);\nint main(int n, char **v) { return work(n); }\n");
  }

  @ParameterizedTest
  @CsvSource({
    "-ffile-prefix-map=$top=.,''",
    "'',-ffile-prefix-map=$top=.",
    "-ffile-prefix-map=$top=/usr/src/app,''",
    "-ffile-prefix-map=$top=.,-ffile-prefix-map=$top=."
  })
  void linesAreThoseOfAddr2line(String compileFlag, String linkFlag) {
    writeSources();
    box.sh(
        ("gcc --version && top=$PWD/top && mkdir top/build && cd top/build"
                + " && gcc -O2 -g -flto %1$s -c ../src/work.c ../src/main.c && gcc -O2 -g -flto %1$s -c ../other/work.c -o other.o"
                + " && gcc -O2 -g -flto %2$s *.o -o ../../app && cd ../.. && rm -r top/build && mv top unpacked")
            .formatted(compileFlag, linkFlag));
    var build = new RealBuild(box, "app");
    List<Long> addresses = build.instructionsOf("work");
    build.record(addresses);

    Annotated shown =
        new Sandbox(box.path("unpacked")).annotate("--profile " + box.path("perf.data"));

    assertThat(RealBuild.sampledLines(shown))
        .isEqualTo(build.linesByAddr2line(addresses))
        .containsKeys("mix.h:2", "work.c:4");
    assertThat(shown.counts().keySet()).noneMatch(place -> place.startsWith("other/"));
    assertThat(shown.lines("stale")).isEmpty();
    assertThat(shown.functions("name"))
        .containsEntry("src/work.c:2", "work")
        .containsEntry("include/mix.h:1", "mix");
  }
}
