package dev.hotlens.profile.sample;

/**
 * Lets files that are read one after another share the objects of the names that they have in
 * common, which in a merge are most. Safe for any thread.
 */
public final class SharedNames {
  private FunctionName[] previous = {};

  /** Swaps names for those of the file before. It finds them all if both tables are in order. */
  synchronized FunctionName[] share(FunctionName[] table) {
    for (int at = 0, known = 0; at < table.length && known < previous.length; ) {
      int order = table[at].compareTo(previous[known]);
      if (order == 0) {
        table[at] = previous[known];
      }
      at += order <= 0 ? 1 : 0;
      known += order >= 0 ? 1 : 0;
    }
    previous = table;
    return table;
  }
}
