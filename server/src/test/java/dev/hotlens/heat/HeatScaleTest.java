package dev.hotlens.heat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.SummaryBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeatScaleTest {
  private static HeatScale ofCounts(long... counts) {
    var builder = new SummaryBuilder();
    for (long count : counts) {
      builder.addCount(count);
    }
    Summary summary = builder.build();
    return scale(ProfileKind.SAMPLE, summary, summary.totalCount(), 1);
  }

  private static HeatScale scale(ProfileKind kind, Summary summary, long total, double percent) {
    Measure measure = summary == null ? Measure.ofStacks(total, null) : Measure.ofCounters(false);
    var info = new ProfileInfo(kind, measure, summary, total, List.of(), List.of());
    return new HeatScale(info, Summary.DEFAULT_HOT_CUTOFF, Summary.DEFAULT_COLD_CUTOFF, percent);
  }

  @Test
  void bothThresholdsAreInclusiveAndCountsUnsigned() {
    HeatScale scale = ofCounts(700_000, 290_000, 9_000, 999, 1);

    assertThat(scale.heat(Unsigned.MAX)).isEqualTo(Heat.HOT);
    assertThat(scale.heat(290_000)).isEqualTo(Heat.HOT);
    assertThat(scale.heat(289_999)).isEqualTo(Heat.WARM);
    assertThat(scale.heat(1_000)).isEqualTo(Heat.WARM);
    assertThat(scale.heat(999)).isEqualTo(Heat.COLD);
  }

  @Test
  void theGradeIsTheSmallestCutoffThatHoldsTheCount() {
    HeatScale scale = ofCounts(700_000, 290_000, 9_000, 999, 1);

    assertThat(scale.topPercent(700_000)).hasValue(1);
    assertThat(scale.topPercent(290_000)).hasValue(80);
    assertThat(scale.topPercent(9_000)).hasValue(99.9);
    assertThat(scale.topPercent(1)).isEmpty();
  }

  @Test
  void noDataIsUnknownAndAnEmptyProfileMakesNothingHot() {
    assertThat(ofCounts(5).heat(Evidence.NONE, 0)).isEqualTo(Heat.UNKNOWN);
    assertThat(ofCounts(5).heat(Evidence.PRESUMED_COLD, 0)).isEqualTo(Heat.COLD);
    assertThat(ofCounts(0, 0).heat(0)).isEqualTo(Heat.UNKNOWN);
  }

  @Test
  void aRecordingGoesByItsShareAndHasNothingCold() {
    HeatScale scale = scale(ProfileKind.PERF, null, 100, 7);

    assertThat(scale.heat(7)).isEqualTo(Heat.HOT);
    assertThat(scale.heat(6)).isEqualTo(Heat.WARM);
    assertThat(scale.heat(0)).isEqualTo(Heat.WARM);
  }
}
