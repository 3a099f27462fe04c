package dev.hotlens.profile.perf;

/**
 * An index into {@link Recording#files} and an offset in that file, packed in a {@code long}. It is
 * the same in every process, wherever the file was loaded.
 */
public final class Location {
  /** The file of an address that nothing was mapped at. Its offset is the address, or 0 if huge. */
  public static final int UNMAPPED = 0;

  private static final int FILE_BITS = 20;
  static final int MAX_FILES = 1 << FILE_BITS;

  private Location() {}

  public static long of(int file, long offset) {
    long shifted = offset << FILE_BITS;
    return (shifted >> FILE_BITS == offset ? shifted : 0) | file;
  }

  public static int file(long location) {
    return (int) location & (MAX_FILES - 1);
  }

  /** Negative for kernel code that lies before its anchor. */
  public static long offset(long location) {
    return location >> FILE_BITS;
  }
}
