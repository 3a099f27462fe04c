package dev.hotlens.heat.replay;

import dev.hotlens.heat.Replayer.LineRuns;
import dev.hotlens.io.Unsigned;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds up the copies of lines. One copy whose count is unknown makes the sum unknown. */
final class LineSums {
  /**
   * @param startsFunction the code is that of a function which is declared on this line, such as a
   *     lambda within a statement
   */
  record Key(String file, int line, boolean startsFunction) {}

  private final Map<Key, LineRuns> sums = new HashMap<>();

  void add(Key key, long count, long entries) {
    sums.merge(key, new LineRuns(count, entries), LineRuns::plus);
  }

  void addAll(LineSums other, long times) {
    other.sums.forEach(
        (key, runs) ->
            add(
                key,
                Unsigned.saturatingMultiply(runs.count(), times),
                Unsigned.saturatingMultiply(runs.entries(), times)));
  }

  List<IrDump.Line> lines() {
    return sums.entrySet().stream()
        .map(each -> new IrDump.Line(each.getKey(), each.getValue()))
        .toList();
  }
}
