package dev.hotlens.transform.generate;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.code.Flow;
import dev.hotlens.binary.code.Instructions;
import dev.hotlens.profile.perf.Sample;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows each branch stack backwards from its call stack, so that every run of code gets its
 * callers.
 */
final class Unwinder {
  /** The calls that are in progress, innermost last, and what ran below them. */
  private static final class Callers {
    final @Nullable Callers outer;
    final long call;
    final BranchCounts counts = new BranchCounts();
    final LongObjectHashMap<Callers> inner = new LongObjectHashMap<>(0);

    Callers(@Nullable Callers outer, long call) {
      this.outer = outer;
      this.call = call;
    }
  }

  private final Instructions instructions;
  private final Functions functions;
  private final Callers none = new Callers(null, BranchCounts.OUTSIDE);
  private final List<Callers> all = new ArrayList<>(List.of(none));
  private final Map<Long, Boolean> framelessPlaces = new HashMap<>();
  private long unusable;

  Unwinder(Program program) {
    instructions = program.instructions();
    functions = program.functions();
  }

  /**
   * Hands over what ran below each stack of calls. A stack is outermost first, and starts after the
   * last call from outside the binary.
   */
  void forEachStack(BiConsumer<List<Long>, BranchCounts> sink) {
    for (Callers callers : all) {
      if (!callers.counts.isEmpty()) {
        List<Long> calls = new ArrayList<>();
        for (Callers at = callers;
            at != null
                && at.call != BranchCounts.OUTSIDE
                && calls.size() < ContextLimits.MAX_FRAMES;
            at = at.outer) {
          calls.add(at.call);
        }
        Collections.reverse(calls);
        sink.accept(calls, callers.counts);
      }
    }
  }

  /** Samples whose stack could not be trusted. */
  long unusable() {
    return unusable;
  }

  void add(Sample sample, Trace trace) {
    if (trace.sources.isEmpty()) {
      return;
    }
    if (sample.depth() == 0 || lacksFrame(trace.addressOf(sample.frame(0)))) {
      unusable += sample.count();
      return;
    }
    Callers callers = callersOf(sample, trace);
    boolean stackKnown = true;
    for (int i = 0; i < trace.sources.size(); i++) {
      long source = trace.sources.get(i);
      long target = trace.targets.get(i);
      long runEnd = i == 0 ? BranchCounts.OUTSIDE : trace.sources.get(i - 1);
      if (i > 0 && (target != BranchCounts.OUTSIDE || runEnd != BranchCounts.OUTSIDE)) {
        if (instructions.isStraight(target, runEnd)) {
          callers.counts.addRun(target, runEnd, sample.count());
        } else {
          // A branch was lost, or an interrupt came: the older ones count without callers.
          stackKnown = false;
        }
      }
      callers = stackKnown ? before(source, target, callers) : none;
      if (target != BranchCounts.OUTSIDE) {
        (source == BranchCounts.OUTSIDE ? none : callers)
            .counts.addBranch(source, target, sample.count());
      }
    }
  }

  /** The calls that were in progress before the branch was taken. */
  private Callers before(long source, long target, Callers after) {
    long call = callEndingAt(target);
    boolean fromOutside = source == BranchCounts.OUTSIDE;
    if (instructions.flowAt(source) == Flow.RETURN
        || (fromOutside && call != BranchCounts.OUTSIDE)) {
      return within(after, call);
    }
    boolean isCall = fromOutside || instructions.flowAt(source) == Flow.CALL;
    return isCall && after.outer != null && after.call == source ? after.outer : after;
  }

  private Callers callersOf(Sample sample, Trace trace) {
    var calls = new LongArrayList();
    for (int i = 1; i < sample.depth(); i++) {
      long address = trace.addressOf(sample.frame(i));
      long call = callEndingAt(address);
      if (address != BranchCounts.OUTSIDE && call == BranchCounts.OUTSIDE) {
        break;
      }
      boolean previousOutside =
          calls.isEmpty()
              ? trace.addressOf(sample.frame(0)) == BranchCounts.OUTSIDE
              : calls.get(calls.size() - 1) == BranchCounts.OUTSIDE;
      if (call != BranchCounts.OUTSIDE || !previousOutside) {
        calls.add(call);
      }
    }
    Callers callers = none;
    for (int i = calls.size() - 1; i >= 0; i--) {
      callers = within(callers, calls.get(i));
    }
    return callers;
  }

  private Callers within(Callers outer, long call) {
    Callers callers = outer.inner.get(call);
    if (callers == null) {
      callers = new Callers(outer, call);
      outer.inner.put(call, callers);
      all.add(callers);
    }
    return callers;
  }

  private long callEndingAt(long address) {
    long previous = instructions.before(address);
    return address != BranchCounts.OUTSIDE
            && previous != address
            && instructions.flowAt(previous) == Flow.CALL
        ? previous
        : BranchCounts.OUTSIDE;
  }

  /**
   * In a prologue or an epilogue the frame pointer is the caller's, and the stack misses a frame.
   */
  private boolean lacksFrame(long address) {
    return address != BranchCounts.OUTSIDE
        && framelessPlaces.computeIfAbsent(
            address,
            at ->
                instructions.flowAt(at) == Flow.RETURN
                    || instructions.flowAt(at + instructions.lengthAt(at)) == Flow.RETURN
                    || functions.startsAt(at)
                    || functions.startsAt(instructions.before(at)));
  }
}
