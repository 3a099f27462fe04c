package dev.hotlens.workspace.locate;

import dev.hotlens.io.Lazy;
import dev.hotlens.text.Document;
import dev.hotlens.text.FunctionOutline;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.function.Supplier;

/** The text on whose lines a file's counts stand, and the lines of it that may have been others. */
final class ProfiledText {
  private final Lazy<Document> document;
  private final Lazy<FunctionOutline> outline;
  private final BitSet doubtful;

  /** Lines of which no version was found. They are empty. */
  private final BitSet unknown;

  ProfiledText(
      Supplier<Document> document,
      Supplier<FunctionOutline> outline,
      BitSet doubtful,
      BitSet unknown) {
    this.unknown = unknown;
    this.document = new Lazy<>(document);
    this.outline = new Lazy<>(outline);
    this.doubtful = doubtful;
  }

  static ProfiledText of(Path file, byte[] bytes) {
    var text = new Lazy<>(() -> Document.of(bytes));
    return new ProfiledText(
        text, () -> FunctionOutline.of(file, text.get()), new BitSet(), new BitSet());
  }

  Document document() {
    return document.get();
  }

  FunctionOutline outline() {
    return outline.get();
  }

  boolean isDoubtful(int line) {
    return line > 0 && doubtful.get(line);
  }

  boolean isUnknown(int line) {
    return line > 0 && unknown.get(line);
  }

  ProfiledText doubting(BitSet lines) {
    var all = (BitSet) doubtful.clone();
    all.or(lines);
    return new ProfiledText(document, outline, all, unknown);
  }

  ProfiledText doubtingAll() {
    var all = new BitSet();
    all.set(0, document().lineCount() + 1);
    return doubting(all);
  }
}
