package dev.hotlens.analysis.compare;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of an event's name that matter to a comparison. "cycles:Pu" and "cpu/cycles/u" both
 * count cycles outside the kernel.
 */
record EventName(String counts, boolean inUserCode, boolean inKernel) {
  private static final Pattern MODIFIERS = Pattern.compile("[:/]([ukhpPGHISDWebR]*)$");
  private static final Pattern PROCESSORS_UNIT = Pattern.compile("^(cpu(_core|_atom)?|armv\\w+)/");

  /** Terms that say how to sample, not what. */
  private static final Pattern SAMPLING_TERM =
      Pattern.compile("[,/](period|freq|call-graph|stack-size|branch_type|time)=[^,/]*");

  private static final Map<String, String> ALIASES =
      Map.of(
          "cpu-cycles",
          "cycles",
          "faults",
          "page-faults",
          "branch-instructions",
          "branches",
          "cs",
          "context-switches");

  static EventName of(String name) {
    Matcher suffix = MODIFIERS.matcher(name);
    String modifiers = suffix.find() ? suffix.group(1) : "";
    String bare =
        PROCESSORS_UNIT
            .matcher(SAMPLING_TERM.matcher(suffix.replaceFirst("")).replaceAll(""))
            .replaceFirst("");
    boolean user = modifiers.contains("u");
    boolean kernel = modifiers.contains("k");
    return new EventName(ALIASES.getOrDefault(bare, bare), user || !kernel, kernel || !user);
  }

  boolean coversTheSameCode(EventName other) {
    return inUserCode == other.inUserCode && inKernel == other.inKernel;
  }
}
