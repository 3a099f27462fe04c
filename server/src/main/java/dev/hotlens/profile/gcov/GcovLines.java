package dev.hotlens.profile.gcov;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.hotlens.profile.gcov.GcovFunction.Extent;
import dev.hotlens.profile.gcov.GcovFunction.LineCount;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Adds up the functions that have a part in one file's lines, as gcov does. */
public final class GcovLines {
  private static final class Sum {
    /**
     * Of functions that start on one line with others, such as instantiations. Each counts alone.
     */
    long ofGroups;

    long ofOwners;
    long ofMentions;
    boolean isOwned;
  }

  private GcovLines() {}

  /**
   * The count of each line that has code.
   *
   * @param paths the spellings of the file
   * @param functions all that are declared in it or have lines in it
   */
  public static SortedMap<Integer, Long> of(Set<String> paths, Collection<GcovFunction> functions) {
    var startingAt = new IntIntHashMap();
    functions.stream()
        .map(GcovFunction::extent)
        .filter(extent -> paths.contains(extent.file()))
        .forEach(extent -> startingAt.addTo(extent.line(), 1));
    Map<Integer, Sum> sums = new HashMap<>();
    for (GcovFunction function : functions) {
      Extent extent = function.extent();
      boolean inGroup = paths.contains(extent.file()) && startingAt.get(extent.line()) > 1;
      for (String path : paths) {
        for (LineCount line : function.lines().getOrDefault(path, List.of())) {
          Sum sum = sums.computeIfAbsent(line.line(), key -> new Sum());
          if (inGroup && line.line() >= extent.line() && line.line() <= extent.endLine()) {
            sum.ofGroups += line.count();
          } else if (line.ownsBlocks()) {
            sum.ofOwners += line.count();
            sum.isOwned = true;
          } else {
            sum.ofMentions += line.count();
          }
        }
      }
    }
    SortedMap<Integer, Long> counts = new TreeMap<>();
    sums.forEach(
        (line, sum) ->
            counts.put(line, sum.ofGroups + (sum.isOwned ? sum.ofOwners : sum.ofMentions)));
    return counts;
  }
}
