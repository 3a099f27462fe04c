package dev.hotlens.heat.gcov;

import dev.hotlens.heat.BinarySupply;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.ProfileLoader;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileChangedException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.gcov.GcovFiles;
import dev.hotlens.profile.gcov.GcovUnit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads .gcda files, each with the .gcno beside it. They need no binary. */
public final class GcovLoader implements ProfileLoader {
  private static final int LISTED_PROBLEMS = 5;

  @Override
  public @Nullable ProfileKind recognise(InputFile file, ProfileFormat format) {
    return format.family() == ProfileFormat.Family.GCOV ? ProfileKind.GCOV : null;
  }

  /** A unit that cannot be read is left out with a warning, unless none can be. */
  @Override
  public HeatSource load(
      List<Path> paths, BinarySupply binaries, HeatOptions options, Monitor monitor) {
    List<Path> notes = paths.stream().map(GcovFiles::notesOf).toList();
    binaries.watchFiles(notes);
    @Nullable GcovUnit[] units = new GcovUnit[paths.size()];
    @Nullable BadInputException[] problems = new BadInputException[paths.size()];
    Parallel.forEach(
        units.length,
        monitor,
        () ->
            i -> {
              try {
                units[i] = GcovUnit.read(paths.get(i), monitor);
              } catch (FileChangedException e) {
                throw e;
              } catch (BadInputException e) {
                problems[i] = e;
              }
            });
    List<GcovUnit> read = Stream.of(units).filter(Objects::nonNull).toList();
    List<BadInputException> failed = Stream.of(problems).filter(Objects::nonNull).toList();
    if (read.isEmpty()) {
      throw failed.get(0);
    }
    List<Notice> notices = new ArrayList<>();
    failed.stream().limit(LISTED_PROBLEMS).forEach(e -> notices.add(e.notice().asWarning()));
    if (failed.size() > LISTED_PROBLEMS) {
      notices.add(
          Notice.warning("gcov.moreLeftOut").with("count", failed.size() - LISTED_PROBLEMS));
    }
    return new GcovHeat(read, notes, notices);
  }
}
