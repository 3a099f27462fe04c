package dev.hotlens.io;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What differs between the paths of Windows and those of other systems. Each path tells its own.
 */
public final class HostPaths {
  private static final Pattern DRIVE = Pattern.compile("[A-Za-z]:([/\\\\]|$)");

  private HostPaths() {}

  public static boolean isWindows(Path path) {
    return path.getFileSystem().getSeparator().equals("\\");
  }

  /** Whether a recorded path starts with a drive letter, and so means the same in any case. */
  public static boolean hasDrive(String path) {
    return DRIVE.matcher(path).lookingAt();
  }

  /** A path or pattern that was typed on the system of {@code host}, with forward slashes. */
  public static String withSlashes(Path host, String text) {
    return isWindows(host) ? text.replace('\\', '/') : text;
  }

  /**
   * The file that the host and the decoded path of a {@code file:} URI name on Windows. Editors
   * write a drive as {@code /C:}, {@code /c:} or {@code /c%3A}, and a share after a host or after
   * four slashes.
   *
   * @throws IllegalArgumentException if they name no absolute path
   */
  private static Path windowsFile(FileSystem system, String host, String path) {
    boolean onDrive = host.isEmpty() && path.startsWith("/") && hasDrive(path.substring(1));
    String text =
        onDrive
            ? path.substring(1, 2).toUpperCase(Locale.ROOT) + ":/" + path.substring(3)
            : hasDrive(host) ? host + path : (host.isEmpty() ? "" : "//" + host) + path;
    Path file = system.getPath(text.replace('/', '\\'));
    if (!file.isAbsolute()) {
      throw new IllegalArgumentException(text + " has no drive");
    }
    return file;
  }

  /**
   * The file that a URI names, whatever its scheme.
   *
   * @throws IllegalArgumentException if it names no absolute path
   */
  public static Path fileOf(URI uri, FileSystem system) throws URISyntaxException {
    if (uri.getPath() == null) {
      throw new IllegalArgumentException(uri + " has no path");
    }
    String host =
        uri.getAuthority() == null || uri.getAuthority().equals("localhost")
            ? ""
            : uri.getAuthority();
    if (system.getSeparator().equals("\\")) {
      return windowsFile(system, host, uri.getPath()).normalize();
    }
    return Path.of(
            new URI(
                "file",
                host.isEmpty() ? null : "",
                (host.isEmpty() ? "" : "//" + host) + uri.getPath(),
                null))
        .normalize();
  }
}
