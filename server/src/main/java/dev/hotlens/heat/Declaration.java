package dev.hotlens.heat;

import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;

/** The functions that are declared on one line, hottest first. They share one lens. */
public record Declaration(
    int line, long count, long total, long totalWeight, List<FunctionHeat> functions) {
  public static final Comparator<FunctionHeat> HOTTEST_FIRST =
      Comparator.comparing(FunctionHeat::evidence)
          .thenComparing((a, b) -> Long.compareUnsigned(b.totalWeight(), a.totalWeight()))
          .thenComparing((a, b) -> Long.compareUnsigned(b.count(), a.count()))
          .thenComparing((a, b) -> Long.compareUnsigned(b.maxCount(), a.maxCount()))
          .thenComparing(FunctionHeat::linkageName);

  /** Groups the functions of a profile without totals, by ascending line. */
  public static List<Declaration> group(Collection<FunctionHeat> functions) {
    Map<Integer, List<FunctionHeat>> byLine = new TreeMap<>();
    for (FunctionHeat function : functions) {
      byLine.computeIfAbsent(function.line(), line -> new ArrayList<>()).add(function);
    }
    List<Declaration> declarations = new ArrayList<>();
    for (List<FunctionHeat> sameLine : byLine.values()) {
      sameLine.sort(HOTTEST_FIRST);
      FunctionHeat hottest = sameLine.get(0);
      declarations.add(
          new Declaration(hottest.line(), hottest.count(), 0, 0, List.copyOf(sameLine)));
    }
    return declarations;
  }

  public FunctionHeat hottest() {
    return functions.get(0);
  }

  public Evidence evidence() {
    return hottest().evidence();
  }

  public int endLine() {
    int end = functions.isEmpty() ? line : 0;
    for (int i = 0; i < functions.size(); i++) {
      end = Math.max(end, functions.get(i).endLine());
    }
    return end;
  }

  public long weight() {
    long weight = 0;
    for (int i = 0; i < functions.size(); i++) {
      weight = Unsigned.saturatingAdd(weight, functions.get(i).weight());
    }
    return weight;
  }

  public OptionalLong calls() {
    return functions.stream()
        .flatMapToLong(function -> function.calls().stream())
        .reduce(Unsigned::saturatingAdd);
  }
}
