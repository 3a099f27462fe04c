package dev.hotlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A compiler's -o names the program, so it is easily given to these commands too. */
class SparedBinariesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "merge ./profiles/production.afdo -o ./bin/logstats",
        "record -o ./bin/logstats -- true"
      })
  void noProfileTakesTheProgramsPlace(String command) {
    var box = new Sandbox(folder).with("demo");
    byte[] program = box.bytes("bin/logstats");

    assertThat(box.failure(command)).contains("is a program or a library");
    assertThat(box.bytes("bin/logstats")).isEqualTo(program);
  }
}
