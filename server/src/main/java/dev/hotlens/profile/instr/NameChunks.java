package dev.hotlens.profile.instr;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Decompress;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Md5;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/** The names section of a raw profile or of an instrumented binary. */
public final class NameChunks {
  private static final byte SEPARATOR = 1;
  private static final int ANY_RATIO_BYTES = 8 << 20;

  private NameChunks() {}

  /** Reads the rest of the cursor, and keys each name's bytes by their MD5 hash. */
  public static LongObjectHashMap<byte[]> read(Cursor chunks) {
    var names = new LongObjectHashMap<byte[]>();
    long allowed = Math.max(ANY_RATIO_BYTES, (long) chunks.remaining() * Decompress.MAX_RATIO);
    long left = allowed;
    while (chunks.hasMore()) {
      long size = chunks.uleb();
      if (size == 0) {
        continue;
      }
      long packedSize = chunks.uleb();
      if (size < 0 || size > left) {
        throw Limits.exceeded(chunks.file(), "the size of the decompressed names", allowed);
      }
      left -= size;
      Cursor stored = chunks.slice(packedSize == 0 ? size : packedSize, "a group of names");
      split(packedSize == 0 ? stored : Decompress.zlib(stored, size, "a group of names"), names);
    }
    return names;
  }

  /** One chunk for each name, not compressed, which any build of LLVM reads. */
  static byte[] encode(List<byte[]> names) {
    var chunks = new ByteArrayOutputStream();
    for (byte[] name : names) {
      for (int rest = name.length; rest != 0; rest >>>= 7) {
        chunks.write((rest & 0x7f) | (rest >= 0x80 ? 0x80 : 0));
      }
      chunks.write(0);
      chunks.writeBytes(name);
    }
    return chunks.toByteArray();
  }

  private static void split(Cursor text, LongObjectHashMap<byte[]> names) {
    byte[] bytes = text.array();
    int from = text.arrayIndex();
    int end = from + text.remaining();
    for (int at = from; at <= end; at++) {
      if (at == end || bytes[at] == SEPARATOR) {
        if (at > from) {
          names.put(Md5.guid(bytes, from, at - from), Arrays.copyOfRange(bytes, from, at));
        }
        from = at + 1;
      }
    }
  }
}
