package dev.hotlens.analysis.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.HostPaths;
import dev.hotlens.protocol.Review;
import dev.hotlens.text.Document;
import dev.hotlens.vcs.Git;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file as it was in a commit. The URI's path is the old one, so that an editor shows its name and
 * language. The rest is in hex, which no editor encodes anew.
 *
 * @param file the local file whose counts apply; not {@code oldPath} after a rename
 */
public record RevisionUri(Path file, Path oldPath, String commit) {
  private static final Pattern QUERY = Pattern.compile("([0-9a-f]{40,64})-((?:[0-9a-f]{2})*+)");

  /** Null for any other URI. */
  public static @Nullable RevisionUri parse(String text) {
    try {
      var uri = new URI(text);
      Matcher query = QUERY.matcher(String.valueOf(uri.getQuery()));
      if (!Review.REVISION_SCHEME.equals(uri.getScheme()) || !query.matches()) {
        return null;
      }
      Path oldPath = HostPaths.fileOf(uri, FileSystems.getDefault());
      String rename = new String(HexFormat.of().parseHex(query.group(2)), UTF_8);
      return new RevisionUri(oldPath.resolve(rename).normalize(), oldPath, query.group(1));
    } catch (URISyntaxException | IllegalArgumentException malformed) {
      return null;
    }
  }

  public String uri() {
    String rename = HexFormat.of().formatHex(oldPath.relativize(file).toString().getBytes(UTF_8));
    return Review.REVISION_SCHEME
        + ":"
        + oldPath.toUri().getRawSchemeSpecificPart().replaceFirst("^///", "/")
        + "?"
        + commit
        + "-"
        + rename;
  }

  public Document text(Environment environment) {
    Git git = Git.containing(oldPath, environment);
    byte[] bytes = git == null ? null : git.show(commit, oldPath);
    if (bytes == null) {
      throw new BadInputException(
          oldPath.toString(), "it is not in commit " + commit, "Run the review again");
    }
    return Document.of(bytes);
  }
}
