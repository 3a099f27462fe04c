package dev.hotlens.heat.loaders;

import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.ProfileLoader;
import dev.hotlens.heat.gcov.GcovLoader;
import dev.hotlens.heat.instr.InstrLoader;
import dev.hotlens.heat.perf.PerfLoader;
import dev.hotlens.heat.pprof.PprofLoader;
import dev.hotlens.heat.sample.SampleLoader;
import dev.hotlens.io.InputFile;
import dev.hotlens.profile.ProfileFormat;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the loader for a file. */
public final class ProfileLoaders {
  private static final List<ProfileLoader> ALL =
      List.of(
          new SampleLoader(),
          new InstrLoader(),
          new PerfLoader(),
          new PprofLoader(),
          new GcovLoader());

  /** A kind of profile, and the loader that reads it. */
  public record Recognised(ProfileKind kind, ProfileLoader loader) {
    // A record's own equals and hashCode are linked at run time, which each start would pay for.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Recognised that && kind == that.kind;
    }

    @Override
    public int hashCode() {
      return kind.ordinal();
    }
  }

  private ProfileLoaders() {}

  /** Throws for a file that is no profile. An empty file has no kind, and gives null. */
  public static @Nullable Recognised recognise(Path path) {
    InputFile file = InputFile.open(path);
    ProfileFormat format = ProfileFormat.of(file);
    for (ProfileLoader loader : ALL) {
      ProfileKind kind = loader.recognise(file, format);
      if (kind != null) {
        return new Recognised(kind, loader);
      }
    }
    if (format != ProfileFormat.EMPTY) {
      throw format.mismatch(file.name(), "a profile");
    }
    return null;
  }
}
