package dev.hotlens.profile.instr;

import dev.hotlens.profile.ProfileFormat;
import java.util.Set;
import java.util.StringJoiner;

/**
 * What one file held.
 *
 * @param version of the raw or indexed format (the oldest, if concatenated); 0 for text
 * @param records how many, counting repeats
 */
public record InstrFile(
    String name,
    ProfileFormat format,
    int version,
    Set<InstrFlag> flags,
    long records,
    FrontEndHashes hashes) {

  /** Another file that held the same. */
  InstrFile named(String other) {
    return new InstrFile(other, format, version, flags, records, hashes);
  }

  /** Such as "raw version 10". */
  public String encoding() {
    return switch (format) {
      case INSTR_RAW -> "raw version " + version;
      case INSTR_INDEXED -> "indexed version " + version;
      default -> "text";
    };
  }

  /** Such as "IR, entry-first" or "front-end". */
  public static String kind(Set<InstrFlag> flags) {
    StringJoiner kind = new StringJoiner(", ");
    if (!flags.contains(InstrFlag.IR)) {
      kind.add("front-end");
    }
    for (InstrFlag flag : flags) {
      kind.add(flag.label());
    }
    return kind.toString();
  }
}
