package dev.hotlens.binary.dwarf;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.LongLongHashMap;
import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.LineRow;
import dev.hotlens.binary.debug.RangeMap;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A function's code, whose inlined calls are decoded when an address in it is first asked for. */
final class CompiledFunction implements FunctionCode {
  /** The function itself, or a call inlined at {@code site}, a frame of {@code caller}. */
  private record Instance(
      SourceFunction function, @Nullable Instance caller, @Nullable Frame site) {}

  /** One entry for an inlined call; {@code depth} is that of the entry. */
  private record InlinedCall(Instance instance, int depth, List<AddressRange> ranges) {}

  /** One entry for a real call; {@code callee} is the offset of an entry, or negative. */
  private record Call(long returnAddress, long callee) {}

  final Unit unit;
  final boolean external;
  private final boolean hasLines;
  private final SourceFunction function;
  private final long firstEntry;
  private final long lastEntry;
  private final List<AddressRange> ranges = new ArrayList<>(1);

  /** What the linker added to the recorded addresses; not 0 only with a debug map. */
  private final long shift;

  /** The function that lends its addresses to this one, whose own the linker erased. */
  private final @Nullable CompiledFunction lender;

  private volatile @Nullable Details details;

  /** Few of a program's functions are ever asked for these. */
  private final class Details {
    final Lazy<LineTable> lineTable = new Lazy<>(CompiledFunction.this::findLines);
    final Lazy<LongLongHashMap> callees = new Lazy<>(CompiledFunction.this::readCallees);
    final Lazy<RangeMap<Instance>> instances = new Lazy<>(CompiledFunction.this::readInstances);
    final Lazy<Map<SourceFunction, Integer>> lastLines =
        new Lazy<>(CompiledFunction.this::findLastLines);
    final Lazy<Map<SourceFunction, List<LineRow>>> rows =
        new Lazy<>(CompiledFunction.this::findRows);
  }

  CompiledFunction(Unit unit, Identity identity, Subprograms.Entry entry) {
    this.unit = unit;
    function = identity.function();
    external = identity.external();
    firstEntry = entry.offset;
    lastEntry = entry.end;
    long moved = 0;
    for (AddressRange range : requireNonNull(entry.ranges)) {
      OptionalLong start = unit.file.placement().linked(range.start());
      if (start.isPresent() && (ranges.isEmpty() || start.getAsLong() - range.start() == moved)) {
        moved = start.getAsLong() - range.start();
        ranges.add(new AddressRange(range.start() + moved, range.end() + moved));
      }
    }
    shift = moved;
    lender = null;
    hasLines = true;
  }

  /**
   * A function that lld folded into another. It keeps its lines, but its entries lose their
   * addresses.
   */
  CompiledFunction(CompiledFunction dropped, CompiledFunction lender) {
    unit = dropped.unit;
    function = dropped.function;
    external = dropped.external;
    firstEntry = dropped.firstEntry;
    lastEntry = dropped.lastEntry;
    ranges.add(lender.ranges.get(0));
    shift = 0;
    this.lender = lender;
    hasLines = true;
  }

  /** A function whose code only its symbol tells of. It has no lines. */
  CompiledFunction(Unit unit, Identity identity, Symbol symbol) {
    this.unit = unit;
    function = identity.function();
    external = identity.external();
    firstEntry = 0;
    lastEntry = 0;
    ranges.add(new AddressRange(symbol.address(), symbol.address() + symbol.size()));
    shift = 0;
    lender = null;
    hasLines = false;
  }

  private Details details() {
    Details known = details;
    if (known == null) {
      known = new Details();
      details = known;
    }
    return known;
  }

  /** Where it is entered. Only for a function that has code. */
  long start() {
    return ranges.get(0).start();
  }

  private LineTable findLines() {
    return unit.lineTable().forFunction(function, start() - shift);
  }

  @Override
  public SourceFunction function() {
    return function;
  }

  @Override
  public List<AddressRange> ranges() {
    return ranges;
  }

  @Override
  public List<Frame> stackAt(long address) {
    if (!hasLines) {
      return List.of(new Frame(function, null, 0, 0));
    }
    Instance instance =
        requireNonNullElse(
            details().instances.get().get(address - shift), new Instance(function, null, null));
    LineTable lines = details().lineTable.get();
    List<Frame> stack = new ArrayList<>(4);
    stack.add(lines.frame(instance.function(), lines.rowAt(address - shift)));
    for (Instance inner = instance; inner != null && inner.site() != null; inner = inner.caller()) {
      stack.add(inner.site());
    }
    return stack;
  }

  @Override
  public List<Span> spans() {
    if (!hasLines) {
      return List.of(new Span(start(), ranges.get(0).end(), stackAt(start())));
    }
    List<Span> spans = new ArrayList<>();
    for (AddressRange range : ranges) {
      for (long start = range.start(); Unsigned.less(start, range.end()); ) {
        long change =
            Unsigned.min(
                details().lineTable.get().nextChange(start - shift),
                details().instances.get().nextChange(start - shift));
        long end = Unsigned.min(change, range.end() - shift) + shift;
        end = Unsigned.less(start, end) ? end : range.end();
        spans.add(new Span(start, end, stackAt(start)));
        start = end;
      }
    }
    spans.sort((a, b) -> Long.compareUnsigned(a.start(), b.start()));
    return spans;
  }

  /** Of the function itself or of one that was inlined into it. */
  int lastLine(SourceFunction wanted) {
    return Math.max(wanted.line(), details().lastLines.get().getOrDefault(wanted, 0));
  }

