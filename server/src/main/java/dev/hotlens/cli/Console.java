package dev.hotlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.notices.FrontEnd;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command's environment and streams: results on stdout, notices and (on a terminal) progress on
 * stderr.
 */
public final class Console implements Monitor {
  private static final long PROGRESS_INTERVAL_NANOS = 250_000_000;
  private static final int MAX_SIMILAR_NOTICES = 5;
  private static final String STANDARD_INPUT = "standard input";
  private static final String ERASE_LINE = "\r\033[K";

  private final InputStream stdin;
  private final OutputStream stdout;
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean terminal;
  private final Environment environment;
  private long lastProgress = System.nanoTime();
  private boolean progressShown;
  private @Nullable InputFile piped;

  public Console(
      InputStream stdin,
      OutputStream stdout,
      OutputStream stderr,
      boolean terminal,
      Environment environment) {
    this.environment = environment;
    this.stdin = stdin;
    this.stdout = stdout;
    this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(stdout, UTF_8), 1 << 16));
    this.err = new PrintWriter(new OutputStreamWriter(stderr, UTF_8), true);
    this.terminal = terminal;
  }

  Environment environment() {
    return environment;
  }

  InputStream stdin() {
    return stdin;
  }

  /** All of a file or, for "-", of standard input. */
  byte[] read(String file) {
    try {
      return file.equals("-") ? stdin.readAllBytes() : Files.readAllBytes(Path.of(file));
    } catch (IOException e) {
      throw BadInputException.cannot("read", file, e);
    }
  }

  /** A file or, for "-", standard input, which is read once and held in memory. */
  InputFile open(Path path) {
    if (!path.toString().equals("-")) {
      return InputFile.open(path);
    }
    if (piped == null) {
      try {
        byte[] content = stdin.readNBytes(Limits.MAX_PIECE_BYTES);
        if (content.length == Limits.MAX_PIECE_BYTES) {
          throw Limits.exceeded(STANDARD_INPUT, "its size", Limits.MAX_PIECE_BYTES);
        }
        piped = InputFile.of(STANDARD_INPUT, content);
      } catch (IOException e) {
        throw BadInputException.cannot("read", STANDARD_INPUT, e);
      }
    }
    return piped;
  }

  /** For bytes; unbuffered. */
  OutputStream stdout() {
    out().flush();
    return stdout;
  }

  /** For text; flushed when the command ends. */
  PrintWriter out() {
    clearProgress();
    return out;
  }

  PrintWriter err() {
    clearProgress();
    return err;
  }

  boolean inColour() {
    return terminal && !environment.has("NO_COLOR");
  }

  void tell(List<Notice> notices) {
    notices.forEach(this::tell);
  }

  /** For notices that a large program could have by the hundred. */
  void tellSome(List<Notice> notices) {
    tell(notices.subList(0, Math.min(MAX_SIMILAR_NOTICES, notices.size())));
    if (notices.size() > MAX_SIMILAR_NOTICES) {
      tell(Notice.info("cli.moreLikeThese").with("count", notices.size() - MAX_SIMILAR_NOTICES));
    }
  }

  void tell(Notice notice) {
    String label =
        switch (notice.severity()) {
          case INFO -> "note: ";
          case WARNING -> "warning: ";
          case ERROR -> "error: ";
        };
    err().println(label + Escape.terminal(FrontEnd.COMMAND_LINE.text(notice)));
  }

  @Override
  public boolean isCancelled() {
    return false;
  }

  @Override
  public synchronized void progress(String step, long done, long total) {
    if (terminal && System.nanoTime() - lastProgress > PROGRESS_INTERVAL_NANOS) {
      lastProgress = System.nanoTime();
      progressShown = true;
      err.print(
          ERASE_LINE + Escape.terminal(step) + (total > 0 ? " " + done * 100 / total + "%" : ""));
      err.flush();
    }
  }

  private synchronized void clearProgress() {
    if (progressShown) {
      progressShown = false;
      err.print(ERASE_LINE);
      err.flush();
    }
  }
}
