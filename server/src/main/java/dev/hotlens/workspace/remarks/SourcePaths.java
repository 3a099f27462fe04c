package dev.hotlens.workspace.remarks;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.HostPaths;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells which local file a remark's path is. Most paths are relative to a folder that the remark
 * file does not record, but that is usually one of those above it.
 */
record SourcePaths(LoadedProfile profile, Path root) {
  private static final Pattern LEADING_DOTS = Pattern.compile("^(\\.\\.?/)+");

  /**
   * The files that it may be, the likeliest first.
   *
   * @param isSure false if the program has several files that end in the path
   */
  record Match(List<Path> files, boolean isSure) {}

  static String baseNameOf(String recorded) {
    return recorded.substring(Math.max(recorded.lastIndexOf('/'), recorded.lastIndexOf('\\')) + 1);
  }

  /** Whether a path of the debug info may be the one that a remark gives. */
  static boolean endsIn(String whole, String recorded) {
    String ending = LEADING_DOTS.matcher(SourceFile.join("", recorded)).replaceFirst("");
    return whole.equals(ending) || whole.endsWith("/" + ending);
  }

  Match of(Path remarkFile, String recorded) {
    List<RecordedFile> known =
        profile.source().filesNamed(baseNameOf(recorded)).stream()
            .filter(file -> endsIn(file.path(), recorded))
            .toList();
    List<Path> ofProgram =
        known.stream().map(profile::localPath).filter(Objects::nonNull).distinct().toList();
    boolean isSure =
        ofProgram.size() <= 1 && known.stream().allMatch(file -> profile.localPath(file) != null);
    Path near = near(remarkFile, recorded);
    boolean isAbsolute = recorded.startsWith("/") || HostPaths.hasDrive(recorded);
    if (near == null || (isAbsolute && !ofProgram.isEmpty())) {
      return new Match(ofProgram, isSure && ofProgram.size() == 1);
    }
    // A dependency's src/lib.rs must not pass for the workspace's own.
    return new Match(List.of(near), isSure);
  }

  private @Nullable Path near(Path remarkFile, String recorded) {
    for (Path folder = remarkFile.getParent(); folder != null; folder = folder.getParent()) {
      Path file = LocalFiles.resolve(folder, recorded);
      if (file != null && Files.isRegularFile(file)) {
        return LocalFiles.canonical(root, file);
      }
    }
    return null;
  }
}
