package dev.hotlens.heat;

import dev.hotlens.binary.Binary;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.ProfileFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The binaries that a profile may be paired with: those that the user named, or else those found.
 */
public final class BinarySupply {
  private final Path root;
  private final List<Path> named;
  private final Lazy<List<Binary>> all;
  private final FileStamps stamps;
  private final Monitor monitor;

  /**
   * @param found newest first; asked only if none is named and a loader needs to choose
   * @param stamps gets the files whose change calls for a reload
   */
  public BinarySupply(
      Path root,
      List<Path> named,
      Supplier<List<Path>> found,
      List<Path> debugPaths,
      FileStamps stamps,
      Monitor monitor) {
    this.root = root;
    this.named = named;
    this.stamps = stamps;
    this.monitor = monitor;
    all =
        new Lazy<>(
            () ->
                named.isEmpty()
                    ? BinaryPairing.open(found.get(), debugPaths)
                    : openNamed(named, debugPaths));
  }

  /** The top of the workspace. */
  public Path root() {
    return root;
  }

  public List<Path> named() {
    return named;
  }

  public List<Binary> all() {
    return all.get();
  }

  /**
   * The binaries that have most of a profile's functions. Throws if none has.
   *
   * @param wanted describes the binary that the user should name then
   */
  public List<Binary> havingFunctions(
      Set<Long> names, Comparator<Binary> preference, Path profile, String wanted) {
    List<Binary> chosen = BinaryPairing.byNames(all(), names, profile, preference, monitor);
    if (chosen.isEmpty()) {
      throw new BadInputException(
          Notice.error("workspace.noBinaryFits")
              .with("file", profile)
              .with("root", root)
              .with("wanted", wanted));
    }
    return chosen;
  }

  /** Returns the binaries, and has a change of them or of their debug files start a reload. */
  public List<Binary> watch(List<Binary> binaries) {
    for (Binary binary : binaries) {
      stamps.note(List.of(binary.file().path()));
      stamps.note(binary.dependencies());
    }
    return binaries;
  }

  public void watchFiles(List<Path> files) {
    stamps.note(files);
  }

  private static List<Binary> openNamed(List<Path> named, List<Path> debugPaths) {
    List<Binary> binaries = new ArrayList<>();
    for (Path path : named) {
      InputFile file = InputFile.open(path);
      ProfileFormat format = ProfileFormat.of(file);
      if (format.family() != ProfileFormat.Family.FOREIGN) {
        throw format.mismatch(
            file.name(), "a binary", "Name it as a profile, and the executable as the binary");
      }
      binaries.addAll(Binary.openAll(file, debugPaths));
    }
    return binaries;
  }
}
