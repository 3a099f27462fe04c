package dev.hotlens.transform.generate;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.RangeMap;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.sample.FunctionName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The out-of-line functions of a binary, by linkage name. Those of one name count as one, since
 * they share a record. For one thread.
 */
final class Functions {
  /** A part that was moved out of its function, and belongs to its record. */
  private static final Pattern OUTLINED =
      Pattern.compile(
          "(.+?)(?:\\.(?:cold(?:\\.\\d+)?|resume|destroy|cleanup))+(?:\\.llvm\\.\\d+)?");

  private static final Pattern RENAMED =
      Pattern.compile("(.+?)(?:\\.part\\.\\d+)?(?:\\.llvm\\.\\d+)?");

  private final @Nullable DebugInfo debug;
  private final SymbolTable symbols;
  private final Map<String, List<AddressRange>> ranges = new LinkedHashMap<>();
  private final Map<String, List<FunctionCode>> described = new HashMap<>();
  private final RangeMap<String> undescribed;
  private final Map<String, FunctionName> recordNames = new HashMap<>();

  /**
   * @param fromSymbols also take the functions that only the symbol table knows
   */
  Functions(@Nullable DebugInfo debug, SymbolTable symbols, boolean fromSymbols, Monitor monitor) {
    this.debug = debug;
    this.symbols = symbols;
    for (FunctionCode code : debug == null ? List.<FunctionCode>of() : debug.allCode(monitor)) {
      String name = code.function().linkageName();
      described.computeIfAbsent(name, key -> new ArrayList<>(1)).add(code);
      ranges.computeIfAbsent(name, key -> new ArrayList<>(1)).addAll(code.ranges());
    }
    var others = new RangeMap.Builder<String>();
    for (Symbol symbol : fromSymbols ? symbols.functions() : List.<Symbol>of()) {
      if (codeAt(symbol.address()) == null) {
        String name = recordName(symbol.name()).toString();
        var range = new AddressRange(symbol.address(), symbol.address() + symbol.size());
        ranges.computeIfAbsent(name, key -> new ArrayList<>(1)).add(range);
        others.addBelow(range.start(), range.end(), name);
      }
    }
    undescribed = others.build();
  }

  Set<String> names() {
    return ranges.keySet();
  }

  List<AddressRange> rangesOf(String name) {
    return ranges.getOrDefault(name, List.of());
  }

  /** Empty for a function without debug info. */
  List<FunctionCode> codeOf(String name) {
    return described.getOrDefault(name, List.of());
  }

  @Nullable FunctionCode codeAt(long address) {
    return debug == null ? null : debug.functionAt(address);
  }

  @Nullable String nameAt(long address) {
    FunctionCode code = codeAt(address);
    return code == null ? undescribed.get(address) : code.function().linkageName();
  }

  /** Whether a function, or a part that was moved out of one, starts there. */
  boolean startsAt(long address) {
    String name = nameAt(address);
    return name != null && rangesOf(name).stream().anyMatch(range -> range.start() == address);
  }

  /** The function that is entered at the address; null within one, and at an outlined part. */
  @Nullable FunctionName entryAt(long address) {
    String name = nameAt(address);
    if (name == null || !startsAt(address)) {
      return null;
    }
    List<Symbol> starting = symbols.functionsStartingAt(address);
    if (isOutlined(name)
        || (!starting.isEmpty()
            && starting.stream().map(Symbol::name).allMatch(this::isOutlined))) {
      return null;
    }
    FunctionName record = recordName(name);
    return rangesOf(name).size() == 1
            || starting.stream().anyMatch(symbol -> recordName(symbol.name()).equals(record))
        ? record
        : null;
  }

  FunctionName recordName(String linkageName) {
    return recordNames.computeIfAbsent(
        linkageName,
        name -> {
          Matcher outlined = OUTLINED.matcher(name);
          Matcher renamed = RENAMED.matcher(outlined.matches() ? outlined.group(1) : name);
          return FunctionName.of(renamed.matches() ? renamed.group(1) : name);
        });
  }

  /**
   * Its own, and those of the symbols at which it starts, should the debug info name it otherwise.
   */
  Stream<FunctionName> recordNamesOf(String name) {
    Stream<String> symbolNames =
        rangesOf(name).stream()
            .flatMap(range -> symbols.functionsStartingAt(range.start()).stream())
            .map(Symbol::name);
    return Stream.concat(Stream.of(name), symbolNames).map(this::recordName);
  }

  private boolean isOutlined(String name) {
    return name.indexOf('.') >= 0 && OUTLINED.matcher(name).matches();
  }
}
