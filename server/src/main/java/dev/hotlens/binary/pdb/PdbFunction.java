package dev.hotlens.binary.pdb;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.LineRow;
import dev.hotlens.binary.debug.RangeMap;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.io.Lazy;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An out-of-line function of a PDB, with all that was inlined into it. Safe for any thread. */
final class PdbFunction implements FunctionCode {
  private final AddressRange range;
  private final List<Body> bodies;
  private final List<SourceFunction> functions;
  private final Lazy<RangeMap<Integer>> innermost = new Lazy<>(this::mapBodies);

  /**
   * Each of the bodies is a copy of the function at its index; the first is the out-of-line one.
   */
  PdbFunction(AddressRange range, List<Body> bodies, List<SourceFunction> functions) {
    this.range = range;
    this.bodies = bodies;
    this.functions = functions;
  }

  /** The same code as a function of which only the symbol is left. */
  PdbFunction as(SourceFunction folded) {
    return new PdbFunction(
        range, List.of(new Body(bodies.get(0).id(), -1, null, List.of())), List.of(folded));
  }

  @Override
  public SourceFunction function() {
    return functions.get(0);
  }

  @Override
  public List<AddressRange> ranges() {
    return List.of(range);
  }

  long start() {
    return range.start();
  }

  @Override
  public List<Span> spans() {
    NavigableSet<Long> cuts = new TreeSet<>(List.of(range.start(), range.end()));
    for (Body body : bodies) {
      body.rows()
          .forEach(
              row -> Stream.of(row.start(), row.end()).filter(range::holds).forEach(cuts::add));
    }
    List<Span> spans = new ArrayList<>();
    for (long start : cuts.headSet(cuts.last())) {
      spans.add(new Span(start, requireNonNull(cuts.higher(start)), stackAt(start)));
    }
    return spans;
  }

  @Override
  public List<Frame> stackAt(long address) {
    List<Frame> stack = new ArrayList<>(4);
    for (int at = requireNonNullElse(innermost.get().get(address), 0);
        at >= 0;
        at = bodies.get(at).caller()) {
      Row row = bodies.get(at).rowAt(address);
      stack.add(
          new Frame(
              functions.get(at), row == null ? null : row.file(), row == null ? 0 : row.line(), 0));
    }
    return stack;
  }

  /** A PDB does not record whom a call goes to. */
  @Override
  public @Nullable SourceFunction calleeBefore(long returnAddress) {
    return null;
  }

  boolean holdsCopyOf(SourceFunction function) {
    return functions.contains(function);
  }

  /** The distinct places in the function's own file at which its copies here have code. */
  List<LineRow> rowsOf(SourceFunction function) {
    return IntStream.range(0, bodies.size())
        .filter(i -> functions.get(i).equals(function))
        .boxed()
        .flatMap(i -> bodies.get(i).rows().stream())
        .filter(row -> row.line() != 0 && row.file().equals(function.file()))
        .map(row -> new LineRow(row.line(), row.column()))
        .distinct()
        .toList();
  }

  private RangeMap<Integer> mapBodies() {
    var map = new RangeMap.Builder<Integer>();
    for (int i = 1; i < bodies.size(); i++) {
      for (Row row : bodies.get(i).rows()) {
        map.addAbove(row.start(), row.end(), i);
      }
    }
    return map.build();
  }
}
