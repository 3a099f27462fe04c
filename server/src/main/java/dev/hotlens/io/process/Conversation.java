package dev.hotlens.io.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A program that answers one line after another, so that many questions cost one start. It is
 * started by the first question and stopped after some seconds without one. Safe for any thread.
 */
public final class Conversation {
  private static final Duration IDLE = Duration.ofSeconds(5);

  /** Reads one whole answer, and throws if it is cut short. */
  public interface Reader<T> {
    T read(InputStream answers) throws IOException;
  }

  private record Running(Process process, CompletableFuture<String> errors) {}

  private final Program program;
  private final Duration answerLimit;
  private @Nullable Running running;

  /** Completed by the next question; by then it may have timed out and stopped the program. */
  private CompletableFuture<Boolean> idle = new CompletableFuture<>();

  public Conversation(Program program, Duration answerLimit) {
    this.program = program;
    this.answerLimit = answerLimit;
  }

  /**
   * Throws {@link IOException} only if the program cannot be started.
   *
   * @param failure what to throw if it ends without an answer; the next question starts it again
   */
  public synchronized <T> T ask(
      String line, Reader<T> reader, Function<Outcome, RuntimeException> failure)
      throws IOException {
    Running now = idle.complete(true) ? running : null;
    running = null;
    if (now == null) {
      Process started = program.start();
      now = new Running(started, Program.inBackground(() -> program.readErrors(started)));
    }
    Process process = now.process;
    CompletableFuture<Boolean> answered = stopAfter(answerLimit, process);
    try {
      process.getOutputStream().write((line + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
      T answer = reader.read(process.getInputStream());
      if (answered.complete(true)) {
        running = now;
        idle = stopAfter(IDLE, process);
      }
      return answer;
    } catch (IOException ended) {
      Program.stop(process);
      var ending = answered.complete(true) ? Outcome.Ending.EXITED : Outcome.Ending.TIMED_OUT;
      throw failure.apply(
          new Outcome(ending, process.onExit().join().exitValue(), new byte[0], now.errors.join()));
    }
  }

  /** Stops the process unless the result is completed in time. */
  private static CompletableFuture<Boolean> stopAfter(Duration time, Process process) {
    var inTime =
        new CompletableFuture<Boolean>().completeOnTimeout(false, time.toMillis(), MILLISECONDS);
    var unused =
        inTime.thenAccept(
            met -> {
              if (!met) {
                Program.stop(process);
              }
            });
    return inTime;
  }
}
