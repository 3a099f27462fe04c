package dev.hotlens.workspace.locate;

import dev.hotlens.heat.Fingerprint.Part;
import dev.hotlens.heat.Fingerprint.Token;
import dev.hotlens.text.FunctionSpan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
   */
  record Match(int offset, @Nullable FunctionSpan function, boolean fits) {}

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
      Match match = isNestedIn(last, index) ? null : named(index, last.offset);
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

  /** Of overloads that all fit, only one that moved with the function above is known. */
  private @Nullable Match named(int index, int offsetAbove) {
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
    return fitting.size() == 1
        ? fitting.get(0)
        : fitting.stream().filter(match -> match.offset == offsetAbove).findFirst().orElse(null);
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
      } else {
        if (index < lastFound && mayHaveGrown(index, match, below[index + 1])) {
          matches[index] = new Match(match.offset, match.function, false);
        }
        above = match.offset;
      }
    }
  }

  /**
   * Whether lines that came or went before the next part may have done so inside this one. A
   * function that was only inlined has few tokens, and none on its closing brace.
   */
  private boolean mayHaveGrown(int index, Match match, int offsetBelow) {
    List<Token> tokens = fit.tokensOf(index, match.offset);
    int last = tokens.stream().mapToInt(Token::line).max().orElse(0);
    FunctionSpan function = match.function;
    return offsetBelow != match.offset
        && function != null
        && last + match.offset > function.bodyLine()
        && last + match.offset < function.lastLine()
        && last + offsetBelow > function.bodyLine()
        && last + offsetBelow <= function.lastLine()
        && tokens.stream()
            .allMatch(
                token -> token.line() < last || TokenCheck.fits(token, fit.text, offsetBelow));
  }

  private @Nullable Match between(int index, int above, int below) {
    int[] offsets =
        IntStream.of(above, below).distinct().filter(offset -> mayBeAt(index, offset)).toArray();
    return offsets.length != 1 || (above != below && !TextFit.hasColumns(parts.get(index)))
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
            && TextFit.hasColumns(part);
    return line > 0
        && (outer == null || outer.offset == offset)
        && !fit.isTakenByOther(part, line)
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
