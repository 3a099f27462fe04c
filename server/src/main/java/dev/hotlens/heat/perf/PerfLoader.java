package dev.hotlens.heat.perf;

import dev.hotlens.binary.Binary;
import dev.hotlens.heat.BinaryPairing;
import dev.hotlens.heat.BinarySupply;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.ProfileLoader;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.perf.MappedFile;
import dev.hotlens.profile.perf.Recording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads perf recordings, and looks for the binaries that are no longer where they ran. */
public final class PerfLoader implements ProfileLoader {
  @Override
  public @Nullable ProfileKind recognise(InputFile file, ProfileFormat format) {
    return format.family() == ProfileFormat.Family.PERF ? ProfileKind.PERF : null;
  }

  @Override
  public HeatSource load(
      List<Path> paths, BinarySupply binaries, HeatOptions options, Monitor monitor) {
    List<Path> chosen = binaries.named();
    if (chosen.isEmpty()) {
      List<MappedFile> moved =
          paths.stream()
              .flatMap(path -> Recording.binaries(InputFile.open(path)).stream())
              .filter(
                  file ->
                      (!file.isSystem() || file.isKernel()) && !isAtItsPath(file, binaries.root()))
              .toList();
      // Only the kernel is missing from nearly every recording, which is no reason to search.
      List<Binary> found =
          moved.stream().allMatch(MappedFile::isKernel) ? List.of() : binaries.all();
      chosen =
          Stream.concat(
                  BinaryPairing.byBuildId(
                      found, id -> moved.stream().anyMatch(file -> file.hasBuildId(id)))
                      .stream(),
                  moved.stream()
                      .filter(file -> file.buildId() == null)
                      .flatMap(
                          file ->
                              found.stream()
                                  .filter(binary -> file.isNamedLike(binary.file().path()))
                                  .limit(1)))
              .map(binary -> binary.file().path())
              .distinct()
              .toList();
    }
    binaries.watchFiles(chosen);
    HeatSource heat = PerfHeat.load(paths, chosen, options, monitor);
    binaries.watchFiles(heat.info().binaries());
    return heat;
  }

  /** Whether the workspace has the very file that was mapped where the recording says. */
  private static boolean isAtItsPath(MappedFile file, Path root) {
    Path path = LocalFiles.resolve(root, file.path());
    try {
      return path != null
          && LocalFiles.canonical(root, path).startsWith(root)
          && (file.buildId() == null
              ? Files.exists(path)
              : file.hasBuildId(Binary.open(InputFile.open(path), List.of()).buildId()));
    } catch (BadInputException absent) {
      return false;
    }
  }
}
