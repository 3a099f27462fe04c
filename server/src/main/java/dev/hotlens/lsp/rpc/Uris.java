package dev.hotlens.lsp.rpc;

import dev.hotlens.analysis.review.RevisionUri;
import dev.hotlens.io.HostPaths;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that an editor's URIs stand for. */
public final class Uris {
  private Uris() {}

  /** Also of a file's earlier version, as a diff editor names it. Null for what is no file. */
  public static @Nullable Path fileOf(String text) {
    RevisionUri revision = RevisionUri.parse(text);
    if (revision != null) {
      return revision.file();
    }
    try {
      var uri = new URI(text);
      if (uri.getPath() == null
          || !List.of("file", "git").contains(String.valueOf(uri.getScheme()))) {
        return null;
      }
      return HostPaths.fileOf(uri, FileSystems.getDefault());
    } catch (URISyntaxException | IllegalArgumentException malformed) {
      return null;
    }
  }

  public static Path require(String uri) {
    Path file = fileOf(uri);
    if (file == null) {
      throw Params.invalid(uri + " is not the URI of a file");
    }
    return file;
  }

  public static String of(Path file) {
    return file.toUri().toString();
  }
}
