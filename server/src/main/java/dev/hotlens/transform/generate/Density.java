package dev.hotlens.transform.generate;

import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.StoredRecord;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Tells whether a profile has samples enough. A function's density is its mean count for a
 * location.
 *
 * @param wanted the density below which more samples are advised
 * @param cutoff the millionths of all counts that the densest functions must make up
 * @param shown say the density even if it is enough
 */
public record Density(double wanted, int cutoff, boolean shown) {
  public static final Density DEFAULT = new Density(50, Summary.DEFAULT_HOT_CUTOFF, false);

  private record Function(double counts, double density) {}

  List<Notice> judge(SampleProfile profile) {
    double density = of(profile);
    List<Notice> notices = new ArrayList<>();
    if (shown) {
      notices.add(
          Notice.info("generate.density")
              .with("density", rounded(density, 1))
              .with("percent", rounded(100.0 * cutoff / Summary.SCALE, 2)));
    }
    if (density > 0 && density < wanted) {
      notices.add(
          Notice.info("generate.tooFewSamples").with("factor", rounded(wanted / density, 1)));
    }
    return notices;
  }

  /** That of the last function that the cutoff takes; 0 if it takes none. */
  private double of(SampleProfile profile) {
    List<Function> functions = new ArrayList<>();
    for (StoredRecord stored : profile.records()) {
      SampleRecord record = stored.decode();
      double counts = Unsigned.toDouble(record.countSum());
      if (counts > 0) {
        functions.add(new Function(counts, counts / locationsOf(record)));
      }
    }
    functions.sort(Comparator.comparingDouble(Function::density).reversed());
    double left = functions.stream().mapToDouble(Function::counts).sum() * cutoff / Summary.SCALE;
    double density = 0;
    for (int i = 0; i < functions.size() && left > 0; i++) {
      left -= functions.get(i).counts;
      density = functions.get(i).density;
    }
    return density;
  }

  private static long locationsOf(SampleRecord record) {
    long locations = record.bodySize();
    for (int i = 0; i < record.inlineeCount(); i++) {
      locations += locationsOf(record.inlinee(i));
    }
    return locations;
  }

  private static String rounded(double value, int places) {
    return new BigDecimal(value).setScale(places, RoundingMode.HALF_EVEN).toPlainString();
  }
}
