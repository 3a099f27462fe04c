package dev.hotlens.analysis.compare;

import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.Measure;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.runs.KeptRun;
import dev.hotlens.workspace.runs.Repeat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One profile of a comparison. It turns weights, one for each repeat, into an {@link Amount}. */
final class Side {
  private final LoadedProfile profile;
  private final Basis basis;
  private final List<Repeat> repeats;
  private final List<HeatSource> sources = new ArrayList<>();

  Side(LoadedProfile profile, Basis basis) {
    this.profile = profile;
    this.basis = basis;
    repeats = basis.isByShare() ? List.of() : profile.repeats();
    sources.add(profile.source());
    repeats.forEach(repeat -> sources.add(repeat.source()));
  }

  LoadedProfile profile() {
    return profile;
  }

  /** The shown profile, then the other repeats of its run. */
  List<HeatSource> sources() {
    return sources;
  }

  /** A weight in one file, for each repeat. All are 0 if the profile does not know the file. */
  double[] weights(@Nullable ProfiledFile file, ToLongFunction<FileHeat> weight) {
    double[] weights = none();
    for (int i = 0; file != null && i < weights.length; i++) {
      FileHeat heat = i == 0 ? file.heat() : repeats.get(i - 1).heatOf(file);
      weights[i] = Unsigned.toDouble(weight.applyAsLong(heat));
    }
    return weights;
  }

  double[] none() {
    return new double[sources.size()];
  }

  double[] whole() {
    return sources().stream()
        .mapToDouble(source -> Unsigned.toDouble(source.info().total()))
        .toArray();
  }

  /** What one count of the shown profile is, in the basis's unit. */
  double perCount() {
    return perCount(profile.info());
  }

  Amount amountOf(double[] weights) {

    double[] values = new double[weights.length];
    double variance = 0;
    for (int i = 0; i < weights.length; i++) {
      ProfileInfo info = sources.get(i).info();
      double perCount = perCount(info);
      values[i] = weights[i] * perCount;
      if (Double.isFinite(info.measure().observations()) && info.total() != 0) {
        // The number of samples is no matter of chance; only which code each one hits is.
        double elsewhere = Math.max(0, 1 - weights[i] / Unsigned.toDouble(info.total()));
        variance += weights[i] * elsewhere * perCount * perCount;
      }
    }
    return Amount.of(values, Math.sqrt(variance) / weights.length);
  }

  private double perCount(ProfileInfo info) {
    if (basis.isByShare()) {
      return info.total() == 0 ? 0 : 1 / Unsigned.toDouble(info.total());
    }
    Measure.Worth worth = info.measure().worth();
    return worth == null ? 1 : worth.perCount();
  }

  @Nullable KeptRun run() {
    return profile.spec().run();
  }
}
