package dev.hotlens.binary.dwarf;

import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.debug.DecodeErrors;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Lazy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the functions whose identical code a linker has folded into one copy ({@code --icf}). gold
 * gives all their entries that copy's address. lld erases the addresses of all but one, but keeps
 * their symbols. Both keep every function's lines. gcc itself makes identical static functions
 * aliases of one, and keeps only that one's lines. Safe for any thread.
 */
final class FoldedCode {
  private static final int LNE_SET_ADDRESS = 2;

  /** The variants of a constructor or destructor, which a compiler makes aliases of each other. */
  private static final Pattern VARIANT = Pattern.compile("(CI?|D)[0-5]");

  private final List<Unit> units;
  private final LongFunction<@Nullable CompiledFunction> compiledAt;
  private final Supplier<SymbolTable> symbols;
  private final DecodeErrors errors;

  /** gold drops the symbols of folded static functions, so there symbols rule nothing out. */
  private final boolean linkedByGold;

  private final Lazy<LongObjectHashMap<List<Unit>>> unitsByRepeatedStart =
      new Lazy<>(this::scanLineTables);
  private final Map<CompiledFunction, List<CompiledFunction>> groups = new ConcurrentHashMap<>();

  FoldedCode(
      List<Unit> units,
      LongFunction<@Nullable CompiledFunction> compiledAt,
      Supplier<SymbolTable> symbols,
      DecodeErrors errors) {
    this.units = units.stream().filter(unit -> unit.file.isLinked()).toList();
    this.compiledAt = compiledAt;
    this.symbols = symbols;
    this.errors = errors;
    linkedByGold = units.get(0).file.hasSection(".note.gnu.gold-version");
  }

  List<CompiledFunction> groupAt(long address) {
    CompiledFunction kept = compiledAt.apply(address);
    return kept == null || !kept.ranges().get(0).holds(address) ? List.of() : groupOf(kept);
  }

  /** Empty unless the function itself, not an inlined copy, is folded with others. */
  List<CompiledFunction> groupOf(Definition definition) {
    SourceFunction function = definition.function();
    // A function that lld has folded looks discarded, or inlined only, but still has its symbol.
    if (definition.presence() == Definition.Presence.OUT_OF_LINE) {
      return groupWith(function, definition.address());
    }
    for (Symbol symbol : symbols.get().functionsAndClones(function.linkageName())) {
      List<CompiledFunction> group = groupWith(function, symbol.address());
      if (!group.isEmpty()) {
        return group;
      }
    }
    return List.of();
  }

  private List<CompiledFunction> groupWith(SourceFunction function, long start) {
    List<CompiledFunction> group = mayBeFolded(start) ? groupAt(start) : List.of();
    return group.isEmpty() || group.stream().anyMatch(member -> member.function().equals(function))
        ? group
        : List.of();
  }

  /**
   * The function and all that share its code. Empty unless they are declared in more than one
   * place: the instantiations of one template have the same lines anyway.
   */
  private List<CompiledFunction> groupOf(CompiledFunction kept) {
    return mayBeFolded(kept.start()) ? groups.computeIfAbsent(kept, this::findGroup) : List.of();
  }

  private boolean mayBeFolded(long start) {
    if (linkedByGold && unitsByRepeatedStart.get().containsKey(start)) {
      return true;
    }
    if (!symbols.get().hasAliasesAt(start)) {
      return false;
    }
    List<Symbol> named = symbols.get().functionsStartingAt(start);
    return named.stream().skip(1).anyMatch(symbol -> !areVariants(symbol, named.get(0)));
  }

  /** Two static functions may have the very same name. */
  private static boolean areVariants(Symbol a, Symbol b) {
    return !a.name().equals(b.name())
        && a.name().startsWith("_Z")
        && VARIANT
            .matcher(a.name())
            .replaceAll("$1")
            .equals(VARIANT.matcher(b.name()).replaceAll("$1"));
  }

  private List<CompiledFunction> findGroup(CompiledFunction kept) {
    Map<String, CompiledFunction> members = new LinkedHashMap<>();
    Consumer<CompiledFunction> add = member -> members.putIfAbsent(keyOf(member), member);
    add.accept(kept);
    kept.unit.functions().startingAt(kept.start()).forEach(add);
    for (Unit unit : unitsByRepeatedStart.get().getOrDefault(kept.start(), List.of())) {
      errors.attempt(() -> functionsAt(kept, unit.functions()).forEach(add));
    }
    boolean severalPlaces =
        members.values().stream().map(FoldedCode::placeOf).distinct().count() > 1;
    return severalPlaces ? List.copyOf(members.values()) : List.of();
  }

  private List<CompiledFunction> functionsAt(CompiledFunction kept, UnitFunctions unit) {
    List<CompiledFunction> found = new ArrayList<>(unit.startingAt(kept.start()));
    for (Symbol symbol : symbols.get().functionsStartingAt(kept.start())) {
      CompiledFunction dropped = unit.dropped.get(symbol.name());
      if (dropped == null) {
        dropped = unit.dropped.get(SymbolTable.beforeSuffix(symbol.name()));
      }
      if (dropped != null) {
        found.add(new CompiledFunction(dropped, kept));
      }
    }
    return found;
  }

  /** The copies of an inline function are one function, however their units spell its file. */
  private static String keyOf(CompiledFunction code) {
    return code.function().linkageName() + (code.external ? "" : " " + placeOf(code));
  }

  private static String placeOf(CompiledFunction code) {
    SourceFile file = code.function().file();
    return file == null
        ? ""
        : requireNonNullElse(file.md5(), file.path()) + ":" + code.function().line();
  }

  /**
   * The addresses at which more than one sequence of lines starts, with the units that have them.
   * It looks for the instruction's bytes, which is far quicker than decoding. A chance match only
   * makes a unit a candidate.
   */
  private LongObjectHashMap<List<Unit>> scanLineTables() {
    var first = new LongObjectHashMap<Unit>();
    var repeated = new LongObjectHashMap<List<Unit>>();
    for (Unit unit : units) {
      errors.attempt(
          () ->
              forEachStart(
                  unit,
                  start -> {
                    if (!first.putIfAbsent(start, unit)) {
                      if (!repeated.containsKey(start)) {
                        repeated.put(start, new ArrayList<>(List.of(first.get(start))));
                      }
                      List<Unit> holders = repeated.get(start);
                      if (!holders.get(holders.size() - 1).equals(unit)) {
                        holders.add(unit);
                      }
                    }
                  }));
    }
    return repeated;
  }

  private static void forEachStart(Unit unit, LongConsumer visitor) {
    Cursor program = unit.lineProgram();
    int size = unit.header.encoding().addressSize();
    byte[] bytes = program.array();
    int from = program.arrayIndex();
    int last = program.size() - 3 - size;
    for (int at = 0; at <= last; at++) {
      if (bytes[from + at + 1] == size + 1
          && bytes[from + at] == 0
          && bytes[from + at + 2] == LNE_SET_ADDRESS) {
        visitor.accept(program.seek(at + 3).unsigned(size));
      }
    }
  }
}
