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
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One profile of a comparison. It turns weights, one for each repeat, into an {@link Amount}. */
record Side(LoadedProfile profile, Basis basis) {
  /** The shown profile, then the other repeats of its run. */
  List<HeatSource> sources() {
    return Stream.concat(Stream.of(profile.source()), repeats().stream().map(Repeat::source))
        .toList();
  }

  /** A weight in one file, for each repeat. All are 0 if the profile does not know the file. */
  double[] weights(@Nullable ProfiledFile file, ToLongFunction<FileHeat> weight) {
    if (file == null) {
      return none();
    }
    return Stream.concat(Stream.of(file.heat()), repeats().stream().map(each -> each.heatOf(file)))
        .mapToDouble(heat -> Unsigned.toDouble(weight.applyAsLong(heat)))
        .toArray();
  }

  double[] none() {
    return new double[1 + repeats().size()];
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
    List<HeatSource> sources = sources();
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

  private List<Repeat> repeats() {
    return basis.isByShare() ? List.of() : profile.repeats();
  }

  @Nullable KeptRun run() {
    return profile.spec().run();
  }
}
