package dev.hotlens.profile.instr;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.io.Monitor;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeIndexedTest {
  private static String functions(int from, int to, int count) {
    return IntStream.range(from, to)
        .mapToObj(i -> "function" + i + "\n7\n8\n" + (count + "\n").repeat(8) + "\n")
        .collect(joining());
  }

  @Test
  void filesThatAreReadOnSeveralThreadsAddUpLikeAnyOthers(@TempDir Path folder) {
    var box = new Sandbox(folder);
    box.write("a", functions(0, 40_000, 1));
    box.write("b", functions(10_000, 50_000, 10) + "function5\n7\n1\n9\n");
    box.run("merge ./a -o ./a");
    box.run("merge ./b -o ./b");

    Tools.Result merged = box.run("merge ./a --weighted-input=3,./b -o ./sum");

    assertThat(merged.err()).contains("40001 records", "function5", "number of counters");
    List<InstrRecord> records =
        InstrProfile.read(List.of(box.path("sum")), Correlator.NONE, Monitor.NONE).records();
    assertThat(records)
        .hasSize(50_000)
        .allMatch(
            record -> {
              int number = Integer.parseInt(record.name().substring("function".length()));
              return LongStream.of(record.counters())
                  .allMatch(
                      count -> count == (number < 40_000 ? 1 : 0) + (number >= 10_000 ? 30 : 0));
            });
  }
}
