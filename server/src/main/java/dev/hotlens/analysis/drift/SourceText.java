package dev.hotlens.analysis.drift;

import com.carrotsearch.hppc.IntHashSet;
import dev.hotlens.io.Lazy;
import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.CodeText;
import dev.hotlens.text.Document;
import dev.hotlens.text.FunctionOutline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One text of a file, and what has been worked out from it so far. */
final class SourceText {
  /** An {@code #include} of {@code name} on a 1-based line. */
  record Include(int line, String name) {}

  private static final Pattern INCLUDE =
      Pattern.compile("\\s*#\\s*(?:include|import)\\s*[<\"]([^>\"]+)[>\"]");

  /** Few of a program's files are edited, and in one piece the others take half the memory. */
  private final String text;

  private final Lazy<Document> document;
  private final Lazy<Pieces> pieces;
  private final Lazy<FunctionOutline> outline;
  private final Lazy<IntHashSet> words = new Lazy<>(this::hashWords);

  SourceText(Path file, Document lines) {
    text = lines.text();
    document = new Lazy<>(() -> Document.of(text));
    // A header may have any extension, or none.
    pieces =
        new Lazy<>(
            () -> new Pieces(CodeScanner.isSource(file) ? file : Path.of("any.h"), document()));
    outline = new Lazy<>(() -> FunctionOutline.of(file, document()));
  }

  Document document() {
    return document.get();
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
    return text.equals(other.text());
  }

  List<Include> includes() {
    List<Include> includes = new ArrayList<>();
    int number = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String line = lines.next();
      number++;
      Matcher include = line.indexOf('#') < 0 ? null : INCLUDE.matcher(line);
      if (include != null && include.lookingAt()) {
        includes.add(new Include(number, include.group(1)));
      }
    }
    return includes;
  }

  private IntHashSet hashWords() {
    var hashes = new IntHashSet();
    int hash = 0;
    for (char c : (text + ' ').toCharArray()) {
      boolean inWord = CodeText.isWord(c) || c == '$';
      if (!inWord && hash != 0) {
        hashes.add(hash);
      }
      hash = inWord ? hash * 31 + c : 0;
    }
    return hashes;
  }
}
