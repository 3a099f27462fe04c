package dev.hotlens.binary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.LocalFiles;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** dwz moves what binaries have in common to a file of its own. That must change nothing shown. */
class SharedDebugInfoTest {
  private static final String RUN = "_ZN2ns5Mixer3runEj";

  private Sandbox box;

  @BeforeEach
  void makeSandbox(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  private Annotated buildAndShare(String compileFlags, String dwzFlags) {
    box.write(
        "include/mixer.h",
        """
        namespace ns {
        struct Mixer {
          unsigned a, b, c;
          unsigned step(unsigned s, unsigned i) { return s * 31 + i + a; }
          __attribute__((noinline)) unsigned run(unsigned n);
        };
        }
        """);
    box.write("build/config.h", "inline unsigned square(unsigned x) {\n  return x * x + 7;\n}\n");
    box.write(
        "src/a.cc",
        """
        #include "mixer.h"
        #include "config.h"
        volatile unsigned s;
        unsigned ns::Mixer::run(unsigned n) {
          for (unsigned i = 0; i < n; i++)
            s = square(step(s, i));
          return s;
        }
        int main(int n, char **) { return ns::Mixer{1, 2, 3}.run(n); }
        """);
    box.sh(
        "g++ --version && top=$PWD && cd build && g++ -O2 "
            + compileFlags
            + " -I. -I../include ../src/a.cc -o ../app");
    var build = new RealBuild(box, "app");
    build.record(build.instructionsOf(RUN));
    Annotated before = box.annotate("--profile perf.data");
    assertThat(before.functions("name"))
        .containsEntry("include/mixer.h:4", "ns::Mixer::step")
        .containsEntry("build/config.h:1", "square");
    box.sh(
        "dwz --version && cp app twin && dwz -m common.dwz " + dwzFlags + " app twin && rm twin");
    return before;
  }

  private void assertShowsTheSame(Annotated before, String flags) {
    Annotated after = box.annotate("--profile perf.data " + flags);
    assertThat(after.json().get("files")).isEqualTo(before.json().get("files"));
    assertThat(after.messages()).doesNotContain("warning");
  }

  @ParameterizedTest
  @CsvSource({
    "-gdwarf-4,''",
    "-gdwarf-5,''",
    "-gdwarf-5,--dwarf-5",
    "-gdwarf-4 -ffile-prefix-map=$top=.,''",
    "-gdwarf-5 -ffile-prefix-map=$top=.,--dwarf-5"
  })
  void functionsKeepTheirNamesAndPlaces(String compileFlags, String dwzFlags) {
    assertShowsTheSame(buildAndShare(compileFlags, dwzFlags), "");
  }

  /** A kept run copies these files, and a load watches them. */
  @Test
  void theSharedFileIsADependencyBeforeAnythingIsDecoded() {
    buildAndShare("-g", "");
    var binary = Binary.open(InputFile.open(box.path("app")), List.of());

    assertThat(binary.hasDebugInfo()).isTrue();
    assertThat(binary.dependencies()).contains(LocalFiles.real(box.path("common.dwz")));
  }

  @Test
  void anUnpackedDebugPackageIsFoundByItsFolder() {
    Annotated before =
        buildAndShare("-g", "-M /usr/lib/debug/.dwz/x86_64-linux-gnu/hotlens-test.debug");
    box.sh(
        "mkdir -p package/.dwz/x86_64-linux-gnu && mv common.dwz package/.dwz/x86_64-linux-gnu/hotlens-test.debug"
            + " && objcopy --only-keep-debug --compress-debug-sections app package/app.debug && strip app");

    assertShowsTheSame(before, "--debug-path ./package");
  }

  @ParameterizedTest
  @CsvSource({"rm common.dwz,which was not found", "cp app common.dwz,is from another build"})
  void withoutTheSharedFileLinesStayAndAWarningNamesIt(String mishap, String warning) {
    Annotated before = buildAndShare("-g", "");
    box.sh(mishap);

    Annotated after = box.annotate("--profile perf.data");

    assertThat(after.counts()).isEqualTo(before.counts());
    assertThat(after.messages()).contains("common.dwz", warning);
  }
}
