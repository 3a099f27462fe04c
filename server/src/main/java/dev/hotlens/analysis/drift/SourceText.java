package dev.hotlens.analysis.drift;

import com.carrotsearch.hppc.IntHashSet;
import dev.hotlens.io.Lazy;
import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.CodeText;
import dev.hotlens.text.Document;
import dev.hotlens.text.FunctionOutline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One text of a file, and what has been worked out from it so far. */
final class SourceText {
  /** An {@code #include} of {@code name} on a 1-based line. */
  record Include(int line, String name) {}

  private static final Pattern INCLUDE =
      Pattern.compile("\\s*#\\s*(?:include|import)\\s*[<\"]([^>\"]+)[>\"]");

  private final Document document;
  private final Lazy<Pieces> pieces;
  private final Lazy<FunctionOutline> outline;
  private final Lazy<IntHashSet> words = new Lazy<>(this::hashWords);

  SourceText(Path file, Document document) {
    this.document = document;
    // A header may have any extension, or none.
    pieces =
        new Lazy<>(
            () -> new Pieces(CodeScanner.isSource(file) ? file : Path.of("any.h"), document));
    outline = new Lazy<>(() -> FunctionOutline.of(file, document));
  }

  Document document() {
    return document;
  }

  Pieces pieces() {
    return pieces.get();
  }

  FunctionOutline outline() {
    return outline.get();
  }

  /** Spares parsing a file that lacks the word. */
  boolean mayHold(String word) {
    return words.get().contains(word.hashCode());
  }

  boolean hasSameLines(Document other) {
    return document.lineCount() == other.lineCount()
        && IntStream.rangeClosed(1, other.lineCount())
            .allMatch(line -> document.line(line).equals(other.line(line)));
  }

  List<Include> includes() {
    List<Include> includes = new ArrayList<>();
    for (int line = 1; line <= document.lineCount(); line++) {
      Matcher include =
          document.line(line).indexOf('#') < 0 ? null : INCLUDE.matcher(document.line(line));
      if (include != null && include.lookingAt()) {
        includes.add(new Include(line, include.group(1)));
      }
    }
    return includes;
  }

  private IntHashSet hashWords() {
    var hashes = new IntHashSet();
    for (int line = 1; line <= document.lineCount(); line++) {
      int hash = 0;
      for (char c : (document.line(line) + ' ').toCharArray()) {
        boolean inWord = CodeText.isWord(c) || c == '$';
        if (!inWord && hash != 0) {
          hashes.add(hash);
        }
        hash = inWord ? hash * 31 + c : 0;
      }
    }
    return hashes;
  }
}
