package dev.hotlens.heat.pprof;

import dev.hotlens.heat.BinarySupply;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.ProfileLoader;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.ProfileFormat;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads pprof profiles. They name their own lines, so no binary is looked for. */
public final class PprofLoader implements ProfileLoader {
  @Override
  public @Nullable ProfileKind recognise(InputFile file, ProfileFormat format) {
    return format.family() == ProfileFormat.Family.PPROF ? ProfileKind.PPROF : null;
  }

  @Override
  public HeatSource load(
      List<Path> paths, BinarySupply binaries, HeatOptions options, Monitor monitor) {
    return new PprofHeat(
        paths.stream().map(InputFile::open).toList(), options.selection(), monitor);
  }
}
