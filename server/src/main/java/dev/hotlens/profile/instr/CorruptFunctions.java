package dev.hotlens.profile.instr;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.List;

/** The functions of one raw file that have an impossibly large counter. */
final class CorruptFunctions {
  private static final int MAX_NAMED = 5;

  private final List<String> named = new ArrayList<>();
  private long count;
  private long largest;

  void add(Incoming record, long counter) {
    if (++count <= MAX_NAMED) {
      named.add(new String(record.name.get(), UTF_8));
    }
    largest = Unsigned.max(largest, counter);
  }

  boolean isEmpty() {
    return count == 0;
  }

  Notice describe(Notice notice, InputFile file) {
    String more = count > MAX_NAMED ? " and " + (count - MAX_NAMED) + " more" : "";
    return notice
        .with("file", file.name())
        .with("functions", String.join(", ", named) + more)
        .with("counter", Long.toUnsignedString(largest));
  }
}
