package dev.hotlens.binary.object;

import dev.hotlens.io.Unsigned;

/**
 * A named range of a binary.
 *
 * @param size as stored, so before any decompression
 * @param executable it is loaded and holds instructions
 */
public record Section(
    String name, long address, long fileOffset, long size, Storage storage, boolean executable) {

  /** How the bytes are kept in the file. */
  public enum Storage {
    /** Not at all: zero-filled, or left out of a separate debug file. */
    ABSENT,
    PLAIN,
    /** Behind an ELF compression header. */
    COMPRESSED,
    /** Behind "ZLIB" and a big-endian size, in a section named .zdebug_*. */
    GNU_COMPRESSED
  }

  public boolean hasBytes() {
    return storage != Storage.ABSENT && size != 0;
  }

  public boolean holds(long wanted) {
    return Unsigned.less(wanted - address, size);
  }
}
