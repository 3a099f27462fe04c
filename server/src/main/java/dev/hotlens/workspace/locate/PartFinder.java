package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.Fingerprint.Part;
import dev.hotlens.heat.Fingerprint.Token;
import dev.hotlens.text.FunctionSpan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the parts of a fingerprint in an edited text: functions by their names, and the rest, such
 * as lambdas and macros, by how far their neighbours moved.
 */
final class PartFinder {
  /**
   * Where a part was found.
   *
   * @param offset how far down the text has the part
   * @param function the one that is or holds the part; null outside functions
   * @param fits false if it has only the name
   * @param unsureFrom the compiled line from which on its tokens would fit on other lines too
   */
  record Match(int offset, @Nullable FunctionSpan function, boolean fits, int unsureFrom) {
    Match(int offset, @Nullable FunctionSpan function, boolean fits) {
      this(offset, function, fits, Integer.MAX_VALUE);
    }
  }

  /** Fewer tokens may well fit a new function that stands where a deleted one did. */
  private static final int MIN_TOKENS_OF_RENAMED = 4;

  private static final int MAX_GROWTH_TRIED = 20;

  private final TextFit fit;
  private final List<Part> parts;
  private final @Nullable Match[] matches;

  /** The index of the part that each function was found to be. */
  private final Map<FunctionSpan, Integer> owners = new HashMap<>();

  private PartFinder(TextFit fit) {
    this.fit = fit;
    parts = fit.parts;
    matches = new Match[parts.size()];
  }

  /** For each part; null where it was not found. */
  static @Nullable Match[] find(TextFit fit) {
    var finder = new PartFinder(fit);
    finder.findByName();
    finder.findByNeighbours();
    finder.findEdited();
    return finder.matches;
  }

  private void findByName() {
    Match last = new Match(0, null, true);
    Set<FunctionSpan> disputed = new HashSet<>();
    for (int index = 0; index < parts.size(); index++) {
      Match match = isNestedIn(last, index) ? null : named(index);
      FunctionSpan function = match == null ? null : match.function;
      if (match == null || function == null) {
        continue;
      }
      Integer rival = owners.get(function);
      int lead = rival == null ? 1 : agreement(index, function) - agreement(rival, function);
      if (rival != null && lead >= 0) {
        matches[rival] = null;
      }
      if (lead > 0) {
        owners.put(function, index);
        disputed.remove(function);
        matches[index] = match;
        last = match;
      } else if (lead == 0) {
        disputed.add(function);
      }
    }
    owners.keySet().removeAll(disputed);
  }

  private int agreement(int index, FunctionSpan function) {
    return Namesakes.agreement(parts.get(index), function.scope());
  }

  /** Such as a method of a local class, or a function that a macro leaves without a name. */
  private boolean isNestedIn(Match outer, int index) {
    Part part = parts.get(index);
    int line = part.line() + outer.offset;
    return outer.function != null
        && outer.function.holds(line)
        && SourceFit.mayDeclare(fit.text, line, part.name())
        && fit.tokensFit(index, outer.offset);
  }

  /** Null if several overloads, or the branches of an #if, fit: their neighbours must tell. */
  private @Nullable Match named(int index) {
    List<Match> fitting = fitting(index);
    return fitting.size() == 1 ? fitting.get(0) : null;
  }

  private boolean isOverloaded(int index) {
    return fit.namesakes.of(parts.get(index)).size() > 1;
  }

  private List<Match> fitting(int index) {
    Part part = parts.get(index);
    List<Match> fitting = new ArrayList<>();
    for (FunctionSpan function : fit.namesakes.of(part)) {
      for (int anchor : List.of(nameLineOf(function), function.nameLine(), function.bodyLine())) {
        var match = new Match(anchor - part.line(), function, true);
        if (fit.tokensFit(index, match.offset) && isWithin(function, index, match.offset)) {
          fitting.add(match);
          break;
        }
      }
    }
    return fitting;
  }

  /** gcc declares a member on the line of its class's name, which may be the one above. */
  private int nameLineOf(FunctionSpan function) {
    return function.nameLine() - (fit.text.code(function.nameLine() - 1).endsWith("::") ? 1 : 0);
  }

  private boolean isWithin(FunctionSpan function, int index, int offset) {
    return fit.tokensOf(index, offset).stream()
        .allMatch(token -> function.holds(token.line() + offset));
  }

