package dev.hotlens.io;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * Renames a draft onto a file. Windows refuses that while another program has the file open, as a
 * compiler, an indexer or a virus scanner may for a moment, so there it is tried for two seconds.
 */
final class Rename {
  private static final int ATTEMPTS = 9;
  private static final long FIRST_PAUSE_MILLIS = 8;

  /** The system's own rename. */
  interface Attempt {
    void run() throws IOException;
  }

  private Rename() {}

  static void onto(Path draft, Path file) throws IOException {
    onto(
        file,
        () ->
            Files.move(
                draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING),
        millis -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis)));
  }

  static void onto(Path file, Attempt attempt, LongConsumer pause) throws IOException {
    for (int made = 1; ; made++) {
      try {
        attempt.run();
        return;
      } catch (FileSystemException refused) {
        if (!HostPaths.isWindows(file) || refused instanceof NoSuchFileException) {
          throw refused;
        }
        if (made == ATTEMPTS) {
          throw new BadInputException(
              file.toString(),
              "cannot replace it: another program has it open, or it is read-only",
              "Close that program or name another output; the file is unchanged",
              refused);
        }
        pause.accept(FIRST_PAUSE_MILLIS << (made - 1));
      }
    }
  }
}
