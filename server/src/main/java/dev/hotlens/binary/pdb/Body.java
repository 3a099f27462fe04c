package dev.hotlens.binary.pdb;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One copy of a function as its module describes it: out of line, or inlined into another.
 *
 * @param caller the index of the body that it is inlined into; -1 if it is out of line
 * @param anchor the declaration of an inlined copy; of an out-of-line one, the first row with a
 *     line
 * @param rows by ascending address. Where a call is inlined, they have the place of that call
 */
record Body(Ids.FunctionId id, int caller, @Nullable Row anchor, List<Row> rows) {
  boolean isInlined() {
    return caller >= 0;
  }

  @Nullable Row rowAt(long address) {
    int low = 0;
    int high = rows.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (rows.get(middle).start() <= address) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low > 0 && address < rows.get(low - 1).end() ? rows.get(low - 1) : null;
  }
}
