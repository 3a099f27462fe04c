package dev.hotlens.transform.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Unsymbolized profiles as users keep, join and damage them. */
class UnsymbolizedTest {
  private static final String READ =
      "generate --binary ./bin/lines --up ./counts --format=text -o -";

  private Sandbox box;
  private String counts;

  @BeforeEach
  void count(@TempDir Path folder) {
    box = new Sandbox(folder).with("contexts");
    counts =
        box.run("generate --binary ./bin/lines --ps ./traces/lines.trace --skip-symbolization -o -")
            .out();
    box.write("counts", counts);
  }

  @Test
  void lineEndsAByteOrderMarkAndBlankLinesChangeNothing() {
    String expected = box.run(READ).out();
    box.write("counts", "\uFEFF" + counts.replace("\n", "\r\n\r\n"));

    assertThat(box.run(READ).out()).contains("finish:").isEqualTo(expected);
  }

  @Test
  void joinedFilesAddUp() {
    box.write("once", box.run(READ + " --ignore-stack-samples").out());
    box.write("counts", counts + counts);

    assertThat(box.run(READ + " --ignore-stack-samples").out())
        .isEqualTo(box.sh("llvm-profdata-22 merge --sample --text once once -o -"));
  }

  @Test
  void addressesFromAnotherBaseOrBinaryAreReported() {
    assertThat(box.failure(READ + " --use-offset=0")).contains("no run of code", "--use-offset");
    assertThat(box.failure(READ.replace("lines", "probes")))
        .contains("the address of a call was expected");

    box.write("counts", counts + "[main]\n1\n9000-9004:5\n0\n");
    assertThat(box.run(READ).err()).containsPattern("1 of the \\d+ runs .* do not fit");
  }

  @ParameterizedTest
  @CsvSource({
    "'1|e0-e4|0', 2, 'a run, FIRST-LAST:COUNT was'",
    "'0|2|e4->60:1', 3, 'a branch, SOURCE->TARGET:COUNT was'",
    "'[main @ sum]|0|0', 1, 'a caller, NAME:OFFSET was'",
    "'[main:70000 @ sum]|0|0', 1, too large",
    "'[main]|0|0|0|0', 4, a context in brackets"
  })
  void damageIsLocated(String lines, int line, String problem) {
    box.write("counts", lines.replace('|', '\n') + "\n");

    assertThat(box.failure(READ)).contains(problem).containsPattern("(:|line )" + line + "\\b");
  }
}
