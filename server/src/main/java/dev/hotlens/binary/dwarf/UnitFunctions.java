package dev.hotlens.binary.dwarf;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.Definition.Presence;
import dev.hotlens.binary.debug.RangeMap;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.io.Lazy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The functions of one unit: all that is kept of its entries. Immutable once built. */
final class UnitFunctions {
  /** Holds most units, whose bytes are not needed once their functions are known. */
  private static final ThreadLocal<byte[]> BUFFER =
      ThreadLocal.withInitial(() -> new byte[1 << 19]);

  final List<CompiledFunction> code = new ArrayList<>();

  /** Those that the linker left no address, by linkage name. */
  final Map<String, CompiledFunction> dropped = new HashMap<>(0);

  private final Unit unit;
  private final List<CompilationUnit> units;
  private final LongObjectHashMap<Identity> identities = new LongObjectHashMap<>();
  private final List<Definition> definitions;
  private final Lazy<RangeMap<CompiledFunction>> byAddress = new Lazy<>(this::mapAddresses);
  private final Lazy<Map<Long, List<CompiledFunction>>> byStart =
      new Lazy<>(() -> code.stream().collect(Collectors.groupingBy(CompiledFunction::start)));

  UnitFunctions(Unit unit) {
    this.unit = unit;
    units = List.of(unit.description);
    var table = new Subprograms(unit, BUFFER.get());
    Map<SourceFunction, Definition> found = new LinkedHashMap<>(4 * table.withCode.size());
    for (Subprograms.Entry entry : table.withCode) {
      add(table, entry, found);
    }
    if (unit.description.producer().startsWith("GNU")
        && unit.file.isLinked()
        && !unit.ranges.isEmpty()) {
      for (Subprograms part : table.withImported()) {
        for (Subprograms.Entry entry : part.withoutCode) {
          addIfItHasASymbol(Identity.of(table, part.offsetFrom(unit, entry)), found);
        }
      }
    }
    definitions = List.copyOf(found.values());
  }

  private void add(
      Subprograms table, Subprograms.Entry entry, Map<SourceFunction, Definition> found) {
    Identity identity = named(Identity.of(table, entry.offset), entry);
    var function = new CompiledFunction(unit, identity, entry);
    boolean kept = !function.ranges().isEmpty();
    long address = kept ? function.start() : 0;
    define(identity, kept ? Presence.OUT_OF_LINE : Presence.DISCARDED, address, found);
    LongArrayList origins = requireNonNull(entry.inlinedOrigins);
    for (int i = 0; i < origins.size(); i++) {
      define(
          inlined(table, origins.get(i)),
          kept ? Presence.INLINED_ONLY : Presence.DISCARDED,
          address,
          found);
    }
    if (kept) {
      code.add(function);
    } else {
      dropped.put(identity.function().linkageName(), function);
    }
  }

  private Identity inlined(Subprograms table, long origin) {
    Identity identity = identities.get(origin);
    if (identity == null) {
      identity = orUnnamed(Identity.of(table, origin));
      identities.put(origin, identity);
    }
    return identity;
  }

  private RangeMap<CompiledFunction> mapAddresses() {
    var addresses = new RangeMap.Builder<CompiledFunction>();
    for (CompiledFunction function : code) {
      function.ranges().forEach(range -> addresses.addBelow(range.start(), range.end(), function));
    }
    return addresses.build();
  }

  /**
   * gcc records neither addresses nor lines for a function that it finds identical to another. Its
   * symbol is then an alias of that one, or leads to a copy of the code.
   */
  private void addIfItHasASymbol(Identity identity, Map<SourceFunction, Definition> found) {
    if (found.containsKey(identity.function())) {
      return;
    }
    for (Symbol symbol : unit.file.symbols().functionsNamed(identity.function().linkageName())) {
      if (unit.ranges.stream().anyMatch(range -> range.holds(symbol.address()))) {
        define(identity, Presence.OUT_OF_LINE, symbol.address(), found);
        code.add(new CompiledFunction(unit, identity, symbol));
      }
    }
  }

  /** A function whose name is in a missing supplement takes that of its symbol. */
  private Identity named(Identity identity, Subprograms.Entry entry) {
    SourceFunction function = identity.function();
    List<AddressRange> ranges = requireNonNull(entry.ranges);
    Symbol symbol =
        function.linkageName().isEmpty() && !ranges.isEmpty()
            ? unit.file.symbols().functionAt(ranges.get(0).start())
            : null;
    return symbol == null
        ? identity
        : new Identity(
            new SourceFunction(symbol.name(), symbol.name(), function.file(), function.line()),
            identity.external());
  }

  /** An inlined function has no symbol to fall back on. */
  private static Identity orUnnamed(Identity identity) {
    SourceFunction function = identity.function();
    return function.name().isEmpty()
        ? new Identity(
            new SourceFunction("", "[unnamed]", function.file(), function.line()),
            identity.external())
        : identity;
  }

  private void define(
      Identity identity, Presence presence, long address, Map<SourceFunction, Definition> found) {
    Definition known = found.get(identity.function());
    if (known == null || presence.compareTo(known.presence()) < 0) {
      found.put(
          identity.function(),
          new Definition(identity.function(), presence, identity.external(), units, address));
    }
  }

  List<Definition> definitions() {
    return definitions;
  }

  SourceFunction inlined(long origin) {
    return identities.getOrDefault(origin, Identity.UNKNOWN).function();
  }

  @Nullable CompiledFunction at(long address) {
    return byAddress.get().get(address);
  }

  /** More than one if gold has folded them. */
  List<CompiledFunction> startingAt(long address) {
    return byStart.get().getOrDefault(address, List.of());
  }

  boolean hasDeclarations() {
    return definitions.stream().anyMatch(each -> each.function().line() > 0);
  }

  /** As -gline-tables-only leaves a unit. */
  boolean hasCodeButNoDeclarations() {
    return !unit.ranges.isEmpty() && unit.language != Dw.LANG_MIPS_ASSEMBLER && !hasDeclarations();
  }
}
