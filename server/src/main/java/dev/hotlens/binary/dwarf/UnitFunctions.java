package dev.hotlens.binary.dwarf;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongCursor;
import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.RangeMap;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.io.Lazy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The functions of one unit: all that is kept of its entries. Immutable once built. */
final class UnitFunctions {
  final List<CompiledFunction> code = new ArrayList<>();

  /** Those that the linker left no address, by linkage name. */
  final Map<String, CompiledFunction> dropped = new HashMap<>(0);

  private final Unit unit;
  private final LongObjectHashMap<Identity> identities = new LongObjectHashMap<>();
  private final Map<SourceFunction, Definition> definitions = new LinkedHashMap<>();
  private final Lazy<RangeMap<CompiledFunction>> byAddress;
  private final Lazy<Map<Long, List<CompiledFunction>>> byStart =
      new Lazy<>(() -> code.stream().collect(Collectors.groupingBy(CompiledFunction::start)));

  UnitFunctions(Unit unit) {
    this.unit = unit;
    var table = new Subprograms(unit);
    var addresses = new RangeMap.Builder<CompiledFunction>();
    List<CompilationUnit> units = List.of(unit.description);
    for (Subprograms.Entry entry : table.withCode) {
      Identity identity = named(Identity.of(table, entry.offset), entry);
      var function = new CompiledFunction(unit, identity, entry);
      boolean kept = !function.ranges().isEmpty();
      long address = kept ? function.ranges().get(0).start() : 0;
      define(
          identity,
          kept ? Definition.Presence.OUT_OF_LINE : Definition.Presence.DISCARDED,
          units,
          address);
      for (LongCursor origin : entry.inlinedOrigins) {
        if (!identities.containsKey(origin.value)) {
          identities.put(origin.value, orUnnamed(Identity.of(table, origin.value)));
        }
        define(
            identities.get(origin.value),
            kept ? Definition.Presence.INLINED_ONLY : Definition.Presence.DISCARDED,
            units,
            address);
      }
      if (kept) {
        code.add(function);
        function
            .ranges()
            .forEach(range -> addresses.addBelow(range.start(), range.end(), function));
      } else {
        dropped.put(identity.function().linkageName(), function);
      }
    }
    if (unit.description.producer().startsWith("GNU")
        && unit.file.isLinked()
        && !unit.ranges.isEmpty()) {
      for (Subprograms part : table.withImported()) {
        for (Subprograms.Entry entry : part.withoutCode) {
          addIfItHasASymbol(Identity.of(table, part.offsetFrom(unit, entry)), addresses);
        }
      }
    }
    byAddress = new Lazy<>(addresses::build);
  }

  /**
   * gcc records neither addresses nor lines for a function that it finds identical to another. Its
   * symbol is then an alias of that one, or leads to a copy of the code.
   */
  private void addIfItHasASymbol(Identity identity, RangeMap.Builder<CompiledFunction> addresses) {
    if (definitions.containsKey(identity.function())) {
      return;
    }
    for (Symbol symbol : unit.file.symbols().functionsNamed(identity.function().linkageName())) {
      if (unit.ranges.stream().anyMatch(range -> range.holds(symbol.address()))) {
        var function = new CompiledFunction(unit, identity, symbol);
        define(
            identity, Definition.Presence.OUT_OF_LINE, List.of(unit.description), symbol.address());
        code.add(function);
        addresses.addBelow(symbol.address(), symbol.address() + symbol.size(), function);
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
      Identity identity, Definition.Presence presence, List<CompilationUnit> units, long address) {
    Definition known = definitions.get(identity.function());
    if (known == null || presence.compareTo(known.presence()) < 0) {
      definitions.put(
          identity.function(),
          new Definition(identity.function(), presence, identity.external(), units, address));
    }
  }

  Collection<Definition> definitions() {
    return definitions.values();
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
    return definitions.keySet().stream().anyMatch(function -> function.line() > 0);
  }

  /** As -gline-tables-only leaves a unit. */
  boolean hasCodeButNoDeclarations() {
    return !unit.ranges.isEmpty() && unit.language != Dw.LANG_MIPS_ASSEMBLER && !hasDeclarations();
  }
}