  private void findByNeighbours() {
    int[] below = new int[parts.size() + 1];
    int lastFound = -1;
    for (int index = parts.size() - 1; index >= 0; index--) {
      Match match = matches[index];
      below[index] = match == null ? below[index + 1] : match.offset;
      lastFound = match == null ? lastFound : Math.max(lastFound, index);
    }
    int above = 0;
    for (int index = 0; index < parts.size(); index++) {
      Match match = matches[index];
      if (match == null) {
        matches[index] = between(index, above, index < lastFound ? below[index] : above);
      } else if (match.offset != above
          && (index == lastFound || match.offset != below[index + 1])
          && isOverloaded(index)) {
        // Its own code may have been edited, and another overload be laid out as that was.
        matches[index] = new Match(match.offset, match.function, false);
      } else {
        if (index == lastFound || below[index + 1] != match.offset) {
          int moved = index == lastFound ? 0 : below[index + 1] - match.offset;
          matches[index] =
              new Match(match.offset, match.function, true, unsureFrom(index, match, moved));
        }
        above = match.offset;
      }
    }
  }

  /**
   * An optimised function may have no token on its closing brace, so its last tokens cannot tell
   * whether lines came or went above them.
   *
   * @param moved how much further than this part the next one moved
   */
  private int unsureFrom(int index, Match match, int moved) {
    FunctionSpan function = requireNonNull(match.function);
    NavigableMap<Integer, List<Token>> byLine =
        fit.tokensOf(index, match.offset).stream()
            .collect(Collectors.groupingBy(Token::line, TreeMap::new, Collectors.toList()));
    int from = Integer.MAX_VALUE;
    if (byLine.isEmpty() || byLine.lastKey() + match.offset == function.lastLine()) {
      return from;
    }
    for (int shift :
        IntStream.concat(IntStream.of(moved), IntStream.rangeClosed(1, MAX_GROWTH_TRIED))
            .filter(each -> each != 0)
            .toArray()) {
      int offset = match.offset + shift;
      for (var line : byLine.descendingMap().entrySet()) {
        if (line.getKey() + Math.min(offset, match.offset) <= function.bodyLine()
            || line.getKey() + offset >= function.lastLine()
            || !line.getValue().stream()
                .allMatch(token -> TokenCheck.fits(token, fit.text, offset))) {
          break;
        }
        from = Math.min(from, line.getKey());
      }
    }
    return from;
  }

  private @Nullable Match between(int index, int above, int below) {
    int[] offsets =
        IntStream.of(above, below).distinct().filter(offset -> mayBeAt(index, offset)).toArray();
    return offsets.length != 1
            || (above != below
                && (!TextFit.hasColumns(parts.get(index)) || fitting(index).size() > 1))
        ? null
        : new Match(offsets[0], fit.text.around(parts.get(index).line() + offsets[0]), true);
  }

  private boolean mayBeAt(int index, int offset) {
    Part part = parts.get(index);
    int line = part.line() + offset;
    FunctionSpan function = fit.text.around(line);
    Integer owner = function == null ? null : owners.get(function);
    Match outer = owner == null ? null : matches[owner];
    boolean isRenamed =
        function != null
            && owner == null
            && line <= function.bodyLine()
            && TextFit.hasColumns(part)
            && part.tokens().size() >= MIN_TOKENS_OF_RENAMED;
    return line > 0
        && (outer == null || outer.offset == offset)
        && !fit.isTakenByOther(part, line)
        && !(function != null
            && line > function.bodyLine()
            && fit.namesakes.of(part).contains(function))
        && (isRenamed || SourceFit.mayDeclare(fit.text, line, part.name()))
        && fit.tokensFit(index, offset);
  }

  /** What is left takes the nearest function of its name that nothing else is. */
  private void findEdited() {
    Set<FunctionSpan> taken = new HashSet<>();
    for (Match match : matches) {
      if (match != null && match.function != null) {
        taken.add(match.function);
      }
    }
    int above = 0;
    for (int index = 0; index < parts.size(); index++) {
      Part part = parts.get(index);
      int expected = part.line() + above;
      if (matches[index] == null) {
        matches[index] =
            fit.namesakes.of(part).stream()
                .filter(function -> !taken.contains(function))
                .min(Comparator.comparingInt(function -> Math.abs(function.nameLine() - expected)))
                .filter(taken::add)
                .map(function -> new Match(anchorOf(part, function) - part.line(), function, false))
                .orElse(null);
      }
      Match match = matches[index];
      above = match == null ? above : match.offset;
    }
  }

  /** A coverage mapping starts a function of C at its brace. */
  private int anchorOf(Part part, FunctionSpan function) {
    boolean atBrace =
        part.tokens().stream()
            .filter(token -> token.line() == part.line())
            .anyMatch(
                token ->
                    fit.text.text().line(function.bodyLine()).startsWith("{", token.column() - 1));
    return atBrace ? function.bodyLine() : function.nameLine();
  }
}
