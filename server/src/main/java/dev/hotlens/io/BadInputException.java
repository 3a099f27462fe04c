package dev.hotlens.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/**
 * A fault that the user can mend: names the file, the place, the cause and the next step. It is
 * unchecked because records and units are decoded on demand, long after a file was opened.
 */
public class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public static final String DAMAGED = "The file is damaged or incomplete; copy or create it again";

  private final transient Notice notice;

  /** The problem starts in lower case and the fix in upper case; neither ends in a full stop. */
  public BadInputException(String file, String problem, String fix) {
    this(file, problem, fix, null);
  }

  public BadInputException(String file, String problem, String fix, @Nullable Throwable cause) {
    super(file + ": " + problem + ". " + fix + ".", cause);
    notice =
        Notice.error("io.badInput").with("file", file).with("problem", problem).with("fix", fix);
  }

  /** For a fault that each front end words its own way, as when the fix is a flag or a setting. */
  public BadInputException(Notice notice) {
    this(notice, null);
  }

  public BadInputException(Notice notice, @Nullable Throwable cause) {
    super(notice.code() + " " + notice.fields(), cause);
    this.notice = notice;
  }

  public static BadInputException atLine(String file, long line, String problem, String fix) {
    return new BadInputException(file, "line " + line + ": " + problem, fix);
  }

  /** Words a failure to {@code verb} ("read", "write") the file. */
  public static BadInputException cannot(String verb, String file, IOException cause) {
    String reason;
    if (cause instanceof NoSuchFileException) {
      reason = "no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission denied";
    } else if (cause instanceof FileSystemException named && named.getReason() != null) {
      reason = named.getReason();
    } else {
      reason = String.valueOf(cause.getMessage());
    }
    String fix =
        verb.equals("write")
            ? "Check the folder, its permissions and the free space"
            : "Check the path and its permissions";
    return new BadInputException(file, "cannot " + verb + " it: " + reason, fix, cause);
  }

  public Notice notice() {
    return notice;
  }
}
