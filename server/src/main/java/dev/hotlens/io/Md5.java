package dev.hotlens.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** MD5 as LLVM uses it: to key functions by name, and to identify source text. */
public final class Md5 {
  private static final ThreadLocal<MessageDigest> DIGEST = ThreadLocal.withInitial(Md5::create);

  private Md5() {}

  public static long guid(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    return guid(bytes, 0, bytes.length);
  }

  /** The first eight bytes of the digest, little-endian. */
  public static long guid(byte[] bytes, int from, int length) {
    return ByteBuffer.wrap(digest(bytes, from, length)).order(ByteOrder.LITTLE_ENDIAN).getLong();
  }

  public static String hex(byte[] bytes) {
    return HexFormat.of().formatHex(digest(bytes, 0, bytes.length));
  }

  public static byte[] digest(byte[] bytes, int from, int length) {
    MessageDigest digest = DIGEST.get();
    digest.update(bytes, from, length);
    return digest.digest();
  }

  private static MessageDigest create() {
    try {
      return MessageDigest.getInstance("MD5");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has MD5", e);
    }
  }
}
