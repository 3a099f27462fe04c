package dev.hotlens.transform.generate;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.FunctionIndex;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the addresses of a binary their places in a sample profile. For one thread. */
final class CodeMap {
  /** A function, and a location in it. */
  record Site(FunctionName function, long location) {}

  /**
   * Addresses with one inline stack.
   *
   * @param sites outermost first
   * @param copies how many copies of the source's code the optimiser folded into this
   */
  record Piece(long start, long end, List<Site> sites, long copies) {
    Site leaf() {
      return sites.get(sites.size() - 1);
    }
  }

  /** A part that was moved out of its function, and belongs to its record. */
  private static final Pattern OUTLINED =
      Pattern.compile(
          "(.+?)(?:\\.(?:cold(?:\\.\\d+)?|resume|destroy|cleanup))+(?:\\.llvm\\.\\d+)?");

  private static final Pattern RENAMED =
      Pattern.compile("(.+?)(?:\\.part\\.\\d+)?(?:\\.llvm\\.\\d+)?");

  private final Binary binary;
  private final DebugInfo debug;
  private final FunctionIndex index;
  private final boolean flowSensitive;
  private final Map<String, List<FunctionCode>> byName = new LinkedHashMap<>();
  private final IdentityHashMap<FunctionCode, NavigableMap<Long, Piece>> pieces =
      new IdentityHashMap<>();
  private final Map<String, FunctionName> recordNames = new HashMap<>();

  CodeMap(Binary binary, Monitor monitor) {
    this.binary = binary;
    debug = binary.debugInfo();
    debug.requireDeclarations();
    index = debug.index(monitor);
    flowSensitive = binary.hasFlowSensitiveDiscriminators();
    debug
        .allCode(monitor)
        .forEach(
            code ->
                byName
                    .computeIfAbsent(code.function().linkageName(), key -> new ArrayList<>(1))
                    .add(code));
  }

  boolean isFlowSensitive() {
    return flowSensitive;
  }

  Set<String> functionNames() {
    return byName.keySet();
  }

  /** Of the out-of-line function there. */
  @Nullable String functionNameAt(long address) {
    FunctionCode code = debug.functionAt(address);
    return code == null ? null : code.function().linkageName();
  }

  /** The code of all functions of this name, since they share a record. */
  Stream<Piece> piecesOf(String functionName) {
    return byName.getOrDefault(functionName, List.of()).stream()
        .flatMap(code -> piecesOf(code).values().stream());
  }

  @Nullable Piece pieceAt(long address) {
    FunctionCode code = debug.functionAt(address);
    Map.Entry<Long, Piece> floor = code == null ? null : piecesOf(code).floorEntry(address);
    return floor == null || !Unsigned.less(address, floor.getValue().end())
        ? null
        : floor.getValue();
  }

  /** The function that is entered at the address; null within one, and at an outlined part. */
  @Nullable FunctionName entryAt(long address) {
    FunctionCode code = debug.functionAt(address);
    if (code == null || code.ranges().stream().noneMatch(range -> range.start() == address)) {
      return null;
    }
    String name = code.function().linkageName();
    List<Symbol> symbols = binary.symbols().functionsStartingAt(address);
    if (OUTLINED.matcher(name).matches()
        || (!symbols.isEmpty()
            && symbols.stream().allMatch(symbol -> OUTLINED.matcher(symbol.name()).matches()))) {
      return null;
    }
    boolean onlyRange =
        code.ranges().size() == 1 && byName.getOrDefault(name, List.of()).size() == 1;
    return onlyRange
            || symbols.stream()
                .anyMatch(symbol -> recordName(symbol.name()).equals(recordName(name)))
        ? recordName(name)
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

  private NavigableMap<Long, Piece> piecesOf(FunctionCode code) {
    return pieces.computeIfAbsent(
        code,
        key -> {
          NavigableMap<Long, Piece> own = new TreeMap<>(Long::compareUnsigned);
          for (FunctionCode.Span span : code.spans()) {
            List<Site> sites = new ArrayList<>(span.stack().stream().map(this::siteOf).toList());
            Collections.reverse(sites);
            int discriminator = span.stack().get(0).discriminator();
            if (span.stack().stream()
                .allMatch(frame -> declarationLine(frame.function()) > 0 || frame.line() == 0)) {
              own.put(
                  span.start(),
                  new Piece(
                      span.start(),
                      span.end(),
                      sites,
                      flowSensitive ? 1 : Discriminators.copies(discriminator)));
            }
          }
          return own;
        });
  }

  private Site siteOf(Frame frame) {
    int discriminator =
        flowSensitive ? frame.discriminator() : Discriminators.base(frame.discriminator());
    return new Site(
        recordName(frame.function().linkageName()),
        Location.of(frame.line() - declarationLine(frame.function()), discriminator));
  }

  /** A part that -hot-cold-split made has none of its own, and takes its function's. */
  private int declarationLine(SourceFunction function) {
    return function.line() > 0
        ? function.line()
        : index.named(recordName(function.linkageName()).toString()).stream()
            .mapToInt(original -> original.function().line())
            .findFirst()
            .orElse(0);
  }
}
