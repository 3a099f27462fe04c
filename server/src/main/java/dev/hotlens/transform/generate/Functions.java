package dev.hotlens.transform.generate;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.RangeMap;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.binary.probe.PseudoProbes;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.sample.FunctionName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
  private final @Nullable PseudoProbes probes;
  private final IdentityHashMap<FunctionCode, String> probedNames = new IdentityHashMap<>();
  private final Map<String, List<AddressRange>> ranges = new LinkedHashMap<>();
  private final Map<String, List<FunctionCode>> described = new HashMap<>();
  private final RangeMap<String> undescribed;
  private final Map<String, FunctionName> recordNames = new HashMap<>();

  /**
   * @param probes if given, the symbol table adds the functions that have no debug info, and names
   *     those that it knows by another name than their probes do
   */
  Functions(
      @Nullable DebugInfo debug,
      SymbolTable symbols,
      @Nullable PseudoProbes probes,
      Monitor monitor) {
    this.debug = debug;
    this.symbols = symbols;
    this.probes = probes;
    for (FunctionCode code : debug == null ? List.<FunctionCode>of() : debug.allCode(monitor)) {
      String name = nameOf(code);
      described.computeIfAbsent(name, key -> new ArrayList<>(1)).add(code);
      ranges.computeIfAbsent(name, key -> new ArrayList<>(1)).addAll(code.ranges());
    }
    var others = new RangeMap.Builder<String>();
    for (Symbol symbol : probes == null ? List.<Symbol>of() : symbols.functions()) {
      String name = recordName(symbol.name()).toString();
      if (codeAt(symbol.address()) == null
          && probedNameAt(symbol.address()).orElse(name).equals(name)) {
        var range = new AddressRange(symbol.address(), symbol.address() + symbol.size());
        ranges.computeIfAbsent(name, key -> new ArrayList<>(1)).add(range);
        others.addBelow(range.start(), range.end(), name);
      }
    }
    undescribed = others.build();
  }

  /** With -gline-tables-only, the debug info has no linkage names. */
  private String nameOf(FunctionCode code) {
    String given = code.function().linkageName();
    if (probes == null || code.ranges().isEmpty()) {
      return given;
    }
    return probedNames.computeIfAbsent(
        code,
        key -> {
          long start = code.ranges().get(0).start();
          return hasSymbol(start, recordName(given)) ? given : probedNameAt(start).orElse(given);
        });
  }

  private boolean hasSymbol(long address, FunctionName record) {
    return symbols.functionsStartingAt(address).stream()
        .anyMatch(symbol -> recordName(symbol.name()).equals(record));
  }

  /** Of the aliases at an address, the one that has probes. */
  private Optional<String> probedNameAt(long address) {
    return symbols.functionsStartingAt(address).stream()
        .map(symbol -> recordName(symbol.name()))
        .filter(name -> probes != null && probes.descriptor(name.guid()) != null)
        .map(FunctionName::toString)
        .findFirst();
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
    return code == null ? undescribed.get(address) : nameOf(code);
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
    return rangesOf(name).size() == 1 || hasSymbol(address, record) ? record : null;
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

  private boolean isOutlined(String name) {
    return name.indexOf('.') >= 0 && OUTLINED.matcher(name).matches();
  }
}
