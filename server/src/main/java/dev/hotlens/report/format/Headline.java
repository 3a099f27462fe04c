package dev.hotlens.report.format;

import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.Measure;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A loaded profile in a few words. */
public final class Headline {
  private Headline() {}

  /** "a.afdo", or "a.profraw and 2 more". */
  public static String files(List<Path> files) {
    String first = files.isEmpty() ? "" : nameOf(files.get(0));
    return files.size() > 1 ? first + " and " + (files.size() - 1) + " more" : first;
  }

  /** "sample profile of app · 1.2M samples" */
  public static String description(LoadedProfile profile) {
    String of = profile.programs().isEmpty() ? "" : " of " + files(profile.programs());
    String amount = Grades.amount(profile.scale(), profile.info().total());
    return profile.kind().title() + of + " · " + amount;
  }

  /** "hot from 281, cold up to 1" */
  public static String thresholds(HeatScale scale) {
    String hot = "hot from " + Numbers.exact(scale.hotThreshold());
    return scale.measure().hasTotals()
        ? hot + " of " + Numbers.counted(scale.info().total(), scale.measure().unit().id())
        : hot + ", cold up to " + Numbers.exact(scale.coldThreshold());
  }

  /** "perf.data: perf recording of app · 1.2K samples · 1.21 s of CPU time" */
  public static String withWorth(LoadedProfile profile) {
    return files(profile.paths()) + ": " + description(profile) + worth(profile);
  }

  /** What all the samples stand for, after a separator; empty if that is unknown. */
  public static String worth(LoadedProfile profile) {
    Measure.Worth worth = profile.measure().worth();
    if (worth == null) {
      return "";
    }
    double events = worth.perCount() * Unsigned.toDouble(profile.info().total());
    return " · "
        + (worth.isTime()
            ? String.format(Locale.ROOT, "%.2f s of CPU time", events)
            : Numbers.compact(Math.round(events)) + " " + worth.event());
  }

  public static String whole(LoadedProfile profile) {
    return files(profile.paths())
        + ": "
        + description(profile)
        + " · "
        + profile.measure().accuracy().id()
        + " · "
        + thresholds(profile.scale());
  }

  /** With --threads, perf writes a folder around a file that is always called "data". */
  private static String nameOf(Path file) {
    int parts = file.getNameCount();
    return file.endsWith("data") && parts > 1
        ? file.subpath(parts - 2, parts).toString()
        : String.valueOf(file.getFileName());
  }
}
