package dev.hotlens.profile.instr;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.profile.ProfileFormat;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;

/** What the top bits of a file's version word say about its counters. */
public enum InstrFlag {
  /** Without it, the profile is a front-end one. */
  IR(56, "IR"),
  /** Some records are from a second round of IR instrumentation, after inlining. */
  CONTEXT_SENSITIVE(57, "context-sensitive"),
  ENTRY_FIRST(58, "entry-first"),
  LOOP_ENTRIES(55, "loop entries"),
  /** A count is the number of runs that reached the code. */
  BYTE_COVERAGE(60, "one-byte counters"),
  FUNCTION_ENTRIES_ONLY(61, "function entries only"),
  /** Says how a raw file is stored; a profile that has been read never has it. */
  DEBUG_INFO_CORRELATED(59, "debug-info correlation"),
  /** The file has a heap profile too, which is not read. */
  MEMPROF(62, "MemProf"),
  TEMPORAL(63, "temporal traces");

  private final long mask;
  private final String label;

  InstrFlag(int bit, String label) {
    this.mask = 1L << bit;
    this.label = label;
  }

  public String label() {
    return label;
  }

  static EnumSet<InstrFlag> decode(long versionWord, Cursor header) {
    EnumSet<InstrFlag> flags = EnumSet.noneOf(InstrFlag.class);
    for (InstrFlag flag : values()) {
      if ((versionWord & flag.mask) != 0) {
        flags.add(flag);
      }
    }
    long unknown = (versionWord & ~encode(flags)) >>> 32 << 32;
    if (unknown != 0) {
      throw header.error(
          "the version word has unknown flags 0x" + Long.toHexString(unknown),
          "If a release after LLVM 23 wrote it, update Hotlens; otherwise copy the file again");
    }
    return flags;
  }

  /** Tells from the start of a file, without checking the rest. */
  public static boolean isIr(InputFile file, ProfileFormat format) {
    Cursor head = file.head(4096);
    if (format == ProfileFormat.INSTR_TEXT) {
      return Pattern.compile("(?im)^\\W?\\s*:(cs)?ir\\s*$")
          .matcher(head.string(head.size()))
          .find();
    }
    boolean bigEndian = format == ProfileFormat.INSTR_RAW && head.peek() == 0xff;
    return head.size() >= 16 && (head.seek(bigEndian ? 8 : 15).u8() & 1) != 0;
  }

  static long encode(Set<InstrFlag> flags) {
    long word = 0;
    for (InstrFlag flag : flags) {
      word |= flag.mask;
    }
    return word;
  }
}
