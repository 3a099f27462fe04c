package dev.hotlens.vcs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.process.Outcome;
import dev.hotlens.io.process.Program;
import dev.hotlens.text.Document;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a repository through the git program. A repository is somebody else's data, so no program
 * that its configuration names is run: no file system monitor, hook, filter, diff driver, signature
 * check or fetch. Give revisions to {@link #commit} first, and pass on only the ids it returns.
 */
public final class Git {

  private static final int TIME_LIMIT_SECONDS = 120;

  private static final List<String> SAFE_START =
      List.of(
          "git",
          "--no-pager",
          "--literal-pathspecs",
          "--no-optional-locks",
          "-c",
          "core.fsmonitor=",
          "-c",
          "core.hooksPath=/dev/null",
          "-c",
          "log.showSignature=false",
          "-c",
          "diff.autoRefreshIndex=false",
          "-c",
          "core.quotePath=false");

  private static final List<String> COMPARING =
      List.of("diff", "diff-index", "diff-tree", "diff-files", "log", "show");

  private static final List<String> SAFE_COMPARISON =
      List.of("--no-ext-diff", "--no-textconv", "--no-color", "--ignore-submodules=all");

  private final Path top;
  private final Environment environment;
  private @Nullable Map<String, String> filtersOff;

  private Git(Path top, Environment environment) {
    this.top = top;
    this.environment =
        environment
            .without(List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_DIFF_OPTS"))
            .with(Map.of("GIT_NO_LAZY_FETCH", "1", "GIT_ALLOW_PROTOCOL", "none"));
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
    Outcome outcome = execute(arguments, "", Map.of(), TIME_LIMIT_SECONDS);
    if (outcome.status() > 1 && !outcome.err().contains(revision)) {
      throw failure("rev-parse", outcome);
    }
    String id = outcome.text().strip();
    return outcome.status() == 0 && id.matches("[0-9a-f]+") ? id : null;
  }

  /** A file's content in a commit; null if it has no such file. */
  public byte @Nullable [] show(String commit, Path file) {
    String name = commit + ":" + nameOf(file);
    return blobs(List.of(name)).get(name);
  }

  /** The contents of blobs, named by id or as {@code commit:path}. Missing ones are left out. */
  public Map<String, byte[]> blobs(List<String> names) {
    List<String> asked = names.stream().filter(name -> !name.contains("\n")).toList();
    String input = String.join("\n", asked) + "\n";
    Outcome outcome = execute(List.of("cat-file", "--batch"), input, Map.of(), TIME_LIMIT_SECONDS);
    Map<String, byte[]> blobs = new LinkedHashMap<>();
    byte[] out = outcome.out();
    int at = 0;
    for (String name : asked) {
      int end = at;
      while (end < out.length && out[end] != '\n') {
        end++;
      }
      if (end >= out.length) {
        break;
      }
      String[] header = new String(out, at, end - at, UTF_8).split(" ", -1);
      at = end + 1;
      if (header.length == 3 && header[2].matches("\\d{1,9}")) {
        int size = Integer.parseInt(header[2]);
        if (header[1].equals("blob") && size <= out.length - at) {
          blobs.put(name, Arrays.copyOfRange(out, at, at + size));
        }
        at += size + 1;
      }
    }
    return blobs;
  }

  /** The output of a git command that only reads. Throws if git is missing or fails. */
  public String run(String... arguments) {
    Outcome outcome = execute(List.of(arguments), "", filtersOff(), TIME_LIMIT_SECONDS);
    if (!outcome.succeeded()) {
      throw failure(arguments[0], outcome);
    }
    return outcome.text();
  }

  /** What a command prints until it ends, fails or runs out of time. */
  String runForAtMost(int seconds, String... arguments) {
    return execute(List.of(arguments), "", filtersOff(), seconds).text();
  }

  /** Files that change when HEAD moves. */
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

  /** Comparing the working tree would run the clean filters, and no one switch turns them off. */
  private synchronized Map<String, String> filtersOff() {
    if (filtersOff == null) {
      List<String> query = List.of("config", "-z", "--name-only", "--get-regexp", "^filter\\.");
      String keys = execute(query, "", Map.of(), TIME_LIMIT_SECONDS).text();
      Map<String, String> variables = new LinkedHashMap<>();
      int count = 0;
      for (String key : keys.split("\0", -1)) {
        if (!key.isEmpty()) {
          variables.put("GIT_CONFIG_KEY_" + count, key);
          variables.put("GIT_CONFIG_VALUE_" + count++, "");
          variables.put("GIT_CONFIG_COUNT", String.valueOf(count));
        }
      }
      filtersOff = variables;
    }
    return filtersOff;
  }

  private Outcome execute(
      List<String> arguments, String input, Map<String, String> variables, int seconds) {
    List<String> command = new ArrayList<>(SAFE_START);
    command.addAll(List.of("-C", top.toString(), arguments.get(0)));
    if (COMPARING.contains(arguments.get(0))) {
      command.addAll(SAFE_COMPARISON);
    }
    command.addAll(arguments.subList(1, arguments.size()));
    try {
      return new Program(environment.with(variables), command, Duration.ofSeconds(seconds))
          .withInput(input)
          .run(Monitor.NONE);
    } catch (IOException e) {
      throw new BadInputException("git", "it cannot be run", "Install git and put it on PATH", e);
    }
  }

  private BadInputException failure(String command, Outcome outcome) {
    String said =
        switch (outcome.ending()) {
          case EXITED ->
              outcome.err().lines().findFirst().orElse("exit status " + outcome.status());
          case TIMED_OUT -> "it took too long";
          case OUTPUT_TOO_LARGE -> "it printed more than 1 GiB";
        };
    return new BadInputException(
        top.toString(),
        "git " + command + " failed: " + said,
        "Check that git status works in that folder");
  }
}
