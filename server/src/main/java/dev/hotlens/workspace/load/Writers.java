package dev.hotlens.workspace.load;

import dev.hotlens.io.Folders;
import dev.hotlens.io.LocalFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a program has a file open for writing. Only Linux says, and only of one's own
 * programs.
 */
final class Writers {
  private Writers() {}

  /** The entry of /proc that stands for such an opening; null if there is none. */
  static @Nullable Path descriptorOf(Path file) {
    Path real = LocalFiles.real(file);
    return Folders.list(Path.of("/proc")).stream()
        .filter(process -> Character.isDigit(process.getFileName().toString().charAt(0)))
        .flatMap(process -> Folders.list(process.resolve("fd")).stream())
        .filter(descriptor -> writesTo(descriptor, real))
        .findAny()
        .orElse(null);
  }

  /** A descriptor is a link to its file, and the link's own mode is that of the opening. */
  static boolean writesTo(Path descriptor, Path realFile) {
    try {
      return Files.readSymbolicLink(descriptor).equals(realFile)
          && Files.getPosixFilePermissions(descriptor, LinkOption.NOFOLLOW_LINKS)
              .contains(PosixFilePermission.OWNER_WRITE);
    } catch (IOException closed) {
      return false;
    }
  }
}
