package dev.hotlens.transform.generate;

import dev.hotlens.io.Monitor;
import java.util.Map;
import java.util.Set;

/** Runs and branches by calling context, before their addresses get places in a profile. */
interface ContextCounts {
  /** By the context's text in an unsymbolized profile, whose addresses count from the base. */
  Map<String, BranchCounts> byLabel(long base);

  /** The out-of-line functions that the counts touch. */
  Set<String> functions();

  ContextTrie toTrie(Monitor monitor);
}
