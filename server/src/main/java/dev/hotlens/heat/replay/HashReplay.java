package dev.hotlens.heat.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotlens.heat.drift.CompilerUse;
import dev.hotlens.heat.drift.FunctionHashes;
import dev.hotlens.heat.drift.ProfiledFunction;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Folders;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.io.process.Outcome;
import dev.hotlens.io.process.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles today's source as the profiled build was compiled, and reads each function's hash. */
public record HashReplay(CompilerUse.Build build, String flag, Monitor monitor) {
  /**
   * In LLVM's IR, a record of counters or a descriptor of probes: the name's hash, then the flow's.
   */
  private static final Pattern HASHES =
      Pattern.compile(
          "(?:@\"?__profd_.*?\\} \\{ |!\\d+ = !\\{)i64 (-?\\d{1,19}), i64 (-?\\d{1,19}), (?:!\"|i\\d|ptr)");

  private static final Pattern UNIT = Pattern.compile(".*\\.(c|cc|cp|cpp|cxx|c\\+\\+|C|m|mm|rs)");

  public CompilerUse.Compiled run(List<ProfiledFunction> wanted, Predicate<Path> mayBeNew) {
    Map<Path, CompileCommand> commands = commands();
    List<Notice> failures = Collections.synchronizedList(new ArrayList<>());
    build.sources().stream()
        .filter(file -> !commands.containsKey(file) && UNIT.matcher(file.toString()).matches())
        .sorted()
        .forEach(file -> failures.add(Notice.warning("drift.noCommand").with("file", file)));
    FunctionHashes hashes = compileAll(commands, build.sources()::contains, failures);
    if (wanted.stream().anyMatch(function -> hashes.fitOf(function) == FunctionHashes.Fit.ABSENT)) {
      // These may belong to other programs, so their failures do not count, nor their namesakes.
      hashes.fillFrom(
          compileAll(
              commands,
              mayBeNew.and(file -> !build.sources().contains(file)),
              Collections.synchronizedList(new ArrayList<>())));
    }
    return new CompilerUse.Compiled(hashes, List.copyOf(failures));
  }

  /**
   * Those of the first database that knows the program; of several builds, the instrumented one.
   */
  private Map<Path, CompileCommand> commands() {
    for (Path database : new CommandSearch(build.root(), build.binaries()).databases()) {
      Map<Path, CompileCommand> byFile = new LinkedHashMap<>();
      for (CompileCommand command : CompileCommand.read(database, Files::isRegularFile)) {
        if (!command.isRust()) {
          byFile.merge(
              LocalFiles.canonical(build.root(), command.file()),
              command,
              (first, next) -> !hasFlag(first) && hasFlag(next) ? next : first);
        }
      }
      if (!Collections.disjoint(byFile.keySet(), build.sources())) {
        return byFile;
      }
    }
    throw new BadInputException(Notice.error("drift.noDatabase").with("root", build.root()));
  }

  private boolean hasFlag(CompileCommand command) {
    return command.words().stream().anyMatch(word -> word.startsWith(flag));
  }

  private FunctionHashes compileAll(
      Map<Path, CompileCommand> commands, Predicate<Path> chosen, List<Notice> failures) {
    List<CompileCommand> units =
        commands.entrySet().stream()
            .filter(entry -> chosen.test(entry.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    var hashes = new FunctionHashes();
    Parallel.forEach(
        units.size(),
        monitor,
        () ->
            i -> {
              CompileCommand command = units.get(i);
              monitor.progress("Compiling " + command.file().getFileName(), i, units.size());
              try {
                compile(command, hashes);
              } catch (BadInputException e) {
                failures.add(e.notice().asWarning());
              }
            });
    return hashes;
  }

  private void compile(CompileCommand command, FunctionHashes hashes) {
    Path scratch = null;
    try {
      scratch = Files.createTempDirectory("hotlens-replay");
      List<String> errors = new ArrayList<>();
      Outcome outcome =
          new Program(
                  build.environment().with(Map.of("CCACHE_DISABLE", "1")),
                  ReplayFlags.forClang(command.words(), List.of(flag), scratch),
                  CompilerRun.TIME_LIMIT)
              .in(command.directory())
              .withErrorLines(
                  line -> {
                    if (errors.isEmpty() && line.contains("error")) {
                      errors.add(line);
                    }
                  })
              .run(monitor);
      if (!outcome.succeeded()) {
        throw failure(
            command,
            outcome.ending() == Outcome.Ending.TIMED_OUT
                ? "it took too long"
                : errors.isEmpty() ? "exit status " + outcome.status() : errors.get(0));
      }
      try (Stream<String> lines = Files.lines(scratch.resolve(ReplayFlags.IR), ISO_8859_1)) {
        synchronized (hashes) {
          lines
              .map(HASHES::matcher)
              .filter(Matcher::lookingAt)
              .forEach(
                  found ->
                      hashes.add(Long.parseLong(found.group(1)), Long.parseLong(found.group(2))));
        }
      }
    } catch (IOException e) {
      throw failure(command, "it cannot be run in " + command.directory());
    } finally {
      if (scratch != null) {
        Stream.concat(Folders.list(scratch).stream(), Stream.of(scratch))
            .forEach(path -> path.toFile().delete());
      }
    }
  }

  private static BadInputException failure(CompileCommand command, String said) {
    return new BadInputException(
        Notice.error("drift.compileFailed")
            .with("file", command.file())
            .with("compiler", command.program())
            .with("said", said));
  }
}
