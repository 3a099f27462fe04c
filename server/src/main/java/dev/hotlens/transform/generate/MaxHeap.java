package dev.hotlens.transform.generate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A priority queue that gives out equal elements in the order of C++'s {@code std::priority_queue}.
 * Equal calls of one function are common, and where only one fits, that order picks it.
 */
final class MaxHeap<T> {
  private final List<T> heap = new ArrayList<>();
  private final Comparator<T> order;

  MaxHeap(Comparator<T> order) {
    this.order = order;
  }

  boolean isEmpty() {
    return heap.isEmpty();
  }

  void add(T element) {
    heap.add(element);
    siftUp(heap.size() - 1, element);
  }

  /** The hole at the top sinks to the bottom, and the last element rises from there. */
  T removeLargest() {
    T largest = heap.get(0);
    T last = heap.remove(heap.size() - 1);
    if (heap.isEmpty()) {
      return largest;
    }
    int hole = 0;
    for (int left = 1; left < heap.size(); left = 2 * hole + 1) {
      boolean right = left + 1 < heap.size() && !isLess(heap.get(left + 1), heap.get(left));
      int child = right ? left + 1 : left;
      heap.set(hole, heap.get(child));
      hole = child;
    }
    siftUp(hole, last);
    return largest;
  }

  private void siftUp(int start, T element) {
    int hole = start;
    for (; hole > 0 && isLess(heap.get((hole - 1) / 2), element); hole = (hole - 1) / 2) {
      heap.set(hole, heap.get((hole - 1) / 2));
    }
    heap.set(hole, element);
  }

  private boolean isLess(T one, T other) {
    return order.compare(one, other) < 0;
  }
}
