package dev.hotlens.heat.stacks;

import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Monitor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lists every function of the stacks, with or without source, in one pass over them. */
final class FunctionCosts {
  /** The samples that reach a function through one of the user's lines. */
  private record OwnCall(CountedFunction caller, Tally tally) {}

  private static final class Row {
    final CodeRegion region;
    final Tally tally = new Tally();
    final Map<CountedLine, OwnCall> ownCalls = new LinkedHashMap<>(2);
    CountedFunction function;
    boolean called;

    /** Stands in for the declaration, which line tables alone do not record. */
    @Nullable Place firstLine;

    Row(StackFrame frame) {
      region = frame.region;
      function = frame.function;
    }
  }

  /** What the pass has worked out about a frame. It has no row if it is part of its symbol's. */
  private record FrameRole(@Nullable Row row, @Nullable CountedLine ownLine) {}

  private final StackFrame gap;
  private final Grouping grouping;
  private final Predicate<RecordedFile> isOwn;
  private final Map<RecordedFile, Boolean> ownFiles = new HashMap<>();
  private final Map<Object, Row> rows = new LinkedHashMap<>();
  private final Map<StackFrame, FrameRole> roles = new HashMap<>();
  private final List<Row> awaitingOwnLine = new ArrayList<>();
  private boolean awaitingSelf;

  /** The latest stacks, which go through the same rows and lines and so can be added as one. */
  private final List<Stack> waiting = new ArrayList<>();

  FunctionCosts(Grouping grouping, Predicate<RecordedFile> isOwn, StackFrame gap) {
    this.gap = gap;
    this.grouping = grouping;
    this.isOwn = isOwn;
  }

  List<FunctionCost> list(StackStore stacks, FunctionNames names, Monitor monitor) {
    stacks.forEach(this::take, monitor);
    addWaiting();
    return rows.values().stream()
        .sorted(
            Comparator.comparingDouble((Row row) -> row.tally.selfPeriod)
                .thenComparingLong(row -> row.tally.self)
                .thenComparingLong(row -> row.tally.total)
                .reversed())
        .map(row -> describe(row, names))
        .toList();
  }

  private void take(Stack stack) {
    if (!waiting.isEmpty() && !countsAlike(waiting.get(0), stack)) {
      addWaiting();
    }
    waiting.add(stack);
  }

  /** A leaf's line is in no call, so it matters only where inlined functions have rows. */
  private boolean countsAlike(Stack one, Stack other) {
    return one.callers() == other.callers()
        && grouping == Grouping.SYMBOLS
        && symbolRowOf(one.leaf()) == symbolRowOf(other.leaf());
  }

  private @Nullable Row symbolRowOf(StackFrame frame) {
    StackFrame outermost = frame;
    while (outermost.inlinedAt != null) {
      outermost = outermost.inlinedAt;
    }
    return roleOf(outermost).row;
  }

  private void addWaiting() {
    if (waiting.isEmpty()) {
      return;
    }
    Stack stack = Stack.sumOf(waiting);
    waiting.clear();
    awaitingOwnLine.clear();
    awaitingSelf = true;
    addFrame(stack.leaf(), stack);
    for (StackFrame caller : stack.callers()) {
      addFrame(caller, stack);
    }
  }

  private void addFrame(StackFrame innermost, Stack stack) {
    for (StackFrame frame = innermost; frame != null; frame = frame.inlinedAt) {
      FrameRole role = roleOf(frame);
      if (role.ownLine != null && !awaitingOwnLine.isEmpty()) {
        creditOwnLine(frame.function, role.ownLine, stack);
      }
      if (role.row != null) {
        if (awaitingSelf) {
          role.row.tally.addSelf(stack);
          awaitingSelf = false;
        }
        if (role.row.tally.addTotal(stack)) {
          awaitingOwnLine.add(role.row);
        }
      }
    }
  }

  private void creditOwnLine(CountedFunction caller, CountedLine line, Stack stack) {
    for (Row row : awaitingOwnLine) {
      row.ownCalls
          .computeIfAbsent(line, unused -> new OwnCall(caller, new Tally()))
          .tally
          .addTotal(stack);
    }
    awaitingOwnLine.clear();
  }

  private FrameRole roleOf(StackFrame frame) {
    FrameRole role = roles.get(frame);
    if (role == null) {
      role = findRole(frame);
      roles.put(frame, role);
    }
    return role;
  }

  private FrameRole findRole(StackFrame frame) {
    CountedLine line = frame.line;
    boolean own = line != null && ownFiles.computeIfAbsent(line.place.file(), isOwn::test);
    boolean hasRow = frame != gap && (grouping == Grouping.INLINED || frame.inlinedAt == null);
    return new FrameRole(hasRow ? rowOf(frame) : null, own ? line : null);
  }

  private Row rowOf(StackFrame frame) {
    boolean bySymbol = grouping == Grouping.SYMBOLS && frame.region.symbol != null;
    Object key = bySymbol ? frame.region : List.of(frame.region.module, frame.function);
    Row row = rows.computeIfAbsent(key, unused -> new Row(frame));
    row.called |= frame.inlinedAt == null;
    if (frame.line != null
        && (row.firstLine == null || frame.line.place.line() < row.firstLine.line())) {
      row.firstLine = frame.line.place;
    }
    // Of the functions that are folded into one symbol, the busiest names the row.
    if (bySymbol && frame.region.folded && frame.function.tally.total > row.function.tally.total) {
      row.function = frame.function;
    }
    // Debug info may leave some addresses of a symbol out.
    if (row.function.ref.declaration() == null && frame.function.ref.declaration() != null) {
      row.function = frame.function;
    }
    return row;
  }

  private FunctionCost describe(Row row, FunctionNames names) {
    var symbol = grouping == Grouping.SYMBOLS ? row.region.symbol : null;
    var code =
        new FunctionCost.Code(
            row.region.module.name,
            symbol == null ? null : symbol.name(),
            !row.called,
            row.region.folded && row.called);
    FunctionCost.OwnCall hottest =
        row.ownCalls.entrySet().stream()
            .max(Comparator.comparingLong(call -> call.getValue().tally.total))
            .map(
                call ->
                    new FunctionCost.OwnCall(
                        names.refOf(call.getValue().caller),
                        call.getKey().place,
                        call.getValue().tally.totalCost()))
            .orElse(null);
    FunctionRef function = names.refOf(row.function);
    if (function.declaration() == null) {
      function = new FunctionRef(function.name(), function.linkageName(), row.firstLine);
    }
    return new FunctionCost(function, code, row.tally.selfCost(), row.tally.totalCost(), hottest);
  }
}
