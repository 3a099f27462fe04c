package dev.hotlens.fuzz;

import dev.hotlens.remarks.ReadRemarks;
import dev.hotlens.remarks.Remark;
import java.util.List;

/** The YAML of clang and rustc. */
public final class RemarkYamlFuzzer {
  public static final List<String> SEEDS = List.of("remarks/build/{clang-*,thin-lto}/*.yaml");

  private RemarkYamlFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(() -> ReadRemarks.of(bytes).forEach(Remark::readableMessage));
  }
}
