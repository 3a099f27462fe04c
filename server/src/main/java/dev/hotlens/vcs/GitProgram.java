package dev.hotlens.vcs;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.process.Outcome;
import dev.hotlens.io.process.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Starts git in a repository. A repository is somebody else's data, so no program that its
 * configuration names may run. Porcelain commands such as log and diff take ever more behaviour
 * from that configuration; only the plumbing that is listed here is started.
 */
final class GitProgram {
  static final Duration TIME_LIMIT = Duration.ofMinutes(2);

  private static final Set<String> ALLOWED =
      Set.of(
          "cat-file",
          "check-attr",
          "check-ignore",
          "config",
          "diff-files",
          "diff-index",
          "diff-tree",
          "for-each-ref",
          "hash-object",
          "ls-files",
          "ls-tree",
          "merge-base",
          "rev-list",
          "rev-parse");

  /** These may read files of the working tree, and so run their clean filters. */
  private static final Set<String> FILTERING =
      Set.of("diff-files", "diff-index", "hash-object", "ls-files");

  private static final List<String> SETTINGS =
      List.of(
          "--no-pager",
          "--literal-pathspecs",
          "--no-optional-locks",
          "-c",
          "core.fsmonitor=",
          "-c",
          "core.hooksPath=/dev/null",
          "-c",
          "core.quotePath=false",
          "-c",
          "log.showSignature=false",
          "-c",
          "diff.autoRefreshIndex=false");

  /** The caller's own flags follow these, and win. */
  private static final List<String> COMPARING =
      List.of("--no-ext-diff", "--no-textconv", "--no-color", "--ignore-submodules=all");

  /** Always empty: what {@code --config-env} sets a key to. */
  private static final String NOTHING = "HOTLENS_GIT_NOTHING";

  private final Path top;
  private final Environment environment;
  private final Lazy<List<String>> usersFiltersOnly = new Lazy<>(this::overrideFilters);

  GitProgram(Path top, Environment environment) {
    this.top = top;
    this.environment =
        environment
            .without(List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_DIFF_OPTS"))
            .with(Map.of("GIT_NO_LAZY_FETCH", "1", "GIT_ALLOW_PROTOCOL", "none", NOTHING, ""));
  }

  Program program(List<String> arguments, Duration timeLimit) {
    String command = arguments.get(0);
    if (!ALLOWED.contains(command)) {
      throw new IllegalArgumentException(
          "git " + command + " is not among the commands that may run");
    }
    List<String> words =
        new ArrayList<>(FILTERING.contains(command) ? usersFiltersOnly.get() : List.of());
    words.add(command);
    words.addAll(command.startsWith("diff") ? COMPARING : List.of());
    words.addAll(arguments.subList(1, arguments.size()));
    return git(environment, words, timeLimit);
  }

  /** However it ends. Throws only if git is missing. */
  Outcome run(List<String> arguments, String input, Duration timeLimit) {
    return run(program(arguments, timeLimit).withInput(input));
  }

  BadInputException failure(String command, Outcome outcome) {
    // These two words are the same in every language that git speaks.
    if (outcome.err().contains("safe.directory")) {
      return new BadInputException(Notice.error("git.refused").with("folder", top));
    }
    if (outcome.err().contains("promisor")) {
      return new BadInputException(Notice.error("git.partialClone").with("folder", top));
    }
    String said =
        switch (outcome.ending()) {
          case EXITED ->
              outcome.err().lines().findFirst().orElse("exit status " + outcome.status());
          case TIMED_OUT -> "it took too long";
          case OUTPUT_TOO_LARGE -> "it printed more than 1 GiB";
        };
    return new BadInputException(
        Notice.error("git.failed").with("folder", top).with("command", command).with("said", said));
  }

  static BadInputException missing(IOException cause) {
    return new BadInputException(Notice.error("git.missing"), cause);
  }

  /** No one switch turns filters off, so each key that the repository sets is set back. */
  private List<String> overrideFilters() {
    Map<String, String> all = filterSettings(environment);
    if (all.isEmpty()) {
      return List.of();
    }
    Map<String, String> users = filterSettings(environment.with(Map.of("GIT_DIR", "/dev/null")));
    // The filter of LFS runs its extensions, which a repository can name too.
    if (all.keySet().stream()
        .anyMatch(key -> key.startsWith("lfs.") && !Objects.equals(all.get(key), users.get(key)))) {
      users.clear();
    }
    List<String> words = new ArrayList<>();
    all.forEach(
        (key, value) -> {
          if (!value.equals(users.get(key))) {
            // -c would end the key at its first "=".
            words.addAll(
                key.contains("=")
                    ? List.of("--config-env=" + key + "=" + NOTHING)
                    : List.of("-c", key + "=" + users.getOrDefault(key, "")));
          }
        });
    return words;
  }

  private Map<String, String> filterSettings(Environment variables) {
    List<String> query = List.of("config", "-z", "--get-regexp", "^(filter|lfs\\.extension)\\.");
    Outcome outcome = run(git(variables.without(List.of("GIT_CONFIG")), query, TIME_LIMIT));
    if (!outcome.succeeded() && outcome.status() != 1) {
      throw failure("config", outcome);
    }
    Map<String, String> settings = new LinkedHashMap<>();
    for (String entry : outcome.text().split("\0", -1)) {
      String[] keyAndValue = entry.split("\n", 2);
      if (!entry.isEmpty()) {
        settings.put(keyAndValue[0], keyAndValue.length == 1 ? "true" : keyAndValue[1]);
      }
    }
    return settings;
  }

  private Program git(Environment variables, List<String> arguments, Duration timeLimit) {
    List<String> words = new ArrayList<>(List.of("git", "-C", top.toString()));
    words.addAll(SETTINGS);
    words.addAll(arguments);
    return new Program(variables, words, timeLimit);
  }

  private static Outcome run(Program program) {
    try {
      return program.run(Monitor.NONE);
    } catch (IOException e) {
      throw missing(e);
    }
  }
}
