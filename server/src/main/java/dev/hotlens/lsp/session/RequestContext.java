package dev.hotlens.lsp.session;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.lsp.rpc.Params;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.text.Document;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The folders and open texts as they were when a request came. */
public record RequestContext(List<Folder> folders, Map<String, Documents.Open> open) {
  /** The one with this URI or, for null, the first. */
  public Folder folder(@Nullable String uri) {
    Folder folder =
        uri == null ? folders.stream().findFirst().orElse(null) : holding(Uris.require(uri));
    if (folder == null) {
      throw Params.invalid(
          uri == null ? "no workspace folder is open" : uri + " is not a workspace folder");
    }
    return folder;
  }

  /** The innermost folder around the file or, if it is in none, the first. */
  public Folder homeOf(Path file) {
    return requireNonNullElse(holding(file), folder(null));
  }

  private @Nullable Folder holding(Path file) {
    return folders.stream()
        .filter(folder -> folder.localName(file).startsWith(folder.root()))
        .max(Comparator.comparingInt(folder -> folder.root().getNameCount()))
        .orElse(null);
  }

  /**
   * The folder whose profile shows on a file: its own or else, as for a library's header, any that
   * knows it.
   */
  public Folder showing(Path file) {
    Folder own = holding(file);
    if (folders.size() == 1 || (own != null && own.knows(file))) {
      return requireNonNullElse(own, folders.get(0));
    }
    return folders.stream()
        .filter(folder -> folder.knows(file))
        .findFirst()
        .orElseGet(() -> own != null ? own : folder(null));
  }

  public WorkspaceView workspace(Folder folder) {
    Map<Path, Document> texts = new HashMap<>();
    for (Documents.Open document : open.values()) {
      if (document.isWorkingCopy()) {
        texts.put(folder.localName(document.file()), document.text());
      }
    }
    return new WorkspaceView(folder.snapshot(), texts);
  }

  public Documents.Open document(String uri) {
    Documents.Open document = open.get(uri);
    if (document != null) {
      return document;
    }
    Path file = Uris.require(uri);
    return open.values().stream()
        .filter(each -> each.isWorkingCopy() && each.file().equals(file))
        .findFirst()
        .orElseGet(() -> new Documents.Open(uri, file, null, Document.of(LocalFiles.read(file))));
  }

  public FileView view(String uri) {
    Documents.Open document = document(uri);
    Folder folder = showing(document.file());
    WorkspaceView workspace = workspace(folder);
    Path file = folder.localName(document.file());
    return new FileView(
        workspace, file, document.text(), folder.contextIn(file, workspace.snapshot()));
  }
}
