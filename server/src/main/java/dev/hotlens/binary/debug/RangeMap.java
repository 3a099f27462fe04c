package dev.hotlens.binary.debug;

import dev.hotlens.io.Unsigned;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Maps ranges of unsigned addresses to values. Immutable. */
public final class RangeMap<T> {
  /** Offset by the smallest long, so that a signed search orders them as unsigned. */
  private final long[] starts;

  private final List<@Nullable T> values;

  private RangeMap(NavigableMap<Long, @Nullable T> steps) {
    starts = new long[steps.size()];
    int next = 0;
    for (long start : steps.keySet()) {
      starts[next++] = start;
    }
    values = new ArrayList<>(steps.values());
  }

  public @Nullable T get(long address) {
    int index = indexOf(address);
    return index < 0 ? null : values.get(index);
  }

  /** The first address after this one at which the value may differ; the largest if none. */
  public long nextChange(long address) {
    int next = indexOf(address) + 1;
    return next == starts.length ? Unsigned.MAX : starts[next] - Long.MIN_VALUE;
  }

  private int indexOf(long address) {
    int found = Arrays.binarySearch(starts, address + Long.MIN_VALUE);
    return found >= 0 ? found : -found - 2;
  }

  /** Lays ranges over one another. */
  public static final class Builder<T> {
    private record Layer<T>(long start, long end, T value) {}

    private final Deque<Layer<T>> layers = new ArrayDeque<>();

    /** Where ranges overlap, this one wins over those added so far. */
    public void addAbove(long start, long end, T value) {
      layers.addLast(new Layer<>(start + Long.MIN_VALUE, end + Long.MIN_VALUE, value));
    }

    /** Where ranges overlap, this one yields to those added so far. */
    public void addBelow(long start, long end, T value) {
      layers.addFirst(new Layer<>(start + Long.MIN_VALUE, end + Long.MIN_VALUE, value));
    }

    public RangeMap<T> build() {
      NavigableMap<Long, @Nullable T> steps = new TreeMap<>();
      for (Layer<T> layer : layers) {
        if (layer.start() < layer.end()) {
          Map.Entry<Long, @Nullable T> covered = steps.floorEntry(layer.end());
          steps.put(layer.end(), covered == null ? null : covered.getValue());
          steps.subMap(layer.start(), layer.end()).clear();
          steps.put(layer.start(), layer.value());
        }
      }
      return new RangeMap<>(steps);
    }
  }
}
