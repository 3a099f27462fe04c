package dev.hotlens.analysis.review;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.Document;
import dev.hotlens.vcs.Git;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks git which files below the root differ between two commits, or a commit and the work tree.
 */
public final class GitDiff {
  /** A blob is null where the file is absent, and is not looked at for the working tree. */
  private record Entry(Path oldPath, Path path, @Nullable String oldBlob, @Nullable String blob) {}

  private final Path root;
  private final Git git;
  private final Range range;
  private final Map<Path, Document> unsaved;
  private final String prefix;
  private final List<Diff.File> files = new ArrayList<>();
  private final List<Diff.Skipped> skipped = new ArrayList<>();
  private final List<Notice> notices = new ArrayList<>();

  private GitDiff(Path root, Git git, Range range, Map<Path, Document> unsaved) {
    this.root = root;
    this.git = git;
    this.range = range;
    this.unsaved = unsaved;
    this.prefix = git.nameOf(root);
  }

  /** The texts in {@code unsaved} stand in for those files on disk. */
  public static Diff of(
      Path root, String range, Map<Path, Document> unsaved, Environment environment) {
    Git git = Git.containing(root, environment);
    if (git == null) {
      throw new BadInputException(
          root.toString(),
          "it is not in a git repository, so there is no base to compare with",
          "Pipe a patch to `hotlens review -` instead");
    }
    return new GitDiff(root, git, Range.parse(git, range), unsaved).read();
  }

  private Diff read() {
    List<Entry> entries = changedEntries();
    if (range.head() == null) {
      addEntriesUnknownToGit(entries);
    }
    Stream<String> ids =
        entries.stream()
            .flatMap(entry -> Stream.of(entry.oldBlob, range.head() == null ? null : entry.blob));
    Map<String, byte[]> blobs = git.blobs(ids.filter(Objects::nonNull).toList());
    for (Entry entry : entries) {
      try {
        add(entry, blobs);
      } catch (BadInputException unreadable) {
        skipped.add(new Diff.Skipped(entry.path, "unreadable"));
        notices.add(unreadable.notice());
      }
    }
    return new Diff(range.title(), range.base(), Renames.pair(files), skipped, notices);
  }

  private List<Entry> changedEntries() {
    List<String> command =
        new ArrayList<>(List.of("diff", "--raw", "--no-abbrev", "-M", range.base()));
    if (range.head() != null) {
      command.add(range.head());
    }
    List<Entry> entries = new ArrayList<>();
    for (Iterator<String> fields = belowRoot(command).iterator(); fields.hasNext(); ) {
      // :OLD_MODE MODE OLD_BLOB BLOB STATUS, then a name, or two for a rename.
      String[] header = fields.next().substring(1).split(" ", -1);
      Path oldPath = local(fields.next());
      Path path = header[4].startsWith("R") ? local(fields.next()) : oldPath;
      entries.add(new Entry(oldPath, path, blob(header[0], header[2]), blob(header[1], header[3])));
    }
    return entries;
  }

  /** Source files that were never added, and files that have changed in the editor alone. */
  private void addEntriesUnknownToGit(List<Entry> entries) {
    Set<Path> listed = new HashSet<>();
    entries.forEach(entry -> listed.add(entry.path));
    for (String name : belowRoot(List.of("ls-files", "--others", "--exclude-standard"))) {
      Path path = local(name);
      boolean isFile = Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS);
      if (isFile && CodeScanner.isSource(path) && listed.add(path)) {
        entries.add(new Entry(path, path, null, ""));
      }
    }
    List<String> command = new ArrayList<>(List.of("ls-tree", "-z", range.base(), "--"));
    int fixedWords = command.size();
    unsaved.keySet().stream()
        .filter(path -> path.startsWith(root) && !listed.contains(path))
        .forEach(path -> command.add(git.nameOf(path)));
    for (String row : command.size() == fixedWords ? List.<String>of() : run(command)) {
      // MODE TYPE BLOB, a tab and the name.
      String[] fields = row.split("[ \t]", 4);
      String blob = blob(fields[0], fields[2]);
      if (blob != null) {
        entries.add(new Entry(local(fields[3]), local(fields[3]), blob, ""));
      }
    }
  }

  private void add(Entry entry, Map<String, byte[]> blobs) {
    Document before = entry.oldBlob == null ? null : stored(entry.oldBlob, entry.oldPath, blobs);
    Document after = null;
    if (entry.blob != null && range.head() != null) {
      after = stored(entry.blob, entry.path, blobs);
    } else if (entry.blob != null) {
      after =
          unsaved.containsKey(entry.path)
              ? unsaved.get(entry.path)
              : Document.of(LocalFiles.read(entry.path));
    }
    String oldText = before == null ? null : before.text();
    String text = after == null ? null : after.text();
    if (Objects.equals(oldText, text) && entry.oldPath.equals(entry.path)) {
      return;
    }
    if (isBinary(oldText) || isBinary(text)) {
      skipped.add(new Diff.Skipped(entry.path, Diff.BINARY));
    } else {
      files.add(new Diff.File(entry.oldPath, entry.path, before, after));
    }
  }

  private static Document stored(String id, Path path, Map<String, byte[]> blobs) {
    byte[] bytes = blobs.get(id);
    if (bytes == null) {
      throw new BadInputException(
          path.toString(),
          "this clone lacks its version " + id,
          "Fetch that by running git diff on the same commits, or clone without --filter");
    }
    return Document.of(bytes);
  }

  private static boolean isBinary(@Nullable String text) {
    return text != null && text.indexOf('\0') >= 0;
  }

  /** Null but for a regular file: links and submodules have no lines. */
  private static @Nullable String blob(String mode, String id) {
    return mode.startsWith("100") ? id : null;
  }

  private Path local(String name) {
    return root.resolve(prefix.isEmpty() ? name : name.substring(prefix.length() + 1));
  }

  private List<String> belowRoot(List<String> command) {
    List<String> whole = new ArrayList<>(command);
    whole.addAll(List.of("-z", "--", prefix.isEmpty() ? "." : prefix));
    return run(whole);
  }

  private List<String> run(List<String> command) {
    String output = git.run(command.toArray(String[]::new));
    return Stream.of(output.split("\0", -1)).filter(field -> !field.isEmpty()).toList();
  }
}
