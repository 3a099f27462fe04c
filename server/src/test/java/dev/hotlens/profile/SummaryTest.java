package dev.hotlens.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.fixtures.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SummaryTest {
  private static final Pattern LLVM_ENTRY =
      Pattern.compile("(\\d+) blocks .*with count >= (\\d+) account for ([\\d.]+)");

  @Test
  void aThresholdIsTheFirstEntryAtOrAboveTheCutoff() {
    var builder = new SummaryBuilder();
    for (long count : new long[] {700_000, 290_000, 9_000, 999, 1}) {
      builder.addCount(count);
    }
    Summary summary = builder.build();

    assertThat(summary.threshold(700_000)).isEqualTo(700_000);
    assertThat(summary.threshold(700_001)).isEqualTo(290_000);
    assertThat(summary.hotThreshold()).isEqualTo(290_000);
    assertThat(summary.threshold(999_000)).isEqualTo(9_000);
    assertThat(summary.coldThreshold()).isEqualTo(999);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 14, 40, 56})
  void equalsLlvmsOnRandomCountsOfSoManyBits(int bits, @TempDir Path folder) throws IOException {
    var random = new Random(bits);
    var builder = new SummaryBuilder();
    var text = new StringBuilder("f:1:1\n");
    for (int offset = 1; offset <= 200; offset++) {
      long count = random.nextLong(1L << random.nextInt(1, bits + 1));
      builder.addCount(count);
      text.append(" " + offset + ": " + count + "\n");
    }
    Files.writeString(folder.resolve("p"), text);

    String shown =
        Tools.run(folder, "llvm-profdata-22", "show", "--sample", "--detailed-summary", "p");

    List<Summary.Entry> llvm =
        LLVM_ENTRY
            .matcher(shown)
            .results()
            .map(
                row ->
                    new Summary.Entry(
                        (int) Math.round(Double.parseDouble(row.group(3)) * 10_000),
                        Long.parseLong(row.group(2)),
                        Long.parseLong(row.group(1))))
            .toList();
    assertThat(builder.build().entries()).isEqualTo(llvm);
  }
}
