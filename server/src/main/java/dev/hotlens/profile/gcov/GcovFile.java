package dev.hotlens.profile.gcov;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import java.nio.ByteOrder;

/** The header and the tagged records that .gcda and .gcno files share. */
final class GcovFile {
  static final int FUNCTION = 0x01000000;

  /** From this release on, lengths count bytes and the header has a checksum. */
  private static final int OLDEST_RELEASE = 12;

  final Cursor in;
  final int release;

  /** The same in the notes and the counts of one compile. */
  final int stamp;

  /** The magic is "gcda" or "gcno". */
  GcovFile(Cursor in, String magic) {
    this.in = in;
    String start = in.string(4);
    if (start.equals(magic)) {
      in.order(ByteOrder.BIG_ENDIAN);
    } else if (!start.contentEquals(new StringBuilder(magic).reverse())) {
      throw in.at(0).error("it does not start as a ." + magic + " file does");
    }
    release = releaseOf(in.s32());
    if (release < OLDEST_RELEASE) {
      throw new BadInputException(
          in.file(),
          "it has the format of gcc "
              + release
              + ", and Hotlens reads that of gcc "
              + OLDEST_RELEASE
              + " and later",
          "Build with a newer gcc or, in place of clang --coverage, with -fprofile-instr-generate -fcoverage-mapping");
    }
    stamp = in.s32();
    in.skip(Integer.BYTES); // a checksum of the unit
  }

  /** "B22*" is 12.2, and "408*" is 4.8. */
  private static int releaseOf(int version) {
    int first = version >>> 24;
    return first >= 'A' ? (first - 'A') * 10 + (version >>> 16 & 0xff) - '0' : first - '0';
  }

  /** 0 at the end. */
  int nextTag() {
    return in.hasMore() ? in.s32() : 0;
  }

  /** The stored length includes the final NUL. */
  static String string(Cursor in) {
    long length = in.u32();
    return length == 0 ? "" : in.slice(length, "a name").cString();
  }
}
