package dev.hotlens.workspace.runs;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Notice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A profile, and the folder beside it that keeps what it needs after a rebuild or an edit. */
public record KeptRun(Path profile, RunManifest manifest) {
  static final String FOLDER_SUFFIX = ".hotlens-run";

  /** The file of a run's folder that has what its build's remarks said. */
  public static final String DECISIONS = "decisions.json";

  /** Enough for a recording's header and first records, which hold process ids and times. */
  private static final int FINGERPRINT_BYTES = 1 << 16;

  /**
   * Null unless the files are just one profile, and that is the one which its folder was kept for.
   */
  public static @Nullable KeptRun of(List<Path> files) {
    if (files.size() != 1) {
      return null;
    }
    Path profile = files.get(0);
    Path file = folderOf(profile).resolve(RunManifest.FILE_NAME);
    if (!Files.isRegularFile(file) || !Files.isRegularFile(profile)) {
      return null;
    }
    RunManifest manifest = RunManifest.read(file);
    return manifest.fingerprint().equals(fingerprintOf(profile))
        ? new KeptRun(profile, manifest)
        : null;
  }

  static Path folderOf(Path profile) {
    return profile.resolveSibling(profile.getFileName() + FOLDER_SUFFIX);
  }

  static String fingerprintOf(Path profile) {
    InputFile file = InputFile.open(profile);
    return file.size() + "-" + Md5.hex(file.head(FINGERPRINT_BYTES).array());
  }

  /** How a manifest names a file outside the run. It stays true when the whole tree is moved. */
  static String keyOf(Path profile, Path source) {
    Path folder = LocalFiles.real(profile.resolveSibling(""));
    Path file = LocalFiles.real(source);
    // A system header does not move with the tree.
    boolean related = folder.getNameCount() > 0 && file.getName(0).equals(folder.getName(0));
    return (related ? folder.relativize(file) : file).toString();
  }

  /** It exists only if the build left remarks. */
  public Path decisions() {
    return inFolder(DECISIONS);
  }

  public List<String> command() {
    return manifest.command();
  }

  public List<Path> binaries() {
    return manifest.binaries().values().stream().map(this::inFolder).toList();
  }

  /** Where a kept binary was copied from; any other file is its own original. */
  public Path originalOf(Path binary) {
    return manifest.binaries().entrySet().stream()
        .filter(copy -> inFolder(copy.getValue()).equals(binary))
        .map(copy -> LocalFiles.resolve(profile.resolveSibling(""), copy.getKey()))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(binary);
  }

  /** The recordings of the repeats other than the profile itself. */
  public List<Path> otherRepeats() {
    return manifest.repeats().stream()
        .map(RunManifest.Repeat::file)
        .filter(Objects::nonNull)
        .map(this::inFolder)
        .toList();
  }

  /** The exit status of the first repeat that failed; 0 if none did. */
  public int status() {
    return manifest.repeats().stream()
        .mapToInt(RunManifest.Repeat::status)
        .filter(status -> status != 0)
        .findFirst()
        .orElse(0);
  }

  /** The seconds that each repeat took, where known. */
  public double[] elapsed() {
    return manifest.repeats().stream()
        .map(RunManifest.Repeat::elapsed)
        .filter(Objects::nonNull)
        .mapToDouble(Double::doubleValue)
        .toArray();
  }

  /** A source file as it was at the time of the run; null if it was not kept. */
  public byte @Nullable [] textOf(Path source) {
    String copy = manifest.texts().get(keyOf(profile, source));
    return copy == null ? null : LocalFiles.readIfPresent(inFolder(copy));
  }

  private Path inFolder(String name) {
    Path folder = folderOf(profile).normalize();
    Path file = LocalFiles.resolve(folder, name);
    if (file == null || !file.startsWith(folder)) {
      throw new BadInputException(
          Notice.error("record.damagedRun").with("file", folder.resolve(RunManifest.FILE_NAME)));
    }
    return file;
  }
}
