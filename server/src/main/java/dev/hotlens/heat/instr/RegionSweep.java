package dev.hotlens.heat.instr;

import dev.hotlens.binary.coverage.Region;
import dev.hotlens.binary.coverage.Region.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Walks the nested regions of one file in order, and tells a {@link LineTally} at which positions
 * the count changes. The rules are llvm-cov's, for regions that overlap without nesting too.
 */
final class RegionSweep {
  private static final long END_OF_FILE = Long.MAX_VALUE;

  /** All the regions of one range. Ordered by when they close; of equals, the innermost first. */
  private static final class Span implements Comparable<Span> {
    final Kind kind;
    final long start;
    final long end;
    long count;
    boolean closed;

    Span(Region region) {
      kind = region.kind();
      start = region.start();
      end = region.end();
      count = region.count();
    }

    @Override
    public int compareTo(Span other) {
      return end != other.end ? Long.compare(end, other.end) : Long.compare(other.start, start);
    }
  }

  private final LineTally tally;
  private final Deque<Span> byStart = new ArrayDeque<>();
  private final PriorityQueue<Span> byEnd = new PriorityQueue<>();

  private RegionSweep(LineTally tally) {
    this.tally = tally;
  }

  static void run(List<Region> regions, LineTally tally) {
    var sweep = new RegionSweep(tally);
    List<Span> spans = sumEqualRanges(regions);
    for (int i = 0; i < spans.size(); i++) {
      sweep.closeUpTo(spans.get(i).start);
      sweep.open(spans.get(i), i + 1 < spans.size() ? spans.get(i + 1) : null);
    }
    sweep.closeUpTo(END_OF_FILE);
    tally.finish();
  }

  /** This is where instantiations and the uses of a macro add up, before any maximum is taken. */
  private static List<Span> sumEqualRanges(List<Region> regions) {
    List<Region> sorted = new ArrayList<>(regions);
    sorted.removeIf(region -> region.kind().isBranch());
    sorted.sort(RegionSweep::outerFirst);
    List<Span> spans = new ArrayList<>();
    Span last = null;
    for (Region region : sorted) {
      if (last == null || last.start != region.start() || last.end != region.end()) {
        last = new Span(region);
        spans.add(last);
      } else if (last.kind == region.kind()) {
        // Wraps on purpose: one instantiation's underflow is another's surplus.
        last.count += region.count();
      }
    }
    return spans;
  }

  private static int outerFirst(Region a, Region b) {
    if (a.start() != b.start()) {
      return Long.compare(a.start(), b.start());
    }
    return a.end() != b.end() ? Long.compare(b.end(), a.end()) : a.kind().compareTo(b.kind());
  }

  private void open(Span span, @Nullable Span next) {
    if (span.start == span.end) {
      visitEmpty(span, next == null);
      return;
    }
    if (next == null || next.start != span.start) {
      tally.change(span.start, span.kind, span.count, span.kind != Kind.GAP);
    }
    byStart.push(span);
    byEnd.add(span);
  }

  /** An empty region has no count of its own. */
  private void visitEmpty(Span span, boolean isLast) {
    Span enclosing = innermost();
    boolean entry = span.kind != Kind.GAP;
    if (isLast || span.kind == Kind.SKIPPED) {
      tally.stop(span.start, entry);
      if (enclosing != null) {
        resume(enclosing, span.start);
      }
    } else {
      Span counted = enclosing == null ? span : enclosing;
      tally.change(span.start, counted.kind, counted.count, entry);
    }
  }

  private void closeUpTo(long position) {
    while (!byEnd.isEmpty() && byEnd.element().end <= position) {
      long end = byEnd.element().end;
      while (!byEnd.isEmpty() && byEnd.element().end == end) {
        byEnd.remove().closed = true;
      }
      if (end < position) {
        Span next =
            byEnd.isEmpty() || byEnd.element().end > position ? innermost() : byEnd.element();
        if (next == null) {
          tally.stop(end, false);
        } else {
          resume(next, end);
        }
      }
    }
  }

  private void resume(Span span, long position) {
    tally.change(position, span.kind, span.count, false);
  }

  private @Nullable Span innermost() {
    while (!byStart.isEmpty() && byStart.element().closed) {
      byStart.pop();
    }
    return byStart.peek();
  }
}
