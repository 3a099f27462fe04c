package dev.hotlens.transform;

import static dev.hotlens.transform.MergeTest.records;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Raw version 11 and indexed version 14, held to what LLVM 23's own library reads and writes. */
class Llvm23Test {
  private Sandbox box;

  @BeforeEach
  void copyFixtures(@TempDir Path folder) {
    box = new Sandbox(folder).with("llvm-23");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ir.profraw",
        "ir.profdata",
        "coverage.profraw",
        "coverage.profdata",
        "mcdc.profraw",
        "mcdc.profdata",
        "one-byte.profraw",
        "one-byte.profdata",
        "gpu.profraw",
        "gpu.profdata",
        "bitmaps.profdata"
      })
  void recordsAreReadAndWrittenAgain(String file) {
    var expected = records(box.read("expected/" + file.replaceFirst("\\..*", ".proftext")));
    box.run("merge --llvm-version=23 ./profiles/" + file + " -o ./out");

    assertThat(records(box.run("merge --text ./profiles/" + file).out())).isEqualTo(expected);
    assertThat(box.bytes("out")[8]).isEqualTo((byte) 14);
    assertThat(records(box.run("merge --text ./out").out())).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"ir.profraw,13", "ir.profdata,13", "coverage.profraw,13", "coverage.profdata,13"})
  void version14IsWrittenOnlyWhenAsked(String file, byte version) {
    box.run("merge ./profiles/" + file + " -o ./out");

    assertThat(box.bytes("out")[8]).isEqualTo(version);
  }

  @ParameterizedTest
  @CsvSource({"gpu.profraw,true", "gpu.profdata,true", "ir.profraw,false", "ir.profdata,false"})
  void theUniformityOfGpuCodeIsSaidToBeLeftOut(String file, boolean told) {
    assertThat(box.run("merge ./profiles/" + file + " -o ./out").err().contains("GPU waves"))
        .isEqualTo(told);
  }

  @ParameterizedTest
  @CsvSource({
    "ir.profraw,12,a raw profile version 12",
    "ir.profdata,15,an indexed profile version 15"
  })
  void aNewerVersionIsRefusedByNumber(String file, byte version, String words) {
    byte[] bytes = box.bytes("profiles/" + file);
    bytes[8] = version;
    box.write("next", bytes);

    assertThat(box.failure("show ./next")).contains(words, "LLVM 14 to 23");
  }

  @Test
  void countsReachTheSource() {
    assertThat(
            box.run(
                    "annotate --root ./ --profile ./profiles/coverage.profraw --binary ./bin/coverage")
                .out())
        .containsPattern("100 .*int circle")
        .containsPattern("200 .*int square");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--llvm-version=23 "})
  void clang23TakesCountsAndCallTargets(String flag) {
    box.run("merge " + flag + "--weighted-input=3,./profiles/ir.profraw -o ./out");

    assertThat(box.sh("clang++-23 -O1 -Werror -fprofile-use=out -S -emit-llvm src/shapes.cpp -o -"))
        .contains("\"function_entry_count\", i64 900}")
        .as("the indirect call is promoted to one of square")
        .containsPattern("icmp eq ptr %\\S+, @_ZL6squarei");
  }
}
