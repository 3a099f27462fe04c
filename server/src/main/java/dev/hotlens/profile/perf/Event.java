package dev.hotlens.profile.perf;

import java.util.List;

/**
 * What a recording counted, such as cycles, and what its samples hold.
 *
 * @param callChains callers are known, from frame pointers or {@code --call-graph lbr}
 * @param stackCopies recorded with {@code --call-graph dwarf}; those stacks are not unwound
 * @param branchStacks each sample has the last taken branches, of every kind
 */
public record Event(
    String name, long samples, boolean callChains, boolean stackCopies, boolean branchStacks) {

  /** Whether the name is this one but for modifiers: cycles for cycles:Pu or cpu_core/cycles/. */
  public boolean isKindOf(String wanted) {
    return List.of(withoutModifiers(name).split("[/,]")).contains(withoutModifiers(wanted));
  }

  private static String withoutModifiers(String name) {
    return name.replaceFirst(":[ukhpPGHISDWeb]++$", "");
  }
}
