package dev.hotlens.profile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Recognises the formats that start with fixed bytes. */
final class ProfileFormatMagic {
  private static final int PERF_PIPE_HEADER_BYTES = 16;
  private static final int GCOV_NAMES_TAG = 0xAA000000;
  private static final int GCOV_SUMMARY_TAG = 0xA8000000;

  /** A Java class file shares the universal binary's magic, and has its version (45 up) next. */
  private static final int MAX_ARCHITECTURES = 30;

  private ProfileFormatMagic() {}

  static ProfileFormat of(byte[] head) {
    if (head.length == 0) {
      return ProfileFormat.EMPTY;
    }
    String start = new String(head, 0, Math.min(head.length, 32), ISO_8859_1);
    ByteBuffer bigEndian = ByteBuffer.wrap(Arrays.copyOf(head, 16));
    ProfileFormat format = profile(start, bigEndian);
    format = format != ProfileFormat.UNKNOWN ? format : foreign(start, bigEndian);
    boolean mayBePprof = format == ProfileFormat.UNKNOWN || format == ProfileFormat.GZIP;
    return mayBePprof && ProfileFormatPprof.matches(head, format == ProfileFormat.GZIP)
        ? ProfileFormat.PPROF
        : format;
  }

  private static ProfileFormat profile(String start, ByteBuffer bigEndian) {
    if (eitherOrder(start, "\377lprofr\201") || eitherOrder(start, "\377lprofR\201")) {
      return ProfileFormat.INSTR_RAW;
    } else if (start.startsWith("\377lprofi\201")) {
      return ProfileFormat.INSTR_INDEXED;
    } else if (eitherOrder(start, "PERFILE2") || start.startsWith("PERFFILE")) {
      long size = bigEndian.getLong(8);
      boolean pipe =
          size == PERF_PIPE_HEADER_BYTES || Long.reverseBytes(size) == PERF_PIPE_HEADER_BYTES;
      return pipe ? ProfileFormat.PERF_PIPE : ProfileFormat.PERF_DATA;
    } else if (start.startsWith("adcg")) {
      int version = Integer.reverseBytes(bigEndian.getInt(4));
      int firstTag = Integer.reverseBytes(bigEndian.getInt(12));
      // A .gcda file's version is four characters; AutoFDO's is those too, or a small number.
      boolean samples =
          firstTag == GCOV_NAMES_TAG || firstTag == GCOV_SUMMARY_TAG || version >>> 8 == 0;
      return samples ? ProfileFormat.SAMPLE_GCOV : ProfileFormat.GCDA;
    } else if (start.startsWith("\320\261\364\311\224\250S", 2)) {
      return switch (bigEndian.getShort(0) & 0xffff) {
        case 0xffe5 -> ProfileFormat.SAMPLE_BINARY;
        case 0x84e4 -> ProfileFormat.SAMPLE_EXTBINARY;
        case 0x82e4 -> ProfileFormat.SAMPLE_COMPACT;
        default -> ProfileFormat.UNKNOWN;
      };
    }
    return ProfileFormat.UNKNOWN;
  }

  private static ProfileFormat foreign(String start, ByteBuffer bigEndian) {
    if (start.startsWith("\177ELF")) {
      return ProfileFormat.ELF;
    } else if (isMachO(bigEndian)) {
      return ProfileFormat.MACH_O;
    } else if ((start.startsWith("MZ") && start.contains("\0"))
        || start.startsWith("Microsoft C/C++ MSF")) {
      return ProfileFormat.PE;
    } else if (eitherOrder(start, "\377mprofr\201")) {
      return ProfileFormat.MEMPROF_RAW;
    } else if (start.startsWith("gcda") && start.startsWith("*", 7)) {
      return ProfileFormat.GCDA;
    } else if (start.startsWith("oncg") || (start.startsWith("gcno") && start.startsWith("*", 7))) {
      return ProfileFormat.GCNO;
    } else if (start.startsWith("\0".repeat(8) + "\3" + "\0".repeat(15))) {
      return ProfileFormat.GPERFTOOLS;
    } else if (start.startsWith("gmon") && start.contains("\0")) {
      return ProfileFormat.GMON;
    } else if (start.startsWith("\037\213")) {
      return ProfileFormat.GZIP;
    } else if (start.startsWith("PK\3\4")
        || start.startsWith("\3757zXZ")
        || start.startsWith("(\265/\375")) {
      return ProfileFormat.ARCHIVE;
    } else if (start.startsWith("version https://git-lfs")) {
      return ProfileFormat.LFS_POINTER;
    }
    return eitherOrder(start, "\376\377") ? ProfileFormat.UTF16_TEXT : ProfileFormat.UNKNOWN;
  }

  private static boolean isMachO(ByteBuffer bigEndian) {
    int magic = bigEndian.getInt(0);
    boolean thin = (magic | 1) == 0xfeedfacf || (Integer.reverseBytes(magic) | 1) == 0xfeedfacf;
    boolean universal =
        (magic | 1) == 0xcafebabf
            && Integer.compareUnsigned(bigEndian.getInt(4), MAX_ARCHITECTURES) <= 0;
    return thin || universal;
  }

  private static boolean eitherOrder(String start, String magic) {
    return start.startsWith(magic)
        || start.startsWith(new StringBuilder(magic).reverse().toString());
  }
}
