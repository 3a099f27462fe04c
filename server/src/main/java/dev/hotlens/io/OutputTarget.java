package dev.hotlens.io;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the name of an output leads to, once its links are followed. */
final class OutputTarget {
  /** As many as Linux follows. */
  private static final int MAX_LINKS = 40;

  /** Where /dev/stdout and its like lead, on Linux and on macOS. */
  private static final Pattern DESCRIPTOR =
      Pattern.compile("(?:/proc/(\\d+)(?:/task/\\d+)?|/dev)/fd/(\\d+)");

  private final Path path;

  private OutputTarget(Path path) {
    this.path = path;
  }

  /** Follows links one by one, since the last may dangle or stand for an open descriptor. */
  static OutputTarget of(Path name) throws IOException {
    Path path = name.toAbsolutePath();
    for (int links = 0; links <= MAX_LINKS; links++) {
      Path folder = path.getParent();
      path = folder == null ? path : folder.toRealPath().resolve(path.getFileName());
      if (DESCRIPTOR.matcher(path.toString()).matches() || !Files.isSymbolicLink(path)) {
        return new OutputTarget(path);
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    throw new FileSystemException(name.toString(), null, "its links form a loop");
  }

  /** Need not exist. */
  Path path() {
    return path;
  }

  /** False for a descriptor, a device or a pipe, which others have open. */
  boolean isReplaceable() {
    return !DESCRIPTOR.matcher(path.toString()).matches()
        && (Files.isRegularFile(path) || !Files.exists(path));
  }

  /** Writes after whatever is there already. */
  void writeInPlace(AtomicOutput.Content content) throws IOException {
    FileDescriptor standard = standardStream();
    if (standard != null) {
      // The descriptor shares its position with the shell's. It stays open for later messages.
      write(content, new FileOutputStream(standard));
      return;
    }
    // A descriptor that the caller did not open may be one of Java's own, such as its libraries.
    if (Files.isSymbolicLink(path)
        && !Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS)
            .contains(PosixFilePermission.OWNER_WRITE)) {
      throw new FileSystemException(path.toString(), null, "it is not open for writing");
    }
    OpenOption mode =
        Files.isRegularFile(path) ? StandardOpenOption.APPEND : StandardOpenOption.WRITE;
    try (OutputStream out = Files.newOutputStream(path, mode)) {
      write(content, out);
    }
  }

  private static void write(AtomicOutput.Content content, OutputStream out) throws IOException {
    var buffered = new BufferedOutputStream(out, 1 << 16);
    content.writeTo(buffered);
    buffered.flush();
  }

  private @Nullable FileDescriptor standardStream() {
    Matcher descriptor = DESCRIPTOR.matcher(path.toString());
    String self = Long.toString(ProcessHandle.current().pid());
    if (!descriptor.matches()
        || !self.equals(Objects.requireNonNullElse(descriptor.group(1), self))) {
      return null;
    }
    return switch (descriptor.group(2)) {
      case "1" -> FileDescriptor.out;
      case "2" -> FileDescriptor.err;
      default -> null;
    };
  }
}
