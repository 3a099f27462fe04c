package dev.hotlens.profile.instr;

import java.util.List;

/** What a value site watches. The ordinal is the number in files. */
public enum ValueKind {
  /** Values are name hashes; 0 is a function that was not instrumented. */
  CALL_TARGET("indirect-call targets"),
  /** Values are byte counts. From 9 up, 2^k+1 stands for a range, and 513 for all larger. */
  MEMORY_SIZE("memory-operation sizes"),
  /** Values are name hashes; 0 is an unknown table. */
  VTABLE("vtables");

  public static final List<ValueKind> ALL = List.of(values());

  private final String label;

  ValueKind(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
