package dev.hotlens.profile.instr;

import dev.hotlens.io.BadInputException;
import java.util.Set;

/** Two files are sound, but their counters mean different things and must not be added. */
public final class IncompatibleProfilesException extends BadInputException {
  private static final long serialVersionUID = 1L;

  /** A flag on which files must agree, and how to speak of those with and without it. */
  private record Rule(InstrFlag flag, String with, String without) {
    String describe(Set<InstrFlag> flags) {
      return flags.contains(flag) ? with : without;
    }
  }

  private static final Rule[] RULES = {
    new Rule(
        InstrFlag.IR,
        "is an IR profile (-fprofile-generate)",
        "is a front-end profile (-fprofile-instr-generate)"),
    new Rule(
        InstrFlag.FUNCTION_ENTRIES_ONLY,
        "covers function entries only (-pgo-function-entry-coverage)",
        "has counters inside its functions"),
    new Rule(InstrFlag.BYTE_COVERAGE, "has one-byte coverage counters", "has execution counts"),
    new Rule(
        InstrFlag.ENTRY_FIRST,
        "is entry-first (-pgo-instrument-entry)",
        "has its counters in the default order"),
    new Rule(
        InstrFlag.LOOP_ENTRIES,
        "counts loop entries (-pgo-instrument-loop-entries)",
        "does not count loop entries"),
  };

  private IncompatibleProfilesException(String file, String problem) {
    super(file, problem, "Use only profiles of builds that were instrumented with the same flags");
  }

  /** Throws unless the two files' counters mean the same. */
  public static void check(
      String file, Set<InstrFlag> flags, String other, Set<InstrFlag> otherFlags) {
    for (Rule rule : RULES) {
      if (flags.contains(rule.flag()) != otherFlags.contains(rule.flag())) {
        String otherName = other.equals(file) ? "an earlier part of it" : other;
        throw new IncompatibleProfilesException(
            file,
            "it " + rule.describe(flags) + ", but " + otherName + " " + rule.describe(otherFlags));
      }
    }
  }
}
