package dev.hotlens.heat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RustCoverageTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLoopIsHotAndItsSetUpColdWhateverTheHash(boolean bit60, @TempDir Path folder) {
    var box = new Sandbox(folder);
    box.write(
        "m.rs",
        """
        fn busy(n: u64) -> u64 {
            let mut s = 1;
            for i in 0..n {
                s ^= i;
            }
            s
        }
        fn setup() -> u64 {
            1000000
        }
        fn main() { println!("{}", busy(setup())); }
        """);
    box.sh(
        "rustc -Cinstrument-coverage -Cprefer-dynamic -Crpath m.rs -o app && LLVM_PROFILE_FILE=r.profraw ./app");
    // The hash follows from the compiler's version, so the bit is set by hand, in both files.
    Matcher shown =
        Pattern.compile("busy\\w*\n# Func Hash:\n(\\d+)")
            .matcher(box.run("merge --text ./r.profraw").out());
    assertThat(shown.find()).isTrue();
    long hash = Long.parseUnsignedLong(shown.group(1));
    for (String file : List.of("app", "r.profraw")) {
      box.write(
          file,
          CorruptCounterTest.replaced(
              box.bytes(file), hash, bit60 ? hash | 1L << 60 : hash & ~(1L << 60)));
    }

    Annotated annotated = box.annotate("--profile r.profraw --binary app");

    assertThat(annotated.counts()).containsEntry("m.rs:4", "1000000");
    assertThat(annotated.lines("heat"))
        .containsEntry("m.rs:4", "hot")
        .containsEntry("m.rs:9", "cold");
  }
}
