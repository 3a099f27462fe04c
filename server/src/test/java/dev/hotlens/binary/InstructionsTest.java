package dev.hotlens.binary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.binary.code.Instructions;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstructionsTest {
  private static final String LOOPS =
      """
      void scale(float *a, const double *b, const long *c, char *d, int n) {
        for (int i = 0; i < n; i++) a[i] = a[i] * (float)b[i] + (float)(c[i] >> 3) + (d[i] > 7 ? d[i] : 1.5f);
      }
      long double mix(long double x, unsigned long y, _Atomic int *z) { return x * __builtin_popcountl(y) + (*z += 0x12345678); }
      int pick(int (*f)(short), short x) { switch (x) { case 1: return f(9); case 2: return 0x7777; case 3: __builtin_trap(); case 5: return f(x) * 1000; } return 0; }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-O0",
        "-Oz",
        "-O3",
        "-O3 -march=haswell",
        "-O3 -march=icelake-server -mprefer-vector-width=512 -fcf-protection"
      })
  void x86InstructionsStartWhereLlvmsDisassemblerSays(String flags, @TempDir Path folder) {
    var box = new Sandbox(folder);
    box.write("loops.c", LOOPS);
    String listing =
        box.sh(
            "clang-22 "
                + flags
                + " -shared -fPIC loops.c -o loops && llvm-objdump-22 -d -j .text loops");

    var instructions =
        new Instructions(Binary.open(InputFile.open(box.path("loops")), List.of()), Monitor.NONE);

    assertThat(
            Pattern.compile("(?m)^ +(\\p{XDigit}+):((?: \\p{XDigit}{2})+) *\t.*")
                .matcher(listing.replaceAll(" *\tlock\n +\\p{XDigit}+:", ""))
                .results())
        .hasSizeGreaterThan(50)
        .allSatisfy(
            row ->
                assertThat(instructions.lengthAt(Long.parseLong(row.group(1), 16)))
                    .as(row.group())
                    .isEqualTo(row.group(2).length() / 3));
  }
}
