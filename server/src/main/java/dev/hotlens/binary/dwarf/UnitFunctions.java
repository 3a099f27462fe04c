package dev.hotlens.binary.dwarf;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongCursor;
import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.io.Lazy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The functions of one unit: all that is kept of its entries. Immutable once built. */
final class UnitFunctions {
  final List<FunctionCode> code = new ArrayList<>();

  private final Unit unit;
  private final LongObjectHashMap<Identity> identities = new LongObjectHashMap<>();
  private final Map<SourceFunction, Definition> definitions = new LinkedHashMap<>();
  private final Lazy<RangeMap<CompiledFunction>> byAddress;

  UnitFunctions(Unit unit) {
    this.unit = unit;
    var table = new Subprograms(unit);
    var addresses = new RangeMap.Builder<CompiledFunction>();
    List<CompilationUnit> units = List.of(unit.description);
    for (Subprograms.Entry entry : table.withCode) {
      Identity identity = Identity.of(table, entry.offset);
      var function = new CompiledFunction(unit, identity.function(), entry);
      boolean kept = !function.ranges().isEmpty();
      long address = kept ? function.ranges().get(0).start() : 0;
      define(
          identity,
          kept ? Definition.Presence.OUT_OF_LINE : Definition.Presence.DISCARDED,
          units,
          address);
      for (LongCursor origin : entry.inlinedOrigins) {
        if (!identities.containsKey(origin.value)) {
          identities.put(origin.value, Identity.of(table, origin.value));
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
      }
    }
    byAddress = new Lazy<>(addresses::build);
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

  boolean hasDeclarations() {
    return definitions.keySet().stream().anyMatch(function -> function.line() > 0);
  }

  /** As -gline-tables-only leaves a unit. */
  boolean hasCodeButNoDeclarations() {
    return !unit.ranges.isEmpty() && unit.language != Dw.LANG_MIPS_ASSEMBLER && !hasDeclarations();
  }
}
