package dev.hotlens.analysis.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RustReviewTest {
  private static ProfiledProgram program;

  @BeforeAll
  static void train(@TempDir Path folder) {
    var box = new Sandbox(folder);
    box.write(
        "limits.rs",
        "pub const BASE: u64 = 7;\npub const MODULUS: u64 = BASE * 3;\npub const NAME: &str = \"app\";\n");
    box.write(
        "main.rs",
        """
        mod limits;
        #[derive(Clone)]
        struct State {
            sum: u64,
        }
        fn step(state: &mut State, n: u64) -> Option<()> {
            match n {
                1_000_000 => {
                    state.sum = 0;
                }
                _ => state.sum += n % limits::MODULUS,
            }
            let even = (n % 1000 == 0).then_some(n)?;
            state.sum += even;
            Some(())
        }
        fn main() {
            let mut state = State { sum: limits::NAME.len() as u64 };
            let all: Vec<u64> = (0..100_000).map(|n| n + 0).collect();
            for n in all {
                step(&mut state, n);
            }
        }
        #[cfg(test)]
        mod tests {
            const MODULUS: u64 = 2;
        }
        """);
    box.sh(
        "rustc -A warnings -g -C instrument-coverage main.rs -o app && LLVM_PROFILE_FILE=run.profraw ./app");
    program = ProfiledProgram.load(box, "run.profraw", "app");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "::",
      textBlock =
          """
      -> Option<()> {    :: ~100000
      state.sum = 0;     :: ~0
      then_some(n)?;     :: ~100
      .collect();        :: ~1
      for n in all {     :: ~100000
      """)
  void aNewStatementRunsAsOftenAsItsPlaceIsReached(String above, String expected) {
    assertThat(program.addBelow("main.rs", above, "audit();")).endsWith(expected);
  }

  @Test
  void aConstantReachesItsUsesThroughOthers() {
    assertThat(program.review("limits.rs", "= 7", "= 9")).isEqualTo("hot 100000 via BASE");
    assertThat(program.review("limits.rs", "\"app\"", "\"tool\"")).doesNotContain("hot");
    assertThat(program.review("main.rs", "u64 = 2", "u64 = 3")).doesNotContain("hot");
  }

  @Test
  void aFieldIsAsHotAsItsUsesAndADeriveIsNoCode() {
    assertThat(program.review("main.rs", "sum: u64,", "sum: u128,"))
        .isEqualTo("hot 100000 via State");
    assertThat(program.review("main.rs", "(Clone)", "(Clone, Debug)")).isEmpty();
  }

  @Test
  void aMatchRunsAtLeastAsOftenAsItsArms() {
    assertThat(program.review("main.rs", "match n {", "match n + 1 {")).matches("hot ~?100000");
  }
}
