package dev.hotlens.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;

/**
 * The lines of a text file of any size, each char one byte of the file, since names need not be
 * UTF-8. Lines end in LF or CRLF, as LLVM requires, and come without trailing white space.
 */
public final class TextLines {
  private static final String BYTE_ORDER_MARK = "\357\273\277";

  private final InputFile file;
  private byte[] buffer = new byte[1 << 18];
  private int start;
  private int end;
  private long filePosition;
  private long number;
  private boolean terminated;

  public TextLines(InputFile file) {
    this.file = file;
  }

  /** Whether the start of a file is text of several lines that end in a carriage return alone. */
  public static boolean endInCarriageReturns(String head) {
    String text = head.stripTrailing();
    return text.indexOf('\n') < 0 && text.indexOf('\r') >= 0 && text.indexOf(0) < 0;
  }

  /** Null at the end of the file. */
  public @Nullable String next() {
    int stop = start;
    while (true) {
      while (stop < end && buffer[stop] != '\n') {
        stop++;
      }
      if (stop < end || filePosition == file.size()) {
        break;
      }
      stop -= start;
      refill();
    }
    if (start == end) {
      return null;
    }
    String line = new String(buffer, start, stop - start, ISO_8859_1).stripTrailing();
    terminated = stop < end;
    start = terminated ? stop + 1 : end;
    return ++number == 1 && line.startsWith(BYTE_ORDER_MARK)
        ? line.substring(BYTE_ORDER_MARK.length())
        : line;
  }

  /** About the line last returned. */
  public BadInputException error(String problem) {
    String fix =
        terminated
            ? "Correct that line"
            : "Correct that line or, if the file was cut short, copy it again";
    return error(problem, fix);
  }

  public BadInputException error(String problem, String fix) {
    return BadInputException.atLine(file.name(), number, problem, fix);
  }

  private void refill() {
    int kept = end - start;
    if (kept >= Limits.MAX_TEXT_BYTES) {
      throw Limits.exceeded(
          file.name(), "the length of line " + (number + 1), Limits.MAX_TEXT_BYTES);
    }
    byte[] target = kept > buffer.length / 2 ? new byte[2 * buffer.length] : buffer;
    System.arraycopy(buffer, start, target, 0, kept);
    buffer = target;
    int length = (int) Math.min(buffer.length - kept, file.size() - filePosition);
    file.readInto(filePosition, buffer, kept, length, "the text");
    if (filePosition == 0 && endInCarriageReturns(new String(buffer, 0, length, ISO_8859_1))) {
      throw new BadInputException(
          file.name(),
          "its lines end in a carriage return (CR) alone",
          "Save it with LF or CRLF line ends");
    }
    filePosition += length;
    start = 0;
    end = kept + length;
  }
}
