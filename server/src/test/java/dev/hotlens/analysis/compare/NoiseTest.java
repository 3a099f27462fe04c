package dev.hotlens.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoiseTest {
  private static boolean differ(double[] before, double[] after) {
    Amount was = Amount.of(before, 0);
    Amount is = Amount.of(after, 0);
    return Math.abs(is.value() - was.value()) >= Noise.between(was, is);
  }

  @Test
  void singleRunsDifferFromTenPercent() {
    assertThat(differ(new double[] {100}, new double[] {91})).isFalse();
    assertThat(differ(new double[] {100}, new double[] {89})).isTrue();
  }

  @Test
  void repeatsAreJudgedByTheirSpread() {
    assertThat(differ(new double[] {100, 101, 99}, new double[] {95, 96, 94})).isTrue();
    assertThat(differ(new double[] {100, 130, 70}, new double[] {80, 110, 50})).isFalse();
    assertThat(differ(new double[] {100, 130, 70}, new double[] {80})).isFalse();
    assertThat(differ(new double[] {18, 22}, new double[] {42, 48})).isTrue();
  }

  @Test
  void repeatsOfOneProgramDifferOnceInAHundred() {
    var random = new Random(1);
    for (int repeats : new int[] {3, 5, 20}) {
      Supplier<double[]> run =
          () ->
              DoubleStream.generate(() -> 100 + 10 * random.nextGaussian())
                  .limit(repeats)
                  .toArray();
      assertThat(IntStream.range(0, 5000).filter(trial -> differ(run.get(), run.get())).count())
          .isBetween(25L, 80L);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "cycles:Pu,cycles,false",
    "cpu_atom/cycles/u,cycles,false",
    "'cpu/cache-misses,period=1000/',cache-misses,true",
    "cpu-cycles:pp,cycles,true",
    "sched:sched_switch,sched:sched_switch,true"
  })
  void anEventIsKnownUnderItsOtherSpellings(String name, String counts, boolean inKernel) {
    assertThat(EventName.of(name)).isEqualTo(new EventName(counts, true, inKernel));
  }
}
