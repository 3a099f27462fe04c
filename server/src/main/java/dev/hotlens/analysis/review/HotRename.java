package dev.hotlens.analysis.review;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.heat.Heat;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.LoadedProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A file with hot code that was renamed and not changed. An editor lists it; no gate fails for it.
 *
 * @param line its hottest line or, in a profile without lines, function
 */
public record HotRename(Diff.File file, int line, long rank) {
  public static List<HotRename> in(Diff diff, HotPaths review) {
    LoadedProfile profile = review.profile();
    Set<Diff.Skipped> skipped = Set.copyOf(review.skipped());
    List<HotRename> renames = new ArrayList<>();
    for (Diff.File file : diff.files()) {
      Document text = file.after();
      if (text == null || !skipped.contains(new Diff.Skipped(file.path(), Diff.Reason.RENAMED))) {
        continue;
      }
      Stream.of(file.path(), file.oldPath())
          .map(profile::file)
          .filter(Objects::nonNull)
          .findFirst()
          .flatMap(profiled -> hottestOf(file, new AnnotatedFile(profile, profiled.track(text))))
          .filter(rename -> profile.scale().heat(rename.rank) == Heat.HOT)
          .ifPresent(renames::add);
    }
    return renames;
  }

  private static Optional<HotRename> hottestOf(Diff.File file, AnnotatedFile counts) {
    AnnotatedLine line = counts.hottestLine(1, Integer.MAX_VALUE);
    return line != null
        ? Optional.of(new HotRename(file, line.number(), line.rank()))
        : counts.functions().stream()
            .max((a, b) -> Long.compareUnsigned(a.rank(), b.rank()))
            .map(function -> new HotRename(file, function.line(), function.rank()));
  }
}
