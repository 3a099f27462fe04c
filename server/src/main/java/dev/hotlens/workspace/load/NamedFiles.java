package dev.hotlens.workspace.load;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Folders;
import dev.hotlens.io.HostPaths;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Finds the files that a setting lists as paths, folders or patterns, and watches for more. */
record NamedFiles(Path root, Path home, Watch watch, Monitor monitor) {
  /** The path that a setting means; null if the text cannot be one. */
  @Nullable Path resolve(String entry) {
    return LocalFiles.resolve(
        root,
        entry.equals("~") || HostPaths.withSlashes(root, entry).startsWith("~/")
            ? home + entry.substring(1)
            : entry);
  }

  List<Path> profiles(String setting, List<String> entries) {
    return expand(setting, entries, folder -> watch.search(folder, monitor).choice());
  }

  List<Path> binaries(String setting, List<String> entries) {
    return expand(setting, entries, this::binariesIn);
  }

  private List<Path> binariesIn(Path folder) {
    List<Path> bundled = Folders.list(folder.resolve("Contents/Resources/DWARF"));
    return bundled.isEmpty()
        ? watch.search(folder, monitor).binaries().stream().map(Discovery.Candidate::path).toList()
        : bundled;
  }

  /** Throws for an entry that names nothing. */
  List<Path> expand(String setting, List<String> entries, Function<Path, List<Path>> inFolder) {
    Set<Path> found = new LinkedHashSet<>();
    for (String entry : entries) {
      List<Path> named = named(setting, entry);
      List<Path> files = named.stream().filter(path -> !Files.isDirectory(path)).toList();
      if (files.isEmpty()) {
        files = named.stream().flatMap(folder -> inFolder.apply(folder).stream()).toList();
      }
      if (files.isEmpty()) {
        throw new BadInputException(
            Notice.error("workspace.noMatch")
                .with("file", entry)
                .with("setting", setting)
                .with("root", root));
      }
      files.forEach(path -> found.add(LocalFiles.canonical(root, path)));
    }
    watch.stamps.note(found);
    return List.copyOf(found);
  }

  private List<Path> named(String setting, String entry) {
    Path literal = resolve(entry);
    // On Windows a pattern is no path, since no name may hold a star.
    if (literal == null && !Glob.isPattern(entry)) {
      return List.of();
    }
    if (literal != null && (Files.exists(literal) || !Glob.isPattern(entry))) {
      watch.stamps.note(List.of(literal));
      return List.of(literal);
    }
    var glob = new Glob(HostPaths.withSlashes(root, entry), monitor);
    try {
      List<Path> matches = glob.expand(root, home);
      watch.await(glob.consulted::anyChanged);
      return matches.stream()
          .filter(path -> Files.isRegularFile(path) || Files.isDirectory(path))
          .toList();
    } catch (PatternSyntaxException e) {
      throw new BadInputException(
          Notice.error("workspace.badPattern").with("file", entry).with("setting", setting), e);
    }
  }
}
