package dev.hotlens.workspace.locate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Md5;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;

/**
 * Compares texts with the checksum that a compiler recorded: an MD5 or, in a PDB, a SHA-1 or
 * SHA-256.
 */
final class Checksums {
  private Checksums() {}

  /**
   * Whether the bytes are those that were compiled, but for line endings that a checkout changed.
   */
  static boolean matches(byte[] bytes, Collection<String> md5s) {
    if (isAmong(bytes, md5s)) {
      return true;
    }
    String unix = new String(bytes, ISO_8859_1).replace("\r\n", "\n");
    return isAmong(
        (unix.length() < bytes.length ? unix : unix.replace("\n", "\r\n")).getBytes(ISO_8859_1),
        md5s);
  }

  static boolean matches(Path file, RecordedFile recorded) {
    byte[] bytes = recorded.md5() == null ? null : LocalFiles.readIfPresent(file);
    return bytes != null && matches(bytes, List.of(requireNonNull(recorded.md5())));
  }

  private static boolean isAmong(byte[] bytes, Collection<String> checksums) {
    return checksums.stream()
        .map(String::length)
        .distinct()
        .anyMatch(digits -> checksums.contains(checksumOf(bytes, digits)));
  }

  private static String checksumOf(byte[] bytes, int digits) {
    try {
      return digits == 40 || digits == 64
          ? HexFormat.of()
              .formatHex(
                  MessageDigest.getInstance(digits == 40 ? "SHA-1" : "SHA-256").digest(bytes))
          : Md5.hex(bytes);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has these", e);
    }
  }
}
