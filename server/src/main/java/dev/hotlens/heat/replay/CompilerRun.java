package dev.hotlens.heat.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.CacheFolder;
import dev.hotlens.io.Folders;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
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
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs one compile with the profile, and reads its counts. */
final class CompilerRun {
  static final Duration TIME_LIMIT = Duration.ofMinutes(5);

  static final String SAME_BUILD =
      "Replay needs the compiler, flags and source of the training build (for Rust, with -Ccodegen-units=1)";

  private CompilerRun() {}

  /** {@code indexed} is where {@link #store} has put the profile. */
  static List<IrDump.Counted> counts(
      CompileCommand command, InstrProfile profile, Path indexed, Monitor monitor) {
    var cache = new ReplayCache(command, String.valueOf(indexed.getFileName()));
    List<IrDump.Counted> known = cache.read();
    if (known != null) {
      return known;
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
      List<IrDump.Counted> functions = read(command, dump);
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
  static Path store(InstrProfile profile, Monitor monitor) {
    var bytes = new ByteArrayOutputStream();
    try {
      IndexedWriter.write(profile, IndexedVersion.OLDEST, bytes, monitor);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Path file =
        CacheFolder.path().resolve("replays").resolve(Md5.hex(bytes.toByteArray()) + ".profdata");
    if (!Files.exists(file)) {
      CacheFolder.store(file, bytes.toByteArray());
    }
    return file;
  }

  private static IrDump run(CompileCommand command, List<String> words, Monitor monitor)
      throws IOException {
    var builder =
        new ProcessBuilder(words)
            .directory(command.directory().toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("CARGO_TARGET_DIR", CacheFolder.path().resolve("cargo").toString());
    builder.environment().put("CCACHE_DISABLE", "1");
    Process process = builder.start();
    process.getOutputStream().close();
    var dump = new IrDump();
    var reading =
        CompletableFuture.runAsync(
            () -> process.errorReader(UTF_8).lines().forEach(dump::accept),
            task -> new Thread(task, "hotlens-replay").start());
    Instant deadline = Instant.now().plus(TIME_LIMIT);
    try {
      while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
        monitor.checkCancelled();
        if (Instant.now().isAfter(deadline)) {
          throw new BadInputException(
              command.file().toString(),
              "compiling it took more than " + TIME_LIMIT.toMinutes() + " minutes",
              "Use a coverage build for this file");
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.toHandle().destroyForcibly();
    }
    reading.join();
    if (process.exitValue() != 0) {
      String said =
          dump.diagnostics().stream()
              .filter(line -> line.contains("error"))
              .findFirst()
              .orElse("exit status " + process.exitValue());
      throw new BadInputException(
          command.file().toString(), command.program() + " failed on it: " + said, SAME_BUILD);
    }
    return dump;
  }

  private static List<IrDump.Counted> read(CompileCommand command, IrDump dump) {
    List<IrDump.Counted> functions = dump.functions();
    long mismatches =
        dump.diagnostics().stream().filter(line -> line.contains("hash mismatch")).count();
    String problem = null;
    if (!dump.sawModule()) {
      problem = command.program() + " printed no IR that Hotlens can read";
    } else if (functions.isEmpty() || mismatches > functions.size() / 2) {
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
