package dev.hotlens.profile.perf;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Notice;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that held code while the recording was made.
 *
 * @param path as recorded, or a name in brackets such as {@code [vdso]}
 * @param buildId in lower-case hex, if recorded
 * @param anchor what a {@link Location}'s offset counts from: null for the start of the file, a
 *     symbol for the kernel, and empty for address 0, if the recording does not tell where it was
 */
public record MappedFile(String path, @Nullable String buildId, @Nullable String anchor) {
  static final String KERNEL = "[kernel.kallsyms]";

  private static final int BUILD_ID_DIGITS = 40;

  public boolean isKernel() {
    return path.equals(KERNEL);
  }

  /** The code that the kernel maps into each process, for clock_gettime and the like. */
  public boolean isVdso() {
    return path.equals("[vdso]");
  }

  /** Whether an executable or library can stand for it; not so for JIT code or a kernel module. */
  public boolean isBinary() {
    String name = baseName();
    return isKernel() || (path.startsWith("/") && !name.endsWith(".ko") && !name.contains(".ko."));
  }

  /** Part of the operating system, so the user has no source for it as a rule. */
  public boolean isSystem() {
    return !isBinary() || isKernel() || path.startsWith("/usr/lib") || path.startsWith("/lib");
  }

  /** False if the offsets are run-time addresses, as in text without mapping events. */
  public boolean isPlaced() {
    return anchor == null || !anchor.isEmpty();
  }

  public String baseName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Whether a file of this name may be the one that was mapped. */
  public boolean isNamedLike(Path file) {
    String name = String.valueOf(file.getFileName());
    return isKernel() ? name.startsWith("vmlinux") : name.equals(baseName());
  }

  /** perf keeps at most 20 bytes of an id, and before 5.10 pads a shorter one with zeros. */
  public boolean hasBuildId(@Nullable String hex) {
    return buildId != null && hex != null && padded(buildId).equals(padded(hex));
  }

  /** Where the file may be: at its recorded path, or beside the recording. */
  public List<Path> likelyPlaces(Path recording) {
    if (isKernel()) {
      return List.of(recording.resolveSibling("vmlinux"));
    }
    try {
      return List.of(Path.of(path), recording.resolveSibling(baseName()));
    } catch (InvalidPathException e) {
      return List.of();
    }
  }

  /** Where perf's build-id cache may hold it, or its debug info. */
  public List<Path> cachedPlaces(Environment environment) {
    Path entry = cacheEntry(environment);
    // Before Linux 4.8 the entry was the file itself.
    return entry == null
        ? List.of()
        : List.of(entry.resolve(isVdso() ? "vdso" : "elf"), entry.resolve("debug"), entry);
  }

  /** Its folder in perf's build-id cache, which may not exist; null without a build id. */
  public @Nullable Path cacheEntry(Environment environment) {
    if (buildId == null) {
      return null;
    }
    Path cache =
        environment.folder("PERF_BUILDID_DIR").orElse(environment.home().resolve(".debug"));
    return cache
        .resolve(".build-id")
        .resolve(buildId.substring(0, 2))
        .resolve(buildId.substring(2));
  }

  public BadInputException rebuilt(Path binary, @Nullable String itsId, Path recording) {
    return new BadInputException(
        binary.toString(),
        "it has %s, but %s was recorded from %s with build id %s"
            .formatted(describe(itsId), recording, baseName(), buildId),
        "Name the build that was recorded, or record this one");
  }

  public BadInputException missing(Path recording) {
    return new BadInputException(
        Notice.error("perf.binaryMissing")
            .with("file", recording)
            .with("mapped", path)
            .with("name", baseName()));
  }

  public BadInputException unplaced(Path recording) {
    return new BadInputException(
        recording.toString(),
        "it does not say where " + path + " was loaded",
        "Add --show-mmap-events to perf script, or name the perf.data itself");
  }

  /** For a binary that was taken by its name alone. */
  public Notice unverified(InputFile binary, InputFile recording) {
    Notice doubt =
        binary.modified().compareTo(recording.modified()) > 0
            ? Notice.warning("perf.maybeRebuilt")
            : Notice.info("perf.assumedBuild");
    return doubt
        .with("recording", recording.name())
        .with("mapped", baseName())
        .with("binary", binary.name());
  }

  static String describe(@Nullable String buildId) {
    return buildId == null ? "no build id" : "build id " + buildId;
  }

  private static String padded(String hex) {
    return (hex + "0".repeat(BUILD_ID_DIGITS)).substring(0, BUILD_ID_DIGITS);
  }
}
