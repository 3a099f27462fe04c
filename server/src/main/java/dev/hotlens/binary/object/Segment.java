package dev.hotlens.binary.object;

import dev.hotlens.io.Unsigned;

/** Bytes of the file that are loaded, at their link-time address. */
public record Segment(long address, long fileOffset, long fileSize, boolean executable) {
  public boolean holdsAddress(long wanted) {
    return Unsigned.less(wanted - address, fileSize);
  }

  public boolean holdsOffset(long offset) {
    return Unsigned.less(offset - fileOffset, fileSize);
  }

  public long addressOf(long offset) {
    return offset - fileOffset + address;
  }

  public long offsetOf(long wanted) {
    return wanted - address + fileOffset;
  }
}
