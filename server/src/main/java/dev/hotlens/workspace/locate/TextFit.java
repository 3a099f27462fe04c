package dev.hotlens.workspace.locate;

import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.Fingerprint.Part;
import dev.hotlens.heat.Fingerprint.Token;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.FunctionSpan;
import java.util.List;
import java.util.stream.IntStream;

/** Judges one text against a fingerprint. An offset is how far down the text has a part. */
final class TextFit {
  /** How well a text fits with every part on its own line; worst first. */
  enum Whole {
    NO,
    /** Some function has another name, as after a rename or under a macro. */
    BUT_FOR_NAMES,
    YES
  }

  final FunctionOutline text;
  final List<Part> parts;
  final Namesakes namesakes;

  TextFit(Fingerprint fingerprint, FunctionOutline text) {
    this.text = text;
    parts = fingerprint.parts();
    namesakes = new Namesakes(text);
  }

  Whole whole() {
    Whole whole = Whole.YES;
    for (int index = 0; index < parts.size(); index++) {
      Part part = parts.get(index);
      if (!tokensFit(index, 0) || isTakenByOther(part, part.line())) {
        return Whole.NO;
      }
      if (!SourceFit.mayDeclare(text, part.line(), part.name())) {
        if (parts.stream().noneMatch(TextFit::hasColumns)) {
          return Whole.NO;
        }
        whole = Whole.BUT_FOR_NAMES;
      }
    }
    return whole;
  }

  /**
   * Whether it fits as far as can be told if the compiler read its preprocessed form, as under
   * distcc.
   */
  boolean fitsOncePreprocessed() {
    return parts.stream()
        .allMatch(
            part ->
                SourceFit.mayDeclare(text, part.line(), part.name())
                    && !isTakenByOther(part, part.line())
                    && part.tokens().stream()
                        .allMatch(token -> TokenCheck.fitsOncePreprocessed(token, text)));
  }

  boolean tokensFit(int index, int offset) {
    int line = parts.get(index).line();
    int end = endOf(index, offset);
    return isWithinItsFunction(parts.get(index), offset)
        && parts.get(index).tokens().stream()
            .allMatch(
                token ->
                    token.line() < line
                        || token.line() >= end
                        || TokenCheck.fits(token, text, offset));
  }

  /** Those that are surely the part's own. */
  List<Token> tokensOf(int index, int offset) {
    int line = parts.get(index).line();
    int end = endOf(index, offset);
    return parts.get(index).tokens().stream()
        .filter(token -> token.line() >= line && token.line() < end)
        .toList();
  }

  /**
   * The line of the first part after this one's function. An optimiser gives a function some rows
   * of others, which would not move with it.
   */
  private int endOf(int index, int offset) {
    int line = parts.get(index).line();
    FunctionSpan function = text.around(line + offset);
    int last = function == null ? line : function.lastLine() - offset;
    return IntStream.range(index + 1, parts.size())
        .map(next -> parts.get(next).line())
        .filter(next -> next > last)
        .findFirst()
        .orElse(Integer.MAX_VALUE);
  }

  static boolean hasColumns(Part part) {
    return part.tokens().stream().anyMatch(token -> token.column() > 0);
  }

  /** Whether another function starts on the line, while the text defines the part elsewhere. */
  boolean isTakenByOther(Part part, int line) {
    FunctionSpan there = text.around(line);
    if (there == null || line > there.bodyLine()) {
      return false;
    }
    List<FunctionSpan> own = namesakes.of(part);
    return !own.isEmpty() && own.stream().noneMatch(function -> function.holds(line));
  }

  /** True too if the text names no such function, as when a macro defines it. */
  private boolean isWithinItsFunction(Part part, int offset) {
    if (part.within().isEmpty()) {
      return true;
    }
    List<FunctionSpan> named =
        namesakes.of(new Part(part.within(), part.linkageName(), part.line(), List.of()));
    return named.isEmpty()
        || named.stream()
            .anyMatch(
                function ->
                    part.tokens().stream()
                        .allMatch(token -> function.holds(token.line() + offset)));
  }
}
