package dev.hotlens.profile.instr;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * One indirect call or memory operation, and the values that it saw most.
 *
 * @param values by descending count
 */
public record ValueSite(List<ValueCount> values) {
  static final ValueSite EMPTY = new ValueSite(List.of());

  /** A file has one byte for the number. */
  static final int MAX_VALUES = 255;

  private static final Comparator<ValueCount> BY_VALUE =
      (a, b) -> Long.compareUnsigned(a.value(), b.value());

  /** Saturated counts go by value, or their order would depend on the step that capped them. */
  private static final Comparator<ValueCount> MOST_FIRST =
      (a, b) ->
          a.count() == Weighting.MAX_COUNT && b.count() == Weighting.MAX_COUNT
              ? BY_VALUE.compare(a, b)
              : Long.compareUnsigned(b.count(), a.count());

  /** Sorts the list in place, and keeps its top. */
  static ValueSite ofTop(List<ValueCount> values) {
    if (values.isEmpty()) {
      return EMPTY;
    }
    values.sort(MOST_FIRST);
    return new ValueSite(List.copyOf(values.subList(0, Math.min(values.size(), MAX_VALUES))));
  }

  ValueSite mapCounts(LongUnaryOperator change) {
    List<ValueCount> changed = new ArrayList<>(values.size());
    for (ValueCount old : values) {
      changed.add(new ValueCount(old.value(), change.applyAsLong(old.count())));
    }
    return ofTop(changed);
  }

  ValueSite plus(ValueSite other, Weighting weighting) {
    if (other.values.isEmpty()) {
      return this;
    }
    List<ValueCount> own = sortedByValue();
    List<ValueCount> sum = new ArrayList<>();
    int next = 0;
    for (ValueCount added : other.sortedByValue()) {
      while (next < own.size() && BY_VALUE.compare(own.get(next), added) < 0) {
        sum.add(own.get(next++));
      }
      boolean known = next < own.size() && own.get(next).value() == added.value();
      long before = known ? own.get(next++).count() : 0;
      sum.add(new ValueCount(added.value(), weighting.add(before, added.count())));
    }
    sum.addAll(own.subList(next, own.size()));
    return ofTop(sum);
  }

  private List<ValueCount> sortedByValue() {
    List<ValueCount> sorted = new ArrayList<>(values);
    sorted.sort(BY_VALUE);
    return sorted;
  }
}
