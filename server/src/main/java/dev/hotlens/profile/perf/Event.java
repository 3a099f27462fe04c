package dev.hotlens.profile.perf;

import java.util.List;

/**
 * What a recording counted, such as cycles, and what its samples hold.
 *
 * @param branchStacks each sample has the last taken branches, of every kind
 * @param userRegisters a bit for each of the program's registers that a sample has, by perf's
 *     number
 */
public record Event(
    String name, long samples, Callers callers, boolean branchStacks, long userRegisters) {

  /** How the samples tell who called the program's code. */
  public enum Callers {
    NONE,
    /** The kernel followed frame pointers, whether or not the code keeps them. */
    FRAME_POINTERS,
    /** Registers and a copy of the stack, from {@code --call-graph dwarf}, are left to unwind. */
    STACK_COPIES,
    /** They were found some other way: by {@code --call-graph lbr}, or by perf script. */
    GIVEN
  }

  /** Whether a sample lists its callers. */
  public boolean callChains() {
    return callers == Callers.FRAME_POINTERS || callers == Callers.GIVEN;
  }

  public boolean stackCopies() {
    return callers == Callers.STACK_COPIES;
  }

  /** Whether the name is this one but for modifiers: cycles for cycles:Pu or cpu_core/cycles/. */
  public boolean isKindOf(String wanted) {
    return List.of(withoutModifiers(name).split("[/,]")).contains(withoutModifiers(wanted));
  }

  private static String withoutModifiers(String name) {
    return name.replaceFirst(":[ukhpPGHISDWeb]++$", "");
  }
}
