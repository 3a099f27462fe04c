package dev.hotlens.vcs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.text.Document;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads a repository through the git program. A repository is somebody else's data, so no program
 * that its configuration names is run: no file system monitor, hook, filter, diff driver, signature
 * check or fetch. Give revisions to {@link #commit} first, and pass on only the ids it returns.
 */
public final class Git {
  private record Outcome(int status, byte[] out, String err) {}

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

  private static final Executor OWN_THREAD =
      task -> {
        var thread = new Thread(task, "git-pipe");
        thread.setDaemon(true);
        thread.start();
      };

  private final Path top;
  private @Nullable Map<String, String> filtersOff;

  private Git(Path top) {
    this.top = top;
  }

  /** The innermost repository around a file or folder, if there is one. Runs nothing. */
  public static @Nullable Git containing(Path path) {
    Path top = topOf(path.toAbsolutePath().normalize());
    top = top != null ? top : topOf(LocalFiles.real(path));
    return top == null ? null : new Git(top);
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
    if (outcome.status > 1 && !outcome.err.contains(revision)) {
      throw failure("rev-parse", outcome);
    }
    String id = new String(outcome.out, UTF_8).strip();
    return outcome.status == 0 && id.matches("[0-9a-f]+") ? id : null;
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
    byte[] out = outcome.out;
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
    if (outcome.status != 0) {
      throw failure(arguments[0], outcome);
    }
    return new String(outcome.out, UTF_8);
  }

  /** What a command prints until it ends, fails or runs out of time. */
  String runForAtMost(int seconds, String... arguments) {
    return new String(execute(List.of(arguments), "", filtersOff(), seconds).out, UTF_8);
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
      String keys = new String(execute(query, "", Map.of(), TIME_LIMIT_SECONDS).out, UTF_8);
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
    var builder = new ProcessBuilder(command);
    Map<String, String> environment = builder.environment();
    environment.keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_DIFF_OPTS"));
    environment.put("GIT_NO_LAZY_FETCH", "1");
    environment.put("GIT_ALLOW_PROTOCOL", "none");
    environment.putAll(variables);
    try {
      return await(builder.start(), input, seconds);
    } catch (IOException e) {
      throw new BadInputException("git", "it cannot be run", "Install git and put it on PATH", e);
    }
  }

  private static Outcome await(Process process, String input, int seconds) {
    // The handle, unlike the process, leaves the pipes open, so that what was printed is kept.
    CompletableFuture<Boolean> ended = new CompletableFuture<>();
    var unused =
        ended
            .completeOnTimeout(false, seconds, TimeUnit.SECONDS)
            .thenApply(inTime -> inTime || process.toHandle().destroyForcibly());
    OWN_THREAD.execute(() -> feed(process.getOutputStream(), input));
    var err = CompletableFuture.supplyAsync(() -> drain(process.getErrorStream()), OWN_THREAD);
    byte[] out = drain(process.getInputStream());
    int status = process.onExit().join().exitValue();
    String said = ended.complete(true) ? new String(err.join(), UTF_8) : "it took too long";
    return new Outcome(status, out, said);
  }

  private static void feed(OutputStream pipe, String input) {
    try (pipe) {
      pipe.write(input.getBytes(UTF_8));
    } catch (IOException endedEarly) {
      // Its exit status tells why.
    }
  }

  private static byte[] drain(InputStream pipe) {
    try (pipe) {
      return pipe.readAllBytes();
    } catch (IOException endedEarly) {
      return new byte[0];
    }
  }

  private BadInputException failure(String command, Outcome outcome) {
    String said = outcome.err.lines().findFirst().orElse("exit status " + outcome.status);
    return new BadInputException(
        top.toString(),
        "git " + command + " failed: " + said,
        "Check that git status works in that folder");
  }
}
