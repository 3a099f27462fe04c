package dev.hotlens.heat.replay;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.CacheFolder;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Folders;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.process.Outcome;
import dev.hotlens.io.process.Program;
import dev.hotlens.profile.instr.IndexedVersion;
import dev.hotlens.profile.instr.IndexedWriter;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs one compile with the profile, and reads its counts. */
final class CompilerRun {
  static final Duration TIME_LIMIT = Duration.ofMinutes(5);

  static final String SAME_BUILD =
      "Replay needs the compiler, flags and source of the training build (for Rust, with -Ccodegen-units=1)";

  private final Environment environment;

  private final boolean mayCompile;

  CompilerRun(Environment environment, boolean mayCompile) {
    this.mayCompile = mayCompile;
    this.environment = environment;
  }

  /** {@code indexed} is where {@link #store} has put the profile. */
  List<IrDump.Counted> counts(
      CompileCommand command, InstrProfile profile, Path indexed, Monitor monitor) {
    var cache = new ReplayCache(environment, command, String.valueOf(indexed.getFileName()));
    List<IrDump.Counted> known = cache.read();
    if (known != null) {
      return known;
    }
    if (!mayCompile) {
      throw new BadInputException(
          command.file().toString(), "it has not been replayed as it is now", "Replay it again");
    }
    Path scratch = null;
    try {
      scratch = Files.createTempDirectory("hotlens-replay");
      IrDump dump = run(command, ReplayFlags.of(command, indexed, scratch), monitor);
      List<InstrRecord> aliases = command.isRust() ? RustAliases.of(profile, dump) : List.of();
      if (!aliases.isEmpty()) {
        dump =
            run(
                command,
                ReplayFlags.of(command, store(profile.withAliases(aliases), monitor), scratch),
                monitor);
      }
      List<IrDump.Counted> functions = read(command, dump, profile);
      cache.write(functions, scratch.resolve(ReplayFlags.DEPENDENCIES));
      return functions;
    } catch (IOException e) {
      throw new BadInputException(
          command.file().toString(),
          "its compiler " + command.program() + " cannot be run in " + command.directory(),
          SAME_BUILD,
          e);
    } finally {
      if (scratch != null) {
        Stream.concat(Folders.list(scratch).stream(), Stream.of(scratch))
            .forEach(path -> path.toFile().delete());
      }
    }
  }

  /** In the version that every compiler reads, and named by its content. */
  Path store(InstrProfile profile, Monitor monitor) {
    var bytes = new ByteArrayOutputStream();
    try {
      IndexedWriter.write(profile, IndexedVersion.OLDEST, bytes, monitor);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Path file =
        environment
            .cache()
            .path()
            .resolve("replays")
            .resolve(Md5.hex(bytes.toByteArray()) + ".profdata");
    if (!Files.exists(file)) {
      CacheFolder.store(file, bytes.toByteArray());
    }
    return file;
  }

  private IrDump run(CompileCommand command, List<String> words, Monitor monitor)
      throws IOException {
    Map<String, String> variables =
        Map.of(
            "CARGO_TARGET_DIR",
            environment.cache().path().resolve("cargo").toString(),
            "CCACHE_DISABLE",
            "1");
    var dump = new IrDump();
    Outcome outcome =
        new Program(environment.with(variables), words, TIME_LIMIT)
            .in(command.directory())
            .withErrorLines(dump::accept)
            .run(monitor);
    if (outcome.ending() == Outcome.Ending.TIMED_OUT) {
      throw new BadInputException(
          command.file().toString(),
          "compiling it took more than " + TIME_LIMIT.toMinutes() + " minutes",
          "Use a coverage build for this file");
    }
    if (!outcome.succeeded()) {
      String said =
          dump.diagnostics().stream()
              .filter(line -> line.contains("error"))
              .findFirst()
              .orElse("exit status " + outcome.status());
      throw new BadInputException(
          command.file().toString(), command.program() + " failed on it: " + said, SAME_BUILD);
    }
    return dump;
  }

  private static List<IrDump.Counted> read(
      CompileCommand command, IrDump dump, InstrProfile profile) {
    List<IrDump.Counted> functions = dump.functions(RustAliases.ranIn(profile));
    long counted = functions.stream().filter(each -> each.calls() != FlowNetwork.UNKNOWN).count();
    long mismatches =
        dump.diagnostics().stream().filter(line -> line.contains("hash mismatch")).count();
    String problem = null;
    if (!dump.sawModule()) {
      problem = command.program() + " printed no IR that Hotlens can read";
    } else if (counted == 0 || mismatches > counted / 2) {
      problem =
          "its functions are not those of the profile"
              + (mismatches > 0 ? " (" + mismatches + " with a hash mismatch)" : "");
    }
    if (problem != null) {
      throw new BadInputException(command.file().toString(), problem, SAME_BUILD);
    }
    return functions;
  }
}
