package dev.hotlens.binary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.LineRow;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineRowsTest {
  @ParameterizedTest
  @ValueSource(strings = {"gcc", "clang-22"})
  void rowsHaveTheColumnsThatDwarfdumpPrints(String compiler, @TempDir Path folder) {
    var box = new Sandbox(folder);
    box.write("a.c", "int twice(int n) {\n    int sum = n + n;\n\treturn sum;\n}\n");
    box.sh(compiler + " -g -shared a.c -o a.so");
    List<LineRow> expected =
        box.sh("llvm-dwarfdump-22 --debug-line a.so")
            .lines()
            .filter(row -> row.startsWith("0x"))
            .map(row -> row.split(" +", -1))
            .map(row -> new LineRow(Integer.parseInt(row[1]), Integer.parseInt(row[2])))
            .distinct()
            .toList();
    DebugInfo debug = Binary.open(InputFile.open(box.path("a.so")), List.of()).debugInfo();
    Definition twice = debug.index(Monitor.NONE).named("twice").get(0);
    assertThat(debug.rowsOf(twice)).isNotEmpty().isEqualTo(expected);
  }
}