  /** The rows of the function itself, or of one that was inlined into it, in its own file. */
  List<LineRow> rowsOf(SourceFunction wanted) {
    return details().rows.get().getOrDefault(wanted, List.of());
  }

  private Map<SourceFunction, List<LineRow>> findRows() {
    Map<SourceFunction, Set<LineRow>> found = new HashMap<>();
    LineTable lines = details().lineTable.get();
    for (Span span : spans()) {
      Frame innermost = span.stack().get(0);
      if (innermost.line() > 0 && isInOwnFile(innermost)) {
        found
            .computeIfAbsent(innermost.function(), key -> new LinkedHashSet<>())
            .add(new LineRow(innermost.line(), lines.column(lines.rowAt(span.start() - shift))));
      }
    }
    // They are kept, and a set takes several times the room of a list.
    Map<SourceFunction, List<LineRow>> lists = new HashMap<>(2 * found.size());
    found.forEach((owner, rows) -> lists.put(owner, List.copyOf(rows)));
    return lists;
  }

  private Map<SourceFunction, Integer> findLastLines() {
    Map<SourceFunction, Integer> last = new HashMap<>();
    for (Span span : spans()) {
      for (Frame frame : span.stack()) {
        if (isInOwnFile(frame)) {
          last.merge(frame.function(), frame.line(), Math::max);
        }
      }
    }
    return last;
  }

  /** Link-time optimisation may record lines below another root than the declarations. */
  private boolean isInOwnFile(Frame frame) {
    SourceFile file = frame.file();
    SourceFile home = frame.function().file();
    return file != null
        && home != null
        && (file.equals(home) || (unit.isLinkTime() && file.baseName().equals(home.baseName())));
  }

  @Override
  public @Nullable SourceFunction calleeBefore(long returnAddress) {
    long callee = hasLines ? details().callees.get().getOrDefault(returnAddress - shift, -1) : -1;
    return callee < 0 ? null : Identity.of(unit.sharedSubprograms(), callee).function();
  }

  private LongLongHashMap readCallees() {
    List<Call> own = readCalls();
    List<Call> placed = lender == null ? own : lender.readCalls();
    var found = new LongLongHashMap();
    for (int i = 0; own.size() == placed.size() && i < own.size(); i++) {
      found.put(placed.get(i).returnAddress(), own.get(i).callee());
    }
    return found;
  }

  private List<Call> readCalls() {
    UnitValues values = unit.entryValues();
    List<Call> calls = new ArrayList<>();
    var entries = unit.entries(firstEntry, lastEntry);
    while (entries.next() && (entries.depth() > 0 || entries.offset() == firstEntry)) {
      boolean standard = entries.tag() == Dw.TAG_CALL_SITE;
      if (standard || entries.tag() == Dw.TAG_GNU_CALL_SITE) {
        entries.read();
        calls.add(
            new Call(
                values.address(entries, standard ? Attribute.CALL_RETURN_PC : Attribute.LOW_PC),
                entries.reference(standard ? Attribute.CALL_ORIGIN : Attribute.ORIGIN)));
      } else {
        entries.skip();
      }
    }
    return calls;
  }

  private RangeMap<Instance> readInstances() {
    List<InlinedCall> own = readInlinedCalls();
    List<InlinedCall> placed = lender == null ? own : lender.readInlinedCalls();
    var found = new RangeMap.Builder<Instance>();
    if (lender == null || depthsOf(own).equals(depthsOf(placed))) {
      for (int i = 0; i < own.size(); i++) {
        for (AddressRange range : placed.get(i).ranges()) {
          found.addAbove(range.start(), range.end(), own.get(i).instance());
        }
      }
    }
    return found.build();
  }

  private static List<Integer> depthsOf(List<InlinedCall> calls) {
    return calls.stream().map(InlinedCall::depth).toList();
  }

  private List<InlinedCall> readInlinedCalls() {
    UnitValues values = unit.entryValues();
    List<InlinedCall> found = new ArrayList<>();
    var entries = unit.entries(firstEntry, lastEntry);
    // By depth: the instance that holds the entries there; null within a nested function.
    List<@Nullable Instance> open = new ArrayList<>();
    open.add(new Instance(function, null, null));
    while (entries.next() && (entries.depth() > 0 || entries.offset() == firstEntry)) {
      Instance instance = open.get(entries.depth());
      if (entries.tag() == Dw.TAG_INLINED_SUBROUTINE && instance != null) {
        entries.read();
        instance = inlinedInto(instance, entries);
        found.add(new InlinedCall(instance, entries.depth(), values.ranges(entries)));
      } else {
        entries.skip();
        instance = entries.tag() == Dw.TAG_SUBPROGRAM && entries.depth() > 0 ? null : instance;
      }
      open.subList(entries.depth() + 1, open.size()).clear();
      open.add(instance);
    }
    return found;
  }

  private Instance inlinedInto(Instance caller, Entries call) {
    SourceFile file =
        call.has(Attribute.CALL_FILE) ? unit.sourceFile(call.value(Attribute.CALL_FILE)) : null;
    var site =
        new Frame(
            caller.function(),
            file,
            Math.max(0, (int) call.value(Attribute.CALL_LINE)),
            (int) call.value(Attribute.DISCRIMINATOR));
    return new Instance(unit.functions().inlined(call.reference(Attribute.ORIGIN)), caller, site);
  }
}
