package dev.hotlens.analysis.review;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Finds where a change would pass only because the profile could not be placed on its code. */
record ProfileGaps(Path root, LoadedProfile profile) {
  List<Gap> inFile(Path path, @Nullable ProfiledFile file, List<Change> changes) {

    if (file == null) {
      return profile.ambiguities().stream()
          .filter(each -> each.answers().stream().anyMatch(answer -> answer.file().equals(path)))
          .map(each -> new Gap(path, each.notice(root)))
          .toList();
    }
    boolean unplaced =
        file.isTextLost()
            && hasHotCode(file)
            && changes.stream().anyMatch(ProfileGaps::restsOnLostText);
    return unplaced
        ? List.of(
            new Gap(
                path, Notice.error("review.textLost").with("file", LocalFiles.nameOf(root, path))))
        : List.of();
  }

  private static boolean restsOnLostText(Change change) {
    Change.Function function = change.focus().function();
    return change.is(Heat.UNKNOWN)
        || change.heat().is(CodeHeat.Mark.STALE)
        || (function != null && function.heat().is(CodeHeat.Mark.STALE));
  }

  List<Gap> overall(List<Change> changes, Monitor monitor) {
    boolean fits =
        changes.isEmpty()
            || changes.stream()
                .anyMatch(change -> change.heat().rank() != 0 && change.heat().isKnown())
            || profile.allFiles(monitor).stream()
                .anyMatch(file -> isNear(file.path()) && hasCounts(file));
    return fits
        ? List.of()
        : List.of(new Gap(root, Notice.error("review.profileFitsNothing").with("root", root)));
  }

  /** The root may be one folder of a checkout, but the system's headers are no part of that. */
  private boolean isNear(Path file) {
    Path top = root;
    while (top != null && !Files.exists(top.resolve(".git"))) {
      top = top.getParent();
    }
    return file.startsWith(requireNonNullElse(top, root));
  }

  private boolean hasHotCode(ProfiledFile file) {
    return ranks(file, profile.scale()).anyMatch(rank -> profile.scale().heat(rank) == Heat.HOT);
  }

  private boolean hasCounts(ProfiledFile file) {
    return ranks(file, profile.scale())
        .anyMatch(rank -> rank != 0 && profile.scale().heat(rank) != Heat.UNKNOWN);
  }

  /** Of its lines and functions. */
  static LongStream ranks(ProfiledFile file, HeatScale scale) {
    LineCounts lines = file.heat().lines();
    return LongStream.concat(
        IntStream.range(0, lines.size()).mapToLong(index -> scale.rank(lines, index)),
        file.heat().declarations().stream().mapToLong(scale::rank));
  }
}
