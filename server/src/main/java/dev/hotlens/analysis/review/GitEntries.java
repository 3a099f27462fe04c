package dev.hotlens.analysis.review;

import static java.util.stream.Collectors.toSet;

import dev.hotlens.io.BadInputException;
import dev.hotlens.text.CodeScanner;
import dev.hotlens.vcs.Git;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Asks one repository which files below a folder differ between two commits, or a commit and the
 * working tree.
 */
final class GitEntries {
  /** A file, a link or a submodule on one side. In the working tree, the id may be all zeros. */
  record Version(String mode, String id) {
    static final Version ABSENT = new Version("000000", "");
    static final Version UNTRACKED = new Version("100644", "0");

    boolean isFile() {
      return mode.startsWith("100");
    }

    boolean isSubmodule() {
      return mode.equals("160000");
    }

    boolean hasId() {
      return !id.matches("0*");
    }
  }

  record Entry(Path oldPath, Path path, Version before, Version after) {}

  private static final int NAMES_PER_COMMAND = 500;

  private final Git git;
  private final Path folder;
  private final String prefix;

  GitEntries(Git git, Path folder) {
    this.git = git;
    this.folder = folder;
    prefix = git.nameOf(folder);
  }

  List<Entry> between(String base, String head) {
    return compare(List.of("diff-tree", "-r", base, head));
  }

  /**
   * With untracked source files, every submodule, and the files that are {@code open} in an editor.
   */
  List<Entry> since(String base, Set<Path> open) {
    Map<Path, Entry> entries = new LinkedHashMap<>();
    withoutUnchanged(compare(List.of("diff-index", base)))
        .forEach(entry -> entries.put(entry.path, entry));
    for (String name : belowFolder(List.of("ls-files", "--others", "--exclude-standard"))) {
      Path path = local(name);
      if (CodeScanner.isSource(path) && Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
        Entry unstaged = entries.get(path);
        entries.put(
            path,
            new Entry(
                path,
                path,
                unstaged == null ? Version.ABSENT : unstaged.before,
                Version.UNTRACKED));
      }
    }
    List<String> names = new ArrayList<>();
    open.stream()
        .filter(path -> path.startsWith(folder))
        .forEach(path -> names.add(git.nameOf(path)));
    if (Files.exists(git.top().resolve(".gitmodules"))) {
      belowFolder(List.of("ls-files", "--stage")).stream()
          .filter(row -> row.startsWith("160000 "))
          .forEach(row -> names.add(row.substring(row.indexOf('\t') + 1)));
    }
    Set<Path> renamedAway = entries.values().stream().map(Entry::oldPath).collect(toSet());
    for (String row : fields(forNames(names, "ls-tree", "-z", base, "--"))) {
      // MODE TYPE ID, a tab and the name.
      String[] fields = row.split("[ \t]", 4);
      var version = new Version(fields[0], fields[2]);
      Path path = local(fields[3]);
      if (!renamedAway.contains(path)) {
        entries.putIfAbsent(path, new Entry(path, path, version, version));
      }
    }
    return List.copyOf(entries.values());
  }

  private List<Entry> compare(List<String> command) {
    List<String> fields;
    try {
      fields = rawDiff(command, "-M");
    } catch (BadInputException blobMissing) {
      // Finding renames reads blobs, which a partial clone may lack. Each is then named as a gap.
      fields = rawDiff(command, "--no-renames");
    }
    List<Entry> entries = new ArrayList<>();
    for (Iterator<String> field = fields.iterator(); field.hasNext(); ) {
      // :OLD_MODE MODE OLD_ID ID STATUS, then a name, or two for a rename.
      String[] header = field.next().substring(1).split(" ", -1);
      Path oldPath = local(field.next());
      Path path = header[4].startsWith("R") ? local(field.next()) : oldPath;
      entries.add(
          new Entry(
              oldPath, path, new Version(header[0], header[2]), new Version(header[1], header[3])));
    }
    return entries;
  }

  private List<String> rawDiff(List<String> command, String renames) {
    List<String> whole = new ArrayList<>(command);
    // With "dirty", git compares a submodule's commit but does not run inside it.
    whole.addAll(1, List.of("--raw", "--no-abbrev", "--ignore-submodules=dirty", renames));
    return belowFolder(whole);
  }

  /**
   * Git lists a file whose time changed. Hashing it applies the user's filters, such as that of
   * LFS.
   */
  private List<Entry> withoutUnchanged(List<Entry> entries) {
    List<Entry> unsure =
        entries.stream()
            .filter(entry -> entry.before.isFile() && entry.after.isFile() && !entry.after.hasId())
            .filter(entry -> entry.oldPath.equals(entry.path) && Files.isReadable(entry.path))
            .toList();
    List<String> ids =
        forNames(unsure.stream().map(entry -> git.nameOf(entry.path)).toList(), "hash-object", "--")
            .lines()
            .toList();
    Set<Entry> unchanged =
        IntStream.range(0, unsure.size())
            .filter(i -> ids.get(i).equals(unsure.get(i).before.id))
            .mapToObj(unsure::get)
            .collect(toSet());
    return entries.stream().filter(entry -> !unchanged.contains(entry)).toList();
  }

  private String forNames(List<String> names, String... command) {
    var output = new StringBuilder();
    for (int from = 0; from < names.size(); from += NAMES_PER_COMMAND) {
      List<String> some = names.subList(from, Math.min(names.size(), from + NAMES_PER_COMMAND));
      output.append(
          git.run(Stream.concat(Stream.of(command), some.stream()).toArray(String[]::new)));
    }
    return output.toString();
  }

  private List<String> belowFolder(List<String> command) {
    Stream<String> ending = Stream.of("-z", "--", prefix.isEmpty() ? "." : prefix);
    return fields(git.run(Stream.concat(command.stream(), ending).toArray(String[]::new)));
  }

  private static List<String> fields(String output) {
    return Stream.of(output.split("\0", -1)).filter(field -> !field.isEmpty()).toList();
  }

  private Path local(String name) {
    return folder.resolve(prefix.isEmpty() ? name : name.substring(prefix.length() + 1));
  }
}
