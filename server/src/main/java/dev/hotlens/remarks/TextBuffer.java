package dev.hotlens.remarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Gathers UTF-8 text. Equal texts come out as one string, since remarks repeat most of theirs. */
final class TextBuffer {
  /** A text that finds no place within this many slots is not shared, so collisions cost little. */
  private static final int MAX_PROBES = 16;

  private byte[] bytes = new byte[256];
  private int length;
  private byte[][] keys = new byte[1 << 8][];
  private String[] strings = new String[keys.length];
  private int shared;

  int length() {
    return length;
  }

  void append(int oneByte) {
    makeRoom(1);
    bytes[length++] = (byte) oneByte;
  }

  void append(byte[] source, int from, int to) {
    makeRoom(to - from);
    System.arraycopy(source, from, bytes, length, to - from);
    length += to - from;
  }

  void appendCodePoint(int codePoint) {
    byte[] encoded = Character.toString(codePoint).getBytes(UTF_8);
    append(encoded, 0, encoded.length);
  }

  void cutTo(int shorter) {
    length = shorter;
  }

  /** Removes and returns the text from an index on. */
  String take(int from) {
    String text = copy(from);
    length = from;
    return text;
  }

  String copy(int from) {
    return share(bytes, from, length);
  }

  String share(byte[] source, int from, int to) {
    int slot = slotOf(source, from, to);
    if (slot >= 0 && keys[slot] != null) {
      return strings[slot];
    }
    String text = new String(source, from, to - from, UTF_8);
    if (slot >= 0) {
      keys[slot] = Arrays.copyOfRange(source, from, to);
      strings[slot] = text;
      if (++shared > keys.length / 2) {
        grow();
      }
    }
    return text;
  }

  /** The slot that has the text, or else a free one; -1 if there is neither. */
  private int slotOf(byte[] source, int from, int to) {
    int hash = 0;
    for (int i = from; i < to; i++) {
      hash = hash * 31 + source[i];
    }
    int first = (hash * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(keys.length - 1);
    for (int probe = 0; probe < MAX_PROBES; probe++) {
      int slot = (first + probe) & (keys.length - 1);
      byte[] key = keys[slot];
      if (key == null || Arrays.equals(key, 0, key.length, source, from, to)) {
        return slot;
      }
    }
    return -1;
  }

  private void grow() {
    byte[][] oldKeys = keys;
    String[] oldStrings = strings;
    keys = new byte[oldKeys.length * 4][];
    strings = new String[keys.length];
    for (int old = 0; old < oldKeys.length; old++) {
      int slot = oldKeys[old] == null ? -1 : slotOf(oldKeys[old], 0, oldKeys[old].length);
      if (slot >= 0) {
        keys[slot] = oldKeys[old];
        strings[slot] = oldStrings[old];
      }
    }
  }

  private void makeRoom(int more) {
    if (length + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (length + more));
    }
  }
}
