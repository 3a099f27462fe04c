package dev.hotlens.cli;

import dev.hotlens.transform.generate.GccTarget;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag of {@code generate --format gcov}. */
final class GccFlags {
  @Option(
      names = "--gcc-version",
      paramLabel = "N",
      description = "For --format=gcov: the major release of the gcc that will read the profile.")
  @Nullable String version;

  /** Null unless the profile is for gcc. */
  @Nullable GccTarget target(boolean isGcov) {
    if (isGcov != (version != null)) {
      throw new UsageException(
          "--format=gcov and --gcc-version go together, since each gcc reads its own form; `gcc -dumpversion` tells the number");
    }
    if (version == null) {
      return null;
    }
    int release =
        version.matches("\\d{1,3}(\\.\\d+)*")
            ? Integer.parseInt(version.replaceFirst("\\..*", ""))
            : 0;
    if (release < GccTarget.OLDEST || release > GccTarget.NEWEST) {
      throw new UsageException(
          "Hotlens writes for gcc %d to %d, not for %s"
              .formatted(GccTarget.OLDEST, GccTarget.NEWEST, version));
    }
    return new GccTarget(release);
  }
}
