package dev.hotlens.io.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.Environment;
import dev.hotlens.io.Monitor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A program to run, with no shell. It and its children are stopped at a limit or a cancel. */
public final class Program {
  private static final int DEFAULT_OUTPUT_BYTES = 1 << 30;
  private static final int ERROR_BYTES = 1 << 16;
  private static final int CANCEL_CHECK_MILLIS = 50;

  private final Environment environment;
  private final List<String> words;
  private final Duration timeLimit;
  private Path directory = Path.of("").toAbsolutePath();
  private byte[] input = new byte[0];
  private int outputLimit = DEFAULT_OUTPUT_BYTES;
  private @Nullable Consumer<String> errorLines;

  /** The first of the words is looked up on the environment's PATH. */
  public Program(Environment environment, List<String> words, Duration timeLimit) {
    this.environment = environment;
    this.words = words;
    this.timeLimit = timeLimit;
  }

  public Program in(Path directory) {
    this.directory = directory;
    return this;
  }

  public Program withInput(String text) {
    input = text.getBytes(UTF_8);
    return this;
  }

  public Program withOutputLimit(int bytes) {
    outputLimit = bytes;
    return this;
  }

  /** Hands each line of standard error to {@code reader}, on another thread, and keeps none. */
  public Program withErrorLines(Consumer<String> reader) {
    errorLines = reader;
    return this;
  }

  /** Throws {@link IOException} only if the program cannot be started. */
  public Outcome run(Monitor monitor) throws IOException {
    Process process = start();
    var unused = inBackground(() -> feed(process.getOutputStream()));
    CompletableFuture<byte[]> out =
        inBackground(() -> read(process.getInputStream(), outputLimit + 1));
    CompletableFuture<String> err = inBackground(() -> readErrors(process));
    long deadline = System.nanoTime() + timeLimit.toNanos();
    Outcome.Ending ending = Outcome.Ending.TIMED_OUT;
    try {
      if (await(out, deadline, monitor)) {
        if (out.join().length > outputLimit) {
          ending = Outcome.Ending.OUTPUT_TOO_LARGE;
        } else if (await(process.onExit(), deadline, monitor) && await(err, deadline, monitor)) {
          ending = Outcome.Ending.EXITED;
        }
      }
    } finally {
      stop(process);
    }
    return new Outcome(ending, process.onExit().join().exitValue(), out.join(), err.join());
  }

  Process start() throws IOException {
    return builder().start();
  }

  ProcessBuilder builder() throws IOException {
    Path file = environment.findProgram(words.get(0), directory);
    if (file == null) {
      throw new FileNotFoundException(words.get(0));
    }
    var builder = new ProcessBuilder(new ArrayList<>(words)).directory(directory.toFile());
    builder.command().set(0, file.toString());
    // Only what differs is set, so that values which are not valid text pass through unchanged.
    Map<String, String> inherited = builder.environment();
    inherited.keySet().retainAll(environment.variables().keySet());
    environment
        .variables()
        .forEach(
            (name, value) -> {
              if (!value.equals(inherited.get(name))) {
                inherited.put(name, value);
              }
            });
    return builder;
  }

  /** Returns false if the deadline comes first. */
  private static boolean await(CompletableFuture<?> event, long deadline, Monitor monitor) {
    while (System.nanoTime() - deadline < 0) {
      monitor.checkCancelled();
      try {
        event.get(CANCEL_CHECK_MILLIS, TimeUnit.MILLISECONDS);
        return true;
      } catch (TimeoutException notYet) {
        // Look at the monitor and the clock again.
      } catch (ExecutionException e) {
        throw new CompletionException(e.getCause());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
    }
    return false;
  }

  /** Goes through the handle, which leaves the pipes open, so that what was printed is kept. */
  static void stop(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> children = process.descendants().toList();
      process.toHandle().destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private boolean feed(OutputStream pipe) {
    try (pipe) {
      pipe.write(input);
      return true;
    } catch (IOException endedEarly) {
      return false;
    }
  }

  private static byte[] read(InputStream pipe, int limit) {
    try (pipe) {
      return pipe.readNBytes(limit);
    } catch (IOException endedEarly) {
      return new byte[0];
    }
  }

  String readErrors(Process process) {
    try (InputStream pipe = process.getErrorStream()) {
      if (errorLines != null) {
        process.errorReader(UTF_8).lines().forEach(errorLines);
        return "";
      }
      byte[] start = pipe.readNBytes(ERROR_BYTES);
      pipe.transferTo(OutputStream.nullOutputStream());
      return new String(start, UTF_8);
    } catch (IOException | UncheckedIOException endedEarly) {
      return "";
    }
  }

  static <T> CompletableFuture<T> inBackground(Supplier<T> job) {
    return CompletableFuture.supplyAsync(
        job,
        task -> {
          var thread = new Thread(task, "hotlens-pipe");
          thread.setDaemon(true);
          thread.start();
        });
  }
}
