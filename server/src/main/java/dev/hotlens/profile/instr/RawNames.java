package dev.hotlens.profile.instr;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.io.Cursor;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Decodes names sections, once for all the runs of a program. */
final class RawNames {
  private static final int PROGRAMS_REMEMBERED = 8;

  private record Decoded(byte[] section, LongObjectHashMap<byte[]> names) {}

  private final Deque<Decoded> recent = new ArrayDeque<>();

  LongObjectHashMap<byte[]> decode(Cursor section) {
    int from = section.arrayIndex();
    int to = from + section.remaining();
    for (Decoded known : recent) {
      if (Arrays.equals(known.section(), 0, known.section().length, section.array(), from, to)) {
        return known.names();
      }
    }
    var decoded =
        new Decoded(Arrays.copyOfRange(section.array(), from, to), NameChunks.read(section));
    recent.addFirst(decoded);
    if (recent.size() > PROGRAMS_REMEMBERED) {
      recent.removeLast();
    }
    return decoded.names();
  }
}
