package dev.hotlens.vcs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.process.Conversation;
import dev.hotlens.io.process.Outcome;
import dev.hotlens.text.Document;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a repository through git's plumbing. Every method throws if git fails, so that a failure is
 * never taken for an absence. Give revisions to {@link #commit} first, and pass on only the ids it
 * returns. Safe for any thread.
 */
public final class Git {
  private static final Duration SEARCH_LIMIT = Duration.ofSeconds(10);

  private final Path top;
  private final GitProgram program;
  private final Conversation objects;

  private Git(Path top, Environment environment) {
    this.top = top;
    program = new GitProgram(top, environment);
    objects =
        new Conversation(
            program.program(List.of("cat-file", "--batch"), GitProgram.TIME_LIMIT),
            GitProgram.TIME_LIMIT);
  }

  /** The innermost repository around a file or folder, if there is one. Runs nothing. */
  public static @Nullable Git containing(Path path, Environment environment) {
    Path top = topOf(path.toAbsolutePath().normalize());
    top = top != null ? top : topOf(LocalFiles.real(path));
    return top == null ? null : new Git(top, environment);
  }

  private static @Nullable Path topOf(Path path) {
    Path at = path;
    while (at != null && !Files.exists(at.resolve(".git"))) {
      at = at.getParent();
    }
    return at;
  }

  /** The top of the working tree. */
  public Path top() {
    return top;
  }

  /** A file's name as git writes it. */
  public String nameOf(Path file) {
    Path relative = top.relativize(file.startsWith(top) ? file : LocalFiles.real(file));
    return relative.toString().replace(File.separatorChar, '/');
  }

  /** The id of the commit that the user's text names; null if it names none. */
  public @Nullable String commit(String revision) {
    if (revision.startsWith("-") || revision.contains("\0")) {
      return null;
    }
    List<String> arguments = List.of("rev-parse", "--verify", "--quiet", revision + "^{commit}");
    Outcome outcome = program.run(arguments, "", GitProgram.TIME_LIMIT);
    if (outcome.status() > 1) {
      // Git also stops at some names, such as that of a missing upstream; then it works without
      // one.
      requireReadable();
    }
    if (outcome.ending() != Outcome.Ending.EXITED) {
      throw program.failure("rev-parse", outcome);
    }
    String id = outcome.text().strip();
    return outcome.status() == 0 && id.matches("[0-9a-f]+") ? id : null;
  }

  /** Throws if git is missing, or refuses the repository. */
  void requireReadable() {
    var unused = run("rev-parse", "--git-dir");
  }

  /** A file's content in a commit; null if it has no such file. */
  public byte @Nullable [] show(String commit, Path file) {
    return blob(commit + ":" + nameOf(file));
  }

  /**
   * The contents of blobs, named by id or as {@code commit:path}. Those that do not exist, or that
   * a partial clone lacks, are left out.
   */
  public Map<String, byte[]> blobs(List<String> names) {
    Map<String, byte[]> blobs = new LinkedHashMap<>();
    for (String name : names) {
      try {
        Optional.ofNullable(blob(name)).ifPresent(bytes -> blobs.put(name, bytes));
      } catch (BadInputException e) {
        if (!isLackOfPartialClone(e)) {
          throw e;
        }
      }
    }
    return blobs;
  }

  static boolean isLackOfPartialClone(BadInputException failure) {
    return failure.notice().code().equals("git.partialClone");
  }

  /** Null if there is no such blob. */
  byte @Nullable [] blob(String name) {
    try {
      return name.contains("\n")
          ? null
          : objects
              .ask(name, Git::readBlob, outcome -> program.failure("cat-file", outcome))
              .orElse(null);
    } catch (IOException e) {
      throw GitProgram.missing(e);
    }
  }

  /** The answer is "ID TYPE SIZE" and the content, or the name and a word such as "missing". */
  private static Optional<byte[]> readBlob(InputStream answers) throws IOException {
    var line = new ByteArrayOutputStream();
    for (int next = answers.read(); next != '\n'; next = answers.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      line.write(next);
    }
    String[] header = line.toString(UTF_8).split(" ", -1);
    if (header.length != 3 || !header[2].matches("\\d+")) {
      return Optional.empty();
    }
    long size = Long.parseLong(header[2]);
    if (!header[1].equals("blob") || size > Integer.MAX_VALUE / 2) {
      answers.skipNBytes(size + 1);
      return Optional.empty();
    }
    byte[] content = answers.readNBytes((int) size);
    answers.skipNBytes(1);
    return Optional.of(content);
  }

  /** The output of one of the commands that {@link GitProgram} allows. */
  public String run(String... arguments) {
    return runWithInput("", arguments);
  }

  public String runWithInput(String input, String... arguments) {
    Outcome outcome = program.run(List.of(arguments), input, GitProgram.TIME_LIMIT);
    if (!outcome.succeeded()) {
      throw program.failure(arguments[0], outcome);
    }
    return outcome.text();
  }

  /** For a search through history: what the command prints until it ends or runs out of time. */
  String search(String input, List<String> arguments) {
    Outcome outcome = program.run(arguments, input, SEARCH_LIMIT);
    if (outcome.ending() == Outcome.Ending.EXITED && !outcome.succeeded()) {
      throw program.failure(arguments.get(0), outcome);
    }
    return outcome.text();
  }

  /** Files that change when HEAD moves: HEAD itself, and its log. */
  List<Path> headFiles() {
    Path folder = top.resolve(".git");
    if (Files.isRegularFile(folder)) {
      try {
        folder =
            top.resolve(Document.of(LocalFiles.read(folder)).line(1).replaceFirst("^gitdir: ", ""));
      } catch (BadInputException | IllegalArgumentException notALink) {
        return List.of(folder);
      }
    }
    return List.of(folder.resolve("HEAD"), folder.resolve("logs/HEAD"));
  }
}
