package dev.hotlens.lsp.session;

import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.text.Document;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.jspecify.annotations.Nullable;

/** The texts that the editor has open. Only the reader's thread changes them. */
public final class Documents {
  /**
   * A text, as the editor or the disk has it.
   *
   * @param version null for a file that is not open, and was read from disk
   */
  public record Open(String uri, Path file, @Nullable Integer version, Document text) {
    /** Not one side of a diff. */
    public boolean isWorkingCopy() {
      return uri.startsWith("file:");
    }
  }

  private final Map<String, Open> byUri = new ConcurrentHashMap<>();

  /** Null if the document is no file. */
  public @Nullable Open open(TextDocumentItem item) {
    Path file = Uris.fileOf(item.getUri());
    if (file == null) {
      return null;
    }
    var document = new Open(item.getUri(), file, item.getVersion(), Document.of(item.getText()));
    byUri.put(item.getUri(), document);
    return document;
  }

  public void change(DidChangeTextDocumentParams params) {
    byUri.computeIfPresent(
        params.getTextDocument().getUri(),
        (uri, old) -> {
          Document text = old.text;
          for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
            Range range = change.getRange();
            text =
                range == null
                    ? Document.of(change.getText())
                    : text.replace(
                        range.getStart().getLine(),
                        range.getStart().getCharacter(),
                        range.getEnd().getLine(),
                        range.getEnd().getCharacter(),
                        change.getText());
          }
          return new Open(uri, old.file, params.getTextDocument().getVersion(), text);
        });
  }

  public void close(String uri) {
    byUri.remove(uri);
  }

  /** As they are at this moment; later edits do not show. */
  public Map<String, Open> now() {
    return Map.copyOf(byUri);
  }
}
