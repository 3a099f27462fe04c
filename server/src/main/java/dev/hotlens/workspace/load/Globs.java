package dev.hotlens.workspace.load;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Folders;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.TreeWalk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.PatternSyntaxException;

/** Expands the paths that a setting lists. */
final class Globs {
  private Globs() {}

  /**
   * Throws for an entry that names nothing.
   *
   * @param inFolder the files that a folder stands for
   * @param stamps gets the files, and the folders in which more may appear
   */
  static List<Path> expand(
      Path root,
      Path home,
      String key,
      List<String> entries,
      Function<Path, List<Path>> inFolder,
      FileStamps stamps,
      Monitor monitor) {
    Set<Path> found = new LinkedHashSet<>();
    for (String entry : entries) {
      Path literal =
          LocalFiles.resolve(root, entry.startsWith("~/") ? home + entry.substring(1) : entry);
      List<Path> matches = List.of();
      if (literal != null && (Files.exists(literal) || !entry.matches(".*[*?\\[{].*"))) {
        stamps.note(List.of(literal));
        matches = Files.isDirectory(literal) ? inFolder.apply(literal) : List.of(literal);
      } else if (literal != null) {
        matches = matching(key, entry, root, stamps, monitor);
      }
      if (matches.isEmpty()) {
        throw new BadInputException(
            Notice.error("workspace.noMatch")
                .with("file", entry)
                .with("setting", key)
                .with("root", root));
      }
      matches.forEach(path -> found.add(LocalFiles.canonical(root, path)));
    }
    stamps.note(found);
    return List.copyOf(found);
  }

  private static List<Path> matching(
      String key, String pattern, Path root, FileStamps stamps, Monitor monitor) {
    int slash = pattern.replaceFirst("[*?\\[{].*", "").lastIndexOf('/');
    Path base = root.resolve(pattern.substring(0, slash + 1)).normalize();
    String glob = pattern.substring(slash + 1);
    PathMatcher matcher;
    try {
      // Java's "**/" needs at least one folder, where people mean any number.
      matcher =
          base.getFileSystem()
              .getPathMatcher(
                  "glob:" + (glob.contains("{") ? glob : glob.replace("**/", "{,**/}")));
    } catch (PatternSyntaxException e) {
      throw new BadInputException(
          Notice.error("workspace.badPattern").with("file", pattern).with("setting", key), e);
    }
    stamps.note(List.of(base));
    List<Path> files = new ArrayList<>();
    if (glob.contains("/") || glob.contains("**")) {
      TreeWalk.visit(base, monitor, (path, attributes) -> files.add(path));
    } else {
      files.addAll(Folders.list(base));
    }
    return files.stream()
        .filter(path -> matcher.matches(base.relativize(path)) && Files.isRegularFile(path))
        .sorted()
        .toList();
  }
}
