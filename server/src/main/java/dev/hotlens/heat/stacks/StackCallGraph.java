package dev.hotlens.heat.stacks;

import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.heat.Place;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.sample.Context;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Calls as the stacks show them. A context is the callers of a function's outermost frame, so its
 * contexts add up to its total even if it is recursive.
 */
final class StackCallGraph implements CallGraph {
  /** Contexts met after this many are left out; the counts of the others stay exact. */
  private static final int MAX_CONTEXTS = 100_000;

  private static final int LISTED_CONTEXTS = 500;

  private static final class CountedContext {
    final Stack example;
    long samples;

    CountedContext(Stack example) {
      this.example = example;
    }
  }

  private final StackStore stacks;
  private final FunctionNames names;

  StackCallGraph(StackStore stacks, FunctionNames names) {
    this.stacks = stacks;
    this.names = names;
  }

  @Override
  public List<Call> callers(FunctionRef function) {
    return calls(function, counted -> counted.callers);
  }

  @Override
  public List<Call> callees(FunctionRef function) {
    return calls(function, counted -> counted.callees);
  }

  @Override
  public List<Context> contexts(FunctionRef function) {
    List<CountedFunction> wanted = names.find(function);
    Map<String, CountedContext> found = new LinkedHashMap<>();
    forEachContext(
        wanted,
        (id, stack, frames) -> {
          if (found.size() < MAX_CONTEXTS || found.containsKey(id)) {
            found.computeIfAbsent(id, unused -> new CountedContext(stack)).samples +=
                stack.samples();
          }
        });
    return found.entrySet().stream()
        .sorted(Comparator.comparingLong(entry -> -entry.getValue().samples))
        .limit(LISTED_CONTEXTS)
        .map(entry -> describe(entry.getKey(), entry.getValue(), wanted))
        .toList();
  }

  @Override
  public LineCounts linesIn(FunctionRef function, String contextId) {
    List<CountedFunction> wanted = names.find(function);
    Map<Integer, Tally> lines = new HashMap<>();
    forEachContext(
        wanted,
        (id, stack, frames) -> {
          if (id.equals(contextId)) {
            countLines(stack, frames, wanted, lines);
          }
        });
    return StackFileHeat.lineCounts(lines, stacks);
  }

  @Override
  public List<Node> roots(double minShare, Monitor monitor) {
    return new FlameGraph(stacks, names, minShare).roots(monitor);
  }

  private List<Call> calls(
      FunctionRef function,
      Function<CountedFunction, Map<CountedFunction, CountedFunction.Edge>> edgesOf) {
    List<Call> calls = new ArrayList<>();
    for (CountedFunction counted : names.find(function)) {
      edgesOf.apply(counted).forEach((other, edge) -> calls.add(call(other, edge)));
    }
    calls.sort(Comparator.comparingLong(Call::count).reversed());
    return calls;
  }

  private Call call(CountedFunction other, CountedFunction.Edge edge) {
    return new Call(names.refOf(other), hottestSite(edge), edge.tally.total, edge.alwaysInlined);
  }

  private static @Nullable Place hottestSite(CountedFunction.Edge edge) {
    return edge.bySite.entrySet().stream()
        .max(Comparator.comparingLong(site -> site.getValue().total))
        .map(site -> site.getKey().place)
        .orElse(null);
  }

  private interface ContextVisitor {
    void visit(String id, Stack stack, List<StackFrame> frames);
  }

  private void forEachContext(List<CountedFunction> wanted, ContextVisitor visitor) {
    if (wanted.isEmpty()) {
      return;
    }
    stacks.forEach(
        stack -> {
          List<StackFrame> frames = stack.withInlined();
          long hash = 0;
          for (int i = frames.size() - 1; i >= 0; i--) {
            if (wanted.contains(frames.get(i).function)) {
              visitor.visit(Long.toHexString(hash), stack, frames);
              return;
            }
            hash = frames.get(i).function.extendChainHash(hash);
          }
        },
        Monitor.NONE);
  }

  private Context describe(String id, CountedContext found, List<CountedFunction> wanted) {
    List<StackFrame> frames = found.example.withInlined();
    List<FunctionRef> callers = new ArrayList<>();
    for (int i = frames.size() - 1; !wanted.contains(frames.get(i).function); i--) {
      callers.add(names.refOf(frames.get(i).function));
    }
    return new Context(id, callers, found.samples);
  }

  private static void countLines(
      Stack stack,
      List<StackFrame> frames,
      List<CountedFunction> wanted,
      Map<Integer, Tally> lines) {
    for (int i = 0; i < frames.size(); i++) {
      StackFrame frame = frames.get(i);
      Place declaration = frame.function.ref.declaration();
      // Code from an #include inside the body has lines of another file.
      if (frame.line != null
          && wanted.contains(frame.function)
          && (declaration == null || declaration.file().equals(frame.line.place.file()))) {
        Tally tally = lines.computeIfAbsent(frame.line.place.line(), line -> new Tally());
        tally.addTotal(stack);
        if (i == 0) {
          tally.addSelf(stack);
        }
      }
    }
  }
}
