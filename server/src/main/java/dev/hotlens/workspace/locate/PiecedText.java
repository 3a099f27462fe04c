package dev.hotlens.workspace.locate;

import dev.hotlens.heat.Fingerprint.Part;
import dev.hotlens.heat.Fingerprint.Token;
import dev.hotlens.text.Document;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.FunctionSpan;
import dev.hotlens.workspace.locate.PartFinder.Match;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A lost text, put together from other versions: each function that fits is set back on the lines
 * that it was compiled on. One that has only its name is set there too, in doubt. The lines of all
 * else stay empty, so their counts are withheld.
 */
final class PiecedText {
  /** A line far past the end of every version comes from damaged debug info. */
  private static final int MAX_GROWTH = 200_000;

  private record Piece(TextFit from, int part, Match match) {
    int line() {
      return from.parts.get(part).line();
    }

    boolean continues(Piece above) {
      return from == above.from && match.offset() == above.match.offset();
    }
  }

  private final List<String> lines = new ArrayList<>();
  private final List<FunctionSpan> functions = new ArrayList<>();
  private final BitSet doubtful = new BitSet();
  private final BitSet unknown = new BitSet();
  private final List<String> unfitting = new ArrayList<>();

  /** Takes the likeliest version first. */
  PiecedText(List<TextFit> versions) {
    List<Part> parts = versions.get(0).parts;
    @Nullable Piece[] chosen = new Piece[parts.size()];
    for (TextFit version : versions) {
      @Nullable Match[] matches = PartFinder.find(version);
      for (int part = 0; part < chosen.length; part++) {
        Match match = matches[part];
        Piece known = chosen[part];
        if (match != null
            && parts.get(part).line() < version.text.text().lineCount() + MAX_GROWTH
            && (known == null || (match.fits() && !known.match.fits()))) {
          chosen[part] = new Piece(version, part, match);
        }
      }
    }
    List<Piece> pieces = outermost(chosen);
    for (int i = 0; i < pieces.size(); i++) {
      int limit = i + 1 < pieces.size() ? pieces.get(i + 1).line() - 1 : Integer.MAX_VALUE;
      add(pieces.get(i), i == 0 ? null : pieces.get(i - 1), limit);
    }
    for (int part = 0; part < chosen.length; part++) {
      Piece piece = chosen[part];
      if (piece == null || !piece.match.fits()) {
        doubt(parts.get(part), piece == null);
      }
    }
  }

  boolean isEmpty() {
    return lines.isEmpty();
  }

  /** The names of the functions that fit no version. */
  List<String> unfitting() {
    return unfitting;
  }

  ProfiledText toText(Path file) {
    Document text = Document.ofLines(lines);
    return new ProfiledText(
        () -> text, () -> FunctionOutline.of(file, text, functions), doubtful, unknown);
  }

  /** Without those that come with the function around them, such as lambdas. */
  private static List<Piece> outermost(@Nullable Piece[] chosen) {
    List<Piece> pieces = new ArrayList<>();
    int end = 0;
    for (Piece piece : chosen) {
      Piece above = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
      FunctionSpan function = piece == null ? null : piece.match.function();
      boolean isInside =
          piece != null
              && above != null
              && function != null
              && ((piece.from == above.from && function.equals(above.match.function()))
                  || (piece.line() <= end
                      && piece.line() + piece.match.offset() > function.bodyLine()));
      if (piece != null && !isInside) {
        pieces.add(piece);
        end = lastTokenOf(piece);
      }
    }
    return pieces;
  }

  private void add(Piece piece, @Nullable Piece above, int limit) {
    Document text = piece.from.text.text();
    int offset = piece.match.offset();
    FunctionSpan function = piece.match.function();
    int first =
        Math.max(lines.size() + 1, function == null ? piece.line() : function.firstLine() - offset);
    // Between two pieces that moved together, nothing came or went.
    boolean joined = above == null ? offset == 0 : piece.continues(above);
    while (lines.size() + 1 < first) {
      int line = lines.size() + 1 + offset;
      addLine(text, line, joined && piece.from.text.around(line) == null);
    }
    int last =
        Math.min(limit, function == null ? lastTokenOf(piece) : function.lastLine() - offset);
    int cut = Integer.MAX_VALUE;
    int lowerOffset = offset;
    if (function != null && !piece.match.fits()) {
      // Its top is counted from its name, and the rest from where that fits best.
      cut = firstMisfitOf(piece);
      lowerOffset = lowerOffsetOf(piece, function, cut);
      last = Math.min(limit, function.lastLine() - lowerOffset);
    }
    int bodyLine = function == null ? 0 : function.bodyLine() - offset;
    for (int line = first; line <= last; line++) {
      boolean isLower = line >= cut && line > bodyLine;
      int from = line + (isLower ? lowerOffset : offset);
      addLine(
          text,
          from,
          function == null || (function.holds(from) && !(isLower && from < cut + offset)));
    }
    if (function != null && first <= last) {
      int nameLine = Math.min(last, Math.max(first, function.nameLine() - offset));
      functions.add(
          function.at(first, nameLine, Math.min(last, Math.max(nameLine, bodyLine)), last));
    }
    int unsureFrom = piece.match.fits() ? piece.match.unsureFrom() : first;
    if (unsureFrom <= last) {
      doubtful.set(unsureFrom, last + 1);
    }
  }

  private void addLine(Document text, int line, boolean isKnown) {
    lines.add(isKnown ? text.line(line) : "");
    unknown.set(lines.size(), !isKnown);
  }

  private static int lastTokenOf(Piece piece) {
    List<Token> tokens =
        piece.match.fits()
            ? piece.from.tokensOf(piece.part, piece.match.offset())
            : piece.from.parts.get(piece.part).tokens();
    int last = tokens.stream().mapToInt(Token::line).max().orElse(0);
    return Math.max(piece.line(), Math.min(last, piece.from.text.text().lineCount() + MAX_GROWTH));
  }

  /** Its last token is on the closing brace or a few lines above it, unless no line has moved. */
  private static int lowerOffsetOf(Piece piece, FunctionSpan function, int cut) {
    List<Token> lower =
        piece.from.parts.get(piece.part).tokens().stream()
            .filter(token -> token.line() >= cut)
            .toList();
    int atBrace = function.lastLine() - lastTokenOf(piece);
    int best = piece.match.offset();
    long mostFitting = 0;
    for (int offset : List.of(best, atBrace, atBrace - 1, atBrace - 2)) {
      long fitting =
          lower.stream()
              .filter(
                  token ->
                      function.holds(token.line() + offset)
                          && TokenCheck.fits(token, piece.from.text, offset))
              .count();
      if (fitting > mostFitting) {
        best = offset;
        mostFitting = fitting;
      }
    }
    return best;
  }

  private static int firstMisfitOf(Piece piece) {
    return piece.from.tokensOf(piece.part, piece.match.offset()).stream()
        .filter(token -> !TokenCheck.fits(token, piece.from.text, piece.match.offset()))
        .mapToInt(Token::line)
        .min()
        .orElse(Integer.MAX_VALUE);
  }

  /** A part that was not found may lie in lines that were set for another. */
  private void doubt(Part part, boolean isMissing) {
    if (!part.name().isEmpty()) {
      unfitting.add(part.name());
    }
    if (isMissing && part.line() <= lines.size()) {
      doubtful.set(part.line());
      part.tokens().stream()
          .mapToInt(Token::line)
          .filter(line -> line > part.line() && line <= lines.size())
          .forEach(doubtful::set);
    }
  }
}
