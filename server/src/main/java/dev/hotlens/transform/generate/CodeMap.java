package dev.hotlens.transform.generate;

import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Location;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the addresses of a binary their places in a line-based profile. For one thread. */
final class CodeMap {
  /**
   * Addresses with one inline stack.
   *
   * @param sites outermost first
   * @param storedLocation the leaf's, with its discriminator as the debug info packs it
   * @param copies how many copies of the source's code the optimiser folded into this
   */
  record Piece(long start, long end, List<Site> sites, long storedLocation, long copies) {
    Site leaf() {
      return sites.get(sites.size() - 1);
    }
  }

  private final Functions functions;
  private final Function<String, Stream<SourceFunction>> named;
  private final boolean keepsDiscriminators;
  private final IdentityHashMap<FunctionCode, NavigableMap<Long, Piece>> pieces =
      new IdentityHashMap<>();

  /**
   * @param named finds the source's functions by linkage name
   */
  CodeMap(
      Functions functions,
      Function<String, Stream<SourceFunction>> named,
      boolean keepsDiscriminators) {
    this.functions = functions;
    this.named = named;
    this.keepsDiscriminators = keepsDiscriminators;
  }

  Stream<Piece> piecesOf(String functionName) {
    return functions.codeOf(functionName).stream()
        .flatMap(code -> piecesOf(code).values().stream());
  }

  @Nullable Piece pieceAt(long address) {
    FunctionCode code = functions.codeAt(address);
    Map.Entry<Long, Piece> floor = code == null ? null : piecesOf(code).floorEntry(address);
    return floor == null || !Unsigned.less(address, floor.getValue().end())
        ? null
        : floor.getValue();
  }

  /** The sites of an inline stack, outermost first. */
  List<Site> sitesOf(List<Frame> stack, ToLongFunction<Frame> location) {
    return IntStream.range(0, stack.size())
        .mapToObj(i -> stack.get(stack.size() - 1 - i))
        .map(
            frame ->
                new Site(
                    functions.recordName(frame.function().linkageName()),
                    location.applyAsLong(frame)))
        .toList();
  }

  /** With the discriminator as the debug info packs it. */
  long storedLocation(Frame frame) {
    return Location.of(frame.line() - declarationLine(frame.function()), frame.discriminator());
  }

  private long location(Frame frame) {
    int discriminator =
        keepsDiscriminators ? frame.discriminator() : Discriminators.base(frame.discriminator());
    return Location.of(frame.line() - declarationLine(frame.function()), discriminator);
  }

  private NavigableMap<Long, Piece> piecesOf(FunctionCode code) {
    return pieces.computeIfAbsent(
        code,
        key -> {
          NavigableMap<Long, Piece> own = new TreeMap<>(Long::compareUnsigned);
          for (FunctionCode.Span span : code.spans()) {
            if (span.stack().stream()
                .allMatch(frame -> declarationLine(frame.function()) > 0 || frame.line() == 0)) {
              own.put(span.start(), pieceOf(span));
            }
          }
          return own;
        });
  }

  private Piece pieceOf(FunctionCode.Span span) {
    Frame leaf = span.stack().get(0);
    return new Piece(
        span.start(),
        span.end(),
        sitesOf(span.stack(), this::location),
        storedLocation(leaf),
        keepsDiscriminators ? 1 : Discriminators.copies(leaf.discriminator()));
  }

  /** A part that -hot-cold-split made has none of its own, and takes its function's. */
  private int declarationLine(SourceFunction function) {
    return function.line() > 0
        ? function.line()
        : named
            .apply(functions.recordName(function.linkageName()).toString())
            .mapToInt(SourceFunction::line)
            .findFirst()
            .orElse(0);
  }
}
