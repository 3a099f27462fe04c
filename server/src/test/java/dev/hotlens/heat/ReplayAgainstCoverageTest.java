package dev.hotlens.heat;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonPrimitive;
import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** At -O2 most of these functions are inlined and folded before the compiler counts anything. */
class ReplayAgainstCoverageTest {
  private static final String HEADER =
      """
      #pragma once
      extern volatile long sink;
      #define NOTE(n) do { for (int k = 0; k < (n); k++) sink = k; } while (0)

      template <typename T>
      T &&pass(T &value)
      {
        return static_cast<T &&>(value);
      }

      template <typename T, int Size>
      class Ring {
        T items[Size];
        int used;

       public:
        Ring() : items(), used(0) {}
        bool full() const {
          return used == Size;
        }
        void push(T value) {
          using Item = T;
          if (full())
          {
            sink = used;
            used = 0;
          }
          items[used++] =
              pass<Item>(value);
        }
        template <typename Visit>
        void each(Visit visit) const {
          for (int i = 0; i < used; i++) {
            visit(items[i]);
          }
        }
      };

      inline int scale(int value, bool twice) {
        if (twice) {
          return value * 2; // unknown
        } // unknown
        return value; // unknown
      } // unknown
      """;

  private static final String MAIN =
      """
      #include "ring.h"
      volatile long sink;
      static void classify(int i) {
        switch (i % 5) {
          case 0:
            NOTE(i % 7);
            break;
          case 1:
            sink = scale(i, true);
            break;
          default:
            sink = scale(3, false);
        }
      }
      int main() {
        Ring<int, 8> small;
        Ring<long, 50> large;
        for (int i = 0; i < 1000; i++) {
          small.push(i);
          if (i % 3 == 0)
            continue;
          large.push(i);
          classify(i);
        }
        large.each([](long item) {
          sink = item;
        });
        return 0;
      }
      """;

  private static final String THROWING =
      """
      volatile long sink;
      struct Base {
        virtual ~Base() {
          sink = 0;
        }
      };
      static void check(int i) {
        if (i % 10 == 0)
          throw i;
        sink = i;
      }
      static void guarded(int i) {
        Base guard;
        check(i);
      }
      int main() {
        for (int i = 0; i < 1000; i++) {
          try {
            guarded(i);
            delete new Base;
          } catch (int) {
            sink = 1;
          }
          int unused = i;
        }
        return 0;
      }
      """;

  /** The coverage is always clang 22's: that of 14 has zeros on lines that ran. */
  @ParameterizedTest
  @ValueSource(strings = {"clang++-14", "clang++-22"})
  void linesCountAsInLlvmCovOrNotAtAll(String compiler, @TempDir Path folder) {
    var box = new Sandbox(folder.resolve("trained"));
    box.write("ring.h", HEADER);
    box.write("main.cpp", MAIN);
    train(box, compiler);
    Map<String, String> expected = executedLines(new Sandbox(folder.resolve("covered")));
    // A macro's definition has no code, and nothing is left to tell which way scale went.
    expected.remove("ring.h:3");
    List<String> header = HEADER.lines().toList();
    for (int line = 1; line <= header.size(); line++) {
      if (header.get(line - 1).endsWith("// unknown")) {
        assertThat(expected.remove("ring.h:" + line)).isNotNull();
      }
    }

    assertThat(new TreeMap<>(box.annotate("--replay").counts())).isEqualTo(expected);
  }

  /** llvm-cov is no judge here: it counts what follows a call that threw. */
  @Test
  void exceptionsAndDeletingDestructorsCountOnce(@TempDir Path folder) {
    var box = new Sandbox(folder);
    box.write("main.cpp", THROWING);
    train(box, "clang++-22");

    assertThat(box.annotate("--replay").counts())
        .containsEntry("main.cpp:3", "1900")
        .containsEntry("main.cpp:9", "100")
        .containsEntry("main.cpp:10", "900")
        .containsEntry("main.cpp:22", "100")
        .containsEntry("main.cpp:24", "1000")
        .containsEntry("main.cpp:26", "1");
  }

  private static void train(Sandbox box, String compiler) {
    String command = compiler + " -O2 -g -fprofile-generate main.cpp -o app";
    box.sh(command + " && ./app");
    box.write(
        "compile_commands.json",
        "[{\"directory\": %s, \"file\": \"main.cpp\", \"command\": \"%s\"}]"
            .formatted(new JsonPrimitive(box.root().toString()), command));
  }

  private static Map<String, String> executedLines(Sandbox box) {
    box.write("ring.h", HEADER);
    box.write("main.cpp", MAIN);
    box.sh("clang++-22 -fprofile-instr-generate -fcoverage-mapping main.cpp -o app && ./app");
    box.sh("llvm-profdata-22 merge default.profraw -o run.profdata");
    Map<String, String> counts = new TreeMap<>();
    String file = "";
    for (String row :
        box.sh("llvm-cov-22 export -format=lcov app -instr-profile run.profdata")
            .lines()
            .toList()) {
      if (row.startsWith("SF:")) {
        file = row.substring(row.lastIndexOf('/') + 1);
      } else if (row.startsWith("DA:") && !row.endsWith(",0")) {
        String[] fields = row.substring("DA:".length()).split(",", -1);
        counts.put(file + ":" + fields[0], fields[1]);
      }
    }
    return counts;
  }
}
