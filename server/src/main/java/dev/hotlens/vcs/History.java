package dev.hotlens.vcs;

import static java.util.Objects.requireNonNull;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Notice;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What git knows of the earlier names and texts of files. Without a repository it knows nothing.
 */
public final class History {
  /** A text of a file, named for people. */
  public record Version(String label, Instant time, byte[] bytes) {}

  static final int SECONDS_FOR_A_SEARCH = 10;

  private final @Nullable Git git;
  private final Path root;
  private final Environment environment;
  private final Lazy<Map<Path, Path>> renames = new Lazy<>(this::findRenames);

  public History(Path root, Environment environment) {
    this.environment = environment;
    this.root = root;
    this.git = Git.containing(root, environment);
  }

  public List<Path> headFiles() {
    return git == null ? List.of() : git.headFiles();
  }

  /** The file's present name if it was renamed, else null. */
  public @Nullable Path successorOf(Path file) {
    return renames.get().get(file);
  }

  public List<Path> earlierNamesOf(Path file) {
    return renames.get().keySet().stream().filter(old -> file.equals(successorOf(old))).toList();
  }

  /** Null if the revision lacks the file. */
  public @Nullable Version at(String revision, List<Path> names) {
    Git own = Git.containing(names.get(0), environment);
    String commit = own == null ? null : own.commit(revision);
    if (own == null || commit == null) {
      throw new BadInputException(
          Notice.error("text.unknownRevision").with("file", root).with("revision", revision));
    }
    return names.stream()
        .map(name -> own.show(commit, name))
        .filter(Objects::nonNull)
        .findFirst()
        .map(bytes -> new Version(revision, Instant.EPOCH, bytes))
        .orElse(null);
  }

  /**
   * The distinct texts under any of these names, staged, stashed or on any branch, newest first.
   */
  public List<Version> versionsOf(List<Path> names, int limit) {
    Git own = Git.containing(names.get(0), environment);
    if (own == null) {
      return List.of();
    }
    List<String> command =
        new ArrayList<>(
            List.of(
                "log",
                "--all",
                "--reflog",
                "--root",
                "-m",
                "--raw",
                "--no-abbrev",
                "--no-renames",
                "--format=%h %ct",
                "-n",
                String.valueOf(limit),
                "--"));
    names.forEach(name -> command.add(own.nameOf(name)));
    Map<String, String[]> commitsByBlob = new LinkedHashMap<>();
    String[] commit = {"", "0"};
    try {
      for (String line :
          own.runForAtMost(SECONDS_FOR_A_SEARCH, command.toArray(String[]::new)).lines().toList()) {
        String[] fields = line.split(" ", -1);
        if (line.matches("\\p{XDigit}+ \\d{1,12}")) {
          commit = fields;
        } else if (line.startsWith(":") && fields.length > 4) {
          commitsByBlob.put(fields[3], commit);
        }
      }
      commitsByBlob.put(
          ":0:" + own.nameOf(names.get(0)),
          new String[] {"", String.valueOf(Instant.now().getEpochSecond())});
      List<Version> versions = new ArrayList<>();
      own.blobs(List.copyOf(commitsByBlob.keySet()))
          .forEach(
              (blob, bytes) -> {
                String[] origin = requireNonNull(commitsByBlob.get(blob));
                versions.add(
                    new Version(
                        origin[0].isEmpty() ? "the staged text" : "commit " + origin[0],
                        Instant.ofEpochSecond(Long.parseLong(origin[1])),
                        bytes));
              });
      return versions;
    } catch (BadInputException noGit) {
      return List.of();
    }
  }

  private Map<Path, Path> findRenames() {
    return git == null ? Map.of() : new RenameSearch(git, root).run();
  }
}
