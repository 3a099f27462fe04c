package dev.hotlens.fuzz;

import dev.hotlens.remarks.ReadRemarks;
import dev.hotlens.remarks.Remark;
import java.util.List;

/** gcc's optimisation records. The plain seed lets mutations reach the JSON behind the checksum. */
public final class RemarkGccFuzzer {
  public static final List<String> SEEDS =
      List.of("remarks/build/gcc-12/*.gz", "remarks/expected/gcc-12-excerpt.json");

  private RemarkGccFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(() -> ReadRemarks.of(bytes).forEach(Remark::readableMessage));
  }
}
