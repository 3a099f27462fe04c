package dev.hotlens.profile.instr;

import dev.hotlens.io.Cursor;
import java.util.List;

/** A binary's description of its counters. */
public sealed interface Correlation {
  /** The binary's name, for messages. */
  String binary();

  /** From the {@code __profc_*} variables in DWARF. */
  record DebugInfo(String binary, List<Probe> probes) implements Correlation {}

  /**
   * From sections, as they are stored: their layout goes by the raw file's version.
   *
   * @param data {@code __llvm_covdata}
   * @param names {@code __llvm_covnames}
   * @param countersAddress of {@code __llvm_prf_cnts}
   */
  record Sections(String binary, Cursor data, Cursor names, long countersAddress)
      implements Correlation {}

  /**
   * One function's counters.
   *
   * @param offset in bytes from the start of {@code __llvm_prf_cnts}
   */
  record Probe(String name, long hash, long offset, long counters) {}
}
