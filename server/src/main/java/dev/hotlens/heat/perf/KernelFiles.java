package dev.hotlens.heat.perf;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.object.KernelSymbols;
import dev.hotlens.io.Environment;
import dev.hotlens.io.InputFile;
import dev.hotlens.profile.perf.MappedFile;
import dev.hotlens.profile.perf.Recording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Finds what describes the code of a recording's kernel without a vmlinux: its list of symbols and
 * its vDSO. They come from perf's copies, or from the running kernel if it is the same one.
 */
final class KernelFiles {
  /** A kernel's symbols, with where they say that the recording's anchor symbol was. */
  private record Listing(KernelSymbols symbols, long anchor, boolean sameLayout) {}

  private final Environment environment;
  private final Map<Recording, Optional<Listing>> listings = new HashMap<>();

  KernelFiles(Environment environment) {
    this.environment = environment;
  }

  Optional<Binary> vdso(MappedFile file, Recording recording) {
    Stream<InputFile> copies =
        file.cachedPlaces(environment).stream().filter(Files::isRegularFile).map(InputFile::open);
    return Stream.concat(copies, RunningKernel.vdso().stream())
        .map(copy -> Binary.open(copy, List.of()))
        .filter(
            vdso ->
                file.buildId() == null
                    ? hasRunningRelease(recording)
                    : file.hasBuildId(vdso.buildId()))
        .findFirst();
  }

  /** Gives the kernel or one of its modules its symbols, and leaves any other file as it is. */
  void addSymbols(MappedBinary mapped, Recording recording) {
    Long base = recording.system().kernelBases().get(mapped.file.path());
    if (base == null) {
      return;
    }
    listings
        .computeIfAbsent(recording, this::findListing)
        // The kernel moves as a whole at each boot, but its modules each go their own way.
        .filter(listing -> mapped.file.isKernel() || listing.sameLayout)
        .ifPresent(
            listing -> {
              long start = mapped.file.isKernel() ? listing.anchor : base;
              mapped.addresses = offset -> OptionalLong.of(start + offset);
              mapped.symbols = listing.symbols::functionAt;
            });
  }

  private Optional<Listing> findListing(Recording recording) {
    MappedFile kernel =
        recording.files().stream().filter(MappedFile::isKernel).findFirst().orElse(null);
    if (kernel == null || !kernel.isPlaced()) {
      return Optional.empty();
    }
    Optional<Listing> own =
        read(recording.file().path().resolveSibling("kcore_dir/kallsyms"), kernel, recording);
    Path cached = kernel.cacheEntry(environment);
    return own.or(() -> running(kernel, recording))
        .or(
            () ->
                cached == null
                    ? Optional.empty()
                    : read(cached.resolve("kallsyms"), kernel, recording));
  }

  private static Optional<Listing> running(MappedFile kernel, Recording recording) {
    if (kernel.buildId() != null) {
      return kernel.hasBuildId(RunningKernel.buildId())
          ? read(RunningKernel.SYMBOLS, kernel, recording)
          : Optional.empty();
    }
    return hasRunningRelease(recording)
        ? read(RunningKernel.SYMBOLS, kernel, recording).filter(Listing::sameLayout)
        : Optional.empty();
  }

  private static Optional<Listing> read(Path path, MappedFile kernel, Recording recording) {
    var symbols = new KernelSymbols(RunningKernel.bytesOf(path));
    OptionalLong anchor = symbols.addressOf(String.valueOf(kernel.anchor()));
    if (anchor.isEmpty()) {
      return Optional.empty();
    }
    Long recorded = recording.system().kernelBases().get(kernel.path());
    return Optional.of(
        new Listing(
            symbols, anchor.getAsLong(), recorded != null && recorded == anchor.getAsLong()));
  }

  private static boolean hasRunningRelease(Recording recording) {
    String release = recording.system().kernelRelease();
    return !release.isEmpty() && release.equals(RunningKernel.release());
  }
}
