package dev.hotlens.workspace.locate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Md5;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Compares texts with the MD5 that a compiler recorded. */
final class Checksums {
  private Checksums() {}

  /**
   * Whether the bytes are those that were compiled, but for line endings that a checkout changed.
   */
  static boolean matches(byte[] bytes, Collection<String> md5s) {
    if (md5s.contains(Md5.hex(bytes))) {
      return true;
    }
    String unix = new String(bytes, ISO_8859_1).replace("\r\n", "\n");
    return md5s.contains(
        Md5.hex(
            (unix.length() < bytes.length ? unix : unix.replace("\n", "\r\n"))
                .getBytes(ISO_8859_1)));
  }

  static boolean matches(Path file, RecordedFile recorded) {
    byte[] bytes = recorded.md5() == null ? null : LocalFiles.readIfPresent(file);
    return bytes != null && matches(bytes, List.of(requireNonNull(recorded.md5())));
  }
}
