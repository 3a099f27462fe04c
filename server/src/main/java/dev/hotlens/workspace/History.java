package dev.hotlens.workspace;

import java.util.ArrayList;
import dev.hotlens.io.BadInputException;
import java.util.stream.Collectors;
import java.util.HashMap;
import java.time.Instant;
import java.util.Iterator;
import dev.hotlens.io.Lazy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import java.util.Optional;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import static java.util.Objects.requireNonNull;

/** What git knows of the earlier names and texts of files. Without a repository it knows nothing. */
final class History {
  /** A text of a file, named for people. */
  record Version(String label, Instant time, byte[] bytes) {}

  private static final int MAX_COMMITS = 200;
  private static final int SECONDS_FOR_A_SEARCH = 10;
  private static final int MAX_UNTRACKED = 500;

  private final @Nullable Git git;
  private final Path root;
  private final Lazy<Map<Path, Path>> renames = new Lazy<>(this::findRenames);

  History(Path root) {
    this.root = root;
    this.git = Git.containing(root);
  }

  List<Path> headFiles() {
    return git == null ? List.of() : git.headFiles();
  }

  /** The file's present name if it was renamed, else null. */
  @Nullable Path successorOf(Path file) {
    return renames.get().get(file);
  }

  List<Path> earlierNamesOf(Path file) {
    return renames.get().keySet().stream().filter(old -> file.equals(successorOf(old))).toList();
  }

  /** Null if the revision lacks the file. */
  @Nullable Version at(String revision, List<Path> names) {
    Git own = Git.containing(names.get(0));
    String commit = own == null ? null : own.commit(revision);
    if (own == null || commit == null) {
      throw new BadInputException(root.toString(), "it has no commit '" + revision + "'", "Fetch it, or correct the revision setting");
    }
    return names.stream().map(name -> own.show(commit, name)).filter(Objects::nonNull).findFirst().map(bytes -> new Version(revision, Instant.EPOCH, bytes)).orElse(null);
  }

  /** The distinct texts under any of these names, staged, stashed or on any branch, newest first. */
  List<Version> versionsOf(List<Path> names, int limit) {
    Git own = Git.containing(names.get(0));
    if (own == null) {
      return List.of();
    }
    List<String> command = new ArrayList<>(List.of("log", "--all", "--reflog", "--root", "-m", "--raw", "--no-abbrev", "--no-renames", "--format=%h %ct", "-n", String.valueOf(limit), "--"));
    names.forEach(name -> command.add(own.nameOf(name)));
    Map<String, String[]> commitsByBlob = new LinkedHashMap<>();
    String[] commit = {"", "0"};
    try {
      for (String line : own.runForAtMost(SECONDS_FOR_A_SEARCH, command.toArray(String[]::new)).lines().toList()) {
        String[] fields = line.split(" ", -1);
        if (line.matches("\\p{XDigit}+ \\d{1,12}")) {
          commit = fields;
        } else if (line.startsWith(":") && fields.length > 4) {
          commitsByBlob.put(fields[3], commit);
        }
      }
      commitsByBlob.put(":0:" + own.nameOf(names.get(0)), new String[] {"", String.valueOf(Instant.now().getEpochSecond())});
      List<Version> versions = new ArrayList<>();
      own.blobs(List.copyOf(commitsByBlob.keySet())).forEach((blob, bytes) -> {
        String[] origin = requireNonNull(commitsByBlob.get(blob));
        versions.add(new Version(origin[0].isEmpty() ? "the staged text" : "commit " + origin[0], Instant.ofEpochSecond(Long.parseLong(origin[1])), bytes));
      });
      return versions;
    } catch (BadInputException noGit) {
      return List.of();
    }
  }

  private Map<Path, Path> findRenames() {
    Map<Path, Path> found = new HashMap<>();
    if (git == null) {
      return found;
    }
    try {
      List<Path> deleted = new ArrayList<>();
      readChanges(git.runForAtMost(SECONDS_FOR_A_SEARCH, "diff", "-M", "--name-status", "-z", "HEAD"), git, found, deleted);
      pairWithUntracked(deleted, git, found);
      readChanges(git.runForAtMost(SECONDS_FOR_A_SEARCH, "log", "-M", "--name-status", "-z", "--format=", "-n", String.valueOf(MAX_COMMITS)), git, found, new ArrayList<>());
    } catch (BadInputException noGit) {
      return found;
    }
    return found;
  }

  /** Changes come newest first, so a later rename of the new name is already known. */
  private void readChanges(String listing, Git repository, Map<Path, Path> found, List<Path> deleted) {
    Iterator<String> fields = List.of(listing.split("\0", -1)).iterator();
    while (fields.hasNext()) {
      String status = fields.next().strip();
      Path old = !status.isEmpty() && fields.hasNext() ? local(repository, fields.next()) : root;
      if (status.startsWith("R") && fields.hasNext()) {
        Path renamed = local(repository, fields.next());
        found.putIfAbsent(old, found.getOrDefault(renamed, renamed));
      } else if (status.equals("D")) {
        deleted.add(old);
      }
    }
  }

  /** A plain mv leaves git with a deleted file and one that it has never seen. */
  private void pairWithUntracked(List<Path> deleted, Git repository, Map<Path, Path> found) {
    if (deleted.isEmpty() || deleted.size() > MAX_UNTRACKED) {
      return;
    }
    Set<String> endings = deleted.stream().map(path -> path.toString().replaceFirst(".*\\.", ".")).collect(Collectors.toSet());
    Map<Path, Document> untracked = new LinkedHashMap<>();
    Stream.of(repository.run("ls-files", "--others", "--exclude-standard", "-z").split("\0", -1)).filter(name -> endings.stream().anyMatch(name::endsWith)).limit(MAX_UNTRACKED).map(name -> local(repository, name))
        .forEach(path -> Optional.ofNullable(Checksums.read(path)).ifPresent(bytes -> untracked.put(path, Document.of(bytes))));
    var likeness = new Likeness<>(untracked);
    for (Path old : untracked.isEmpty() ? List.<Path>of() : deleted) {
      byte[] bytes = repository.show("HEAD", old);
      Path successor = bytes == null ? null : likeness.takeLikest(Document.of(bytes));
      if (successor != null) {
        found.put(old, successor);
      }
    }
  }

  private Path local(Git repository, String name) {
    Path path = repository.top().resolve(name);
    return path.startsWith(root) ? path : LocalFiles.canonical(root, path);
  }
}
