package dev.hotlens.fuzz;

import dev.hotlens.remarks.ReadRemarks;
import dev.hotlens.remarks.Remark;
import java.util.List;

/** LLVM's bitstream remarks. */
public final class RemarkBitstreamFuzzer {
  public static final List<String> SEEDS = List.of("remarks/build/*/*.bitstream");

  private RemarkBitstreamFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    Exercise.run(() -> ReadRemarks.of(bytes).forEach(Remark::readableMessage));
  }
}
