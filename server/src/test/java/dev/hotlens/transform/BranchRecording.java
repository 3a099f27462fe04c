package dev.hotlens.transform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes perf script's text of branch stacks, with or without call stacks, as a perf.data in pipe
 * form, which no machine here can record.
 */
public final class BranchRecording {
  private static final Pattern MAPPING =
      Pattern.compile(".*\\[0x(\\w+)\\(0x(\\w+)\\) @ (\\w+)\\W.* (\\S+)");
  private static final int MMAP = 1;
  private static final int SAMPLE = 9;
  private static final int HEADER_ATTR = 64;
  private static final long IP_TID_AND_BRANCH_STACK = 1 | 2 | 1 << 11;
  private static final long CALL_CHAIN = 1 << 5;
  private static final long ANY_USER_BRANCH = 1 | 1 << 3;
  private static final int ATTR_BYTES = 128;
  private static final int PROCESS = 7;
  private static final int KERNEL = -1;

  private final ByteBuffer out = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);

  private final List<Long> frames = new ArrayList<>();

  public static byte[] of(String trace) {
    var recording = new BranchRecording();
    long fields = IP_TID_AND_BRANCH_STACK | (trace.contains("\n\t") ? CALL_CHAIN : 0);
    recording.out.put("PERFILE2".getBytes(UTF_8)).putLong(16);
    recording.record(
        HEADER_ATTR,
        out -> {
          int start = out.position();
          out.putInt(start + 4, ATTR_BYTES)
              .putLong(start + 16, 1)
              .putLong(start + 24, fields)
              .putLong(start + 72, ANY_USER_BRANCH);
          out.position(start + ATTR_BYTES).putLong(1);
        });
    trace.lines().filter(line -> !line.isBlank()).forEach(recording::add);
    return Arrays.copyOf(recording.out.array(), recording.out.position());
  }

  private void add(String line) {
    Matcher mapping = MAPPING.matcher(line);
    if (mapping.matches()) {
      int process = line.contains(" -1/") ? KERNEL : PROCESS;
      record(
          MMAP,
          out ->
              out.putInt(process)
                  .putInt(process)
                  .putLong(hex(mapping.group(1)))
                  .putLong(hex(mapping.group(2)))
                  .putLong(hex(mapping.group(3)))
                  .put((mapping.group(4) + '\0').getBytes(UTF_8)));
      return;
    }
    if (line.startsWith("\t")) {
      frames.add(hex(line.strip()));
      return;
    }
    List<String> words = List.of(line.strip().split("\\s+", -1));
    List<String> branches = words.subList(frames.isEmpty() ? 1 : 0, words.size());
    record(
        SAMPLE,
        out -> {
          out.putLong(frames.isEmpty() ? hex(words.get(0)) : frames.get(0))
              .putInt(PROCESS)
              .putInt(PROCESS);
          if (!frames.isEmpty()) {
            out.putLong(frames.size());
            frames.forEach(out::putLong);
          }
          out.putLong(branches.size());
          branches.stream()
              .map(branch -> branch.split("/", -1))
              .forEach(ends -> out.putLong(hex(ends[0])).putLong(hex(ends[1])).putLong(0));
        });
    frames.clear();
  }

  private void record(int type, Consumer<ByteBuffer> body) {
    int start = out.position();
    body.accept(out.putInt(type).putShort((short) 2).putShort((short) 0));
    out.position((out.position() + 7) & ~7).putShort(start + 6, (short) (out.position() - start));
  }

  private static long hex(String number) {
    return Long.parseUnsignedLong(number.replace("0x", ""), 16);
  }
}
