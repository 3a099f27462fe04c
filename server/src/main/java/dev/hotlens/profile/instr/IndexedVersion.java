package dev.hotlens.profile.instr;

/** The versions of the indexed format: what each added, and which releases of LLVM read it. */
public final class IndexedVersion {
  public static final int OLDEST = 7;
  public static final int MEMPROF = 8;
  public static final int BINARY_IDS = 9;
  public static final int TRACES = 10;
  public static final int BITMAPS = 11;
  public static final int VTABLES = 12;
  public static final int NARROW_HASHES = 13;

  /**
   * Packs bitmaps, whose bytes took a word each, and adds the uniformity of GPU code after them.
   */
  public static final int UNIFORMITY = 14;

  public static final int NEWEST = 14;

  /** The newest that is written unasked. Version 14 holds nothing more that Hotlens keeps. */
  public static final int NEWEST_BY_DEFAULT = 13;

  /** Version 9 came with the release that first knew a {@link Marker} in one counter. */
  public static final int SHORT_MARKERS = 9;

  /** For each version from the oldest, the first release that reads it. */
  private static final int[] FIRST_RELEASE = {12, 15, 16, 17, 18, 19, 22, 23};

  /** For each raw version from the oldest, the first release that writes it. */
  private static final int[] FIRST_WRITER = {14, 18, 19, 23};

  private IndexedVersion() {}

  public static int firstRelease(int version) {
    return FIRST_RELEASE[version - OLDEST];
  }

  /** The newest version that a release reads; below {@link #OLDEST} if it reads none of ours. */
  public static int readBy(int release) {
    int version = NEWEST;
    while (version >= OLDEST && firstRelease(version) > release) {
      version--;
    }
    return version;
  }

  /** The newest version that every compiler reads which writes this raw version. */
  public static int readByWriterOf(int rawVersion) {
    return readBy(FIRST_WRITER[rawVersion - RawHeader.OLDEST]);
  }
}
