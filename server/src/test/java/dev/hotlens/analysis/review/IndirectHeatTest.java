package dev.hotlens.analysis.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each program's hot loop runs 100,000 times. */
class IndirectHeatTest {
  private static final String CONFIG =
      """
      #ifndef CONFIG_H
      #define CONFIG_H
      #define FACTOR 31
      #define SCALED(x) ((x) * FACTOR)
      #define GREETING "hello"
      #define FAST 1
      #define TRACE(x)
      #ifdef OTHER_MACHINE
      #define SWAP(x) slow_swap(x)
      #else
      #define SWAP(x) ((x) << 1)
      #endif
      typedef unsigned word;
      enum mode { QUIET, LOUD };
      struct point {
        int x;
        int size;
      };
      struct report {
        int size;
      };
      extern int limit;
      int mix(int i);
      #endif
      """;
  private static ProfiledProgram c;
  private static ProfiledProgram cpp;

  @BeforeAll
  static void train(@TempDir Path folder) {
    var box = new Sandbox(folder.resolve("c"));
    box.write("include/config.h", CONFIG);
    box.write("tests/config.h", "#define FACTOR 2\n");
    box.write(
        "mix.c",
        """
        #include "include/config.h"
        static int count = 3;
        static const int table[] = {
          1, 2,
          3, 4,
        };
        struct point points[2];
        int mix(int i) {
          struct point *p = &points[i & 1];
          TRACE(i);
          p->size += table[i & 3];
        #if FAST
          p->x = SCALED(i) + SWAP(i);
        #endif
          return p->x > limit ? QUIET : count;
        }
        """);
    box.write(
        "main.c",
        """
        #include "include/config.h"
        static int count = 5;
        int limit = 7;
        static int unused = 1;
        int main(void) {
          struct report summary = {sizeof GREETING + count};
          word sum = 0;
          int unused = summary.size;
          for (int i = 0; i < 100000; i++)
            sum += mix(i) + unused;
          return !sum;
        }
        """);
    c = ProfiledProgram.covered(box, "clang-22 main.c mix.c");
    box = new Sandbox(folder.resolve("cpp"));
    box.write(
        "a.cpp",
        """
        namespace geometry {
        constexpr int kSides = 4;
        template <class T> class Shape {
         public:
          using Unit = int;
          Shape() : width_{1} {}
          T perimeter() const {
            return Unit(kSides) * width_;
          }
         private:
          T width_ = 1;
        };
        struct Label {
          using Unit = char;
          int width_;
        };
        }
        int main() {
          geometry::Shape<int> shape;
          geometry::Label label{geometry::Label::Unit(0)};
          int sum = label.width_;
          auto add = [&](int i) {
            sum += shape.perimeter();
          };
          for (int i = 0; i < 100000; i++) add(i);
          return !sum;
        }
        """);
    cpp = ProfiledProgram.covered(box, "clang-22 -x c++ a.cpp");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      include/config.h | FACTOR 31          | FACTOR 33                 | hot 100000
      include/config.h | FAST 1             | FAST 0                    | hot ~100000 via FAST
      include/config.h | define TRACE(x)    | define TRACE(x) log(x)    | hot 100000 via TRACE
      include/config.h | unsigned word      | double word               | hot 100000 via word
      include/config.h | int x;             | int x; char padding[999]; | hot 100000 via point
      include/config.h | QUIET,             | QUIET = 4,                | hot 100000 via QUIET
      mix.c            | 3, 4,              | 3, 5,                     | hot 100000 via table
      mix.c            | count = 3          | count = 4                 | hot 100000 via count
      main.c           | limit = 7          | limit = 8                 | hot 100000 via limit
      main.c           | word sum           | volatile word sum         | hot 100000 via sum
      """)
  void aDefinitionIsAsHotAsItsUses(String file, String old, String edited, String expected) {
    assertThat(c.review(file, old, edited)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      include/config.h | "hello"            | "bye"
      include/config.h | slow_swap(x)       | slower_swap(x)
      include/config.h | LOUD }             | LOUD, LOUDER }
      include/config.h | struct report {    | struct report { int pages;
      tests/config.h   | FACTOR 2           | FACTOR 3
      main.c           | count = 5          | count = 6
      main.c           | unused = 1         | unused = 2
      """)
  void aNamesakeOrAColdUseRaisesNoAlarm(String file, String old, String edited) {
    assertThat(c.review(file, old, edited)).isNotEmpty().doesNotContain("hot");
  }

  @Test
  void aNewPrototypeOfAHotFunctionIsNotHot() {
    assertThat(c.addBelow("main.c", "int limit = 7;", "int mix(int);")).isEqualTo("unknown");
  }

  @Test
  void aDefinitionThatMovesToAnotherFileIsNotHot() {
    String alias = "typedef unsigned word;\n";

    assertThat(c.review("include/config.h", alias, "", "main.c", "int limit", alias + "int limit"))
        .doesNotContain("hot");
    assertThat(
            c.review(
                "include/config.h",
                alias,
                "",
                "main.c",
                "int limit",
                "typedef long word;\nint limit"))
        .contains("hot 100000 via word");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      kSides = 4        | kSides = 5               | hot 100000 via kSides
      Unit = int        | Unit = double            | hot 100000 via Unit
      T width_ = 1      | T width_ = 2             | hot 100000 via width_
      Unit = char       | Unit = short             | cold 1 via Unit
      '  int width_;'   | '  long width_;'         | cold 1 via Label
      """)
  void aMemberBelongsToItsClass(String old, String edited, String expected) {
    assertThat(cpp.review("a.cpp", old, edited)).isEqualTo(expected);
  }

  @Test
  void aLambdaRunsAtItsOwnRate() {
    assertThat(cpp.addBelow("a.cpp", "[&](int i) {", "audit();")).isEqualTo("hot ~100000");
    assertThat(cpp.addBelow("a.cpp", "label.width_;", "audit();")).isEqualTo("cold ~1");
  }
}
