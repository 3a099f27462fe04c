package dev.hotlens.profile.perf;

import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.TextLines;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Groups the lines of {@code perf script} into samples. A sample is one line or, with a call chain,
 * a heading (empty if it has no fields), an indented line for each frame and a line of branches.
 */
final class ScriptSamples {
  /** Takes what the text holds, in order. */
  interface Listener {
    void sample(ScriptSamples sample);

    /** False if the line is malformed. */
    default boolean taskEvent(String line, long number) {
      return true;
    }
  }

  /**
   * An address alone on a line, then branches alone: a call chain, even if it has lost its tabs.
   */
  private static final Pattern CHAIN_THEN_BRANCHES =
      Pattern.compile("(?m)^ ++\\p{XDigit}{1,16}+\\s*?\\n *+0x\\p{XDigit}++/");

  private static final int PEEK_BYTES = 64 << 10;
  private static final int MAX_COUNT_DIGITS = 15;
  private static final int LINES_BETWEEN_CHECKS = 1 << 12;

  int pid;
  int tid;
  long period;
  long count = 1;
  long lineNumber;
  @Nullable String event;
  boolean hasChain;
  final LongArrayList frames = new LongArrayList();

  /** For each frame, the file that the line names. */
  final List<@Nullable String> frameFiles = new ArrayList<>();

  final LongArrayList branches = new LongArrayList();
  long faultyLines;
  long firstFaultyLine;

  private final InputFile file;
  private final Listener listener;
  private final ScriptLine line = new ScriptLine();
  private final boolean framesLackTabs;
  private boolean open;
  private boolean awaitsChain;
  private boolean afterInlined;

  ScriptSamples(InputFile file, Listener listener) {
    this.file = file;
    this.listener = listener;
    var head = file.head(PEEK_BYTES);
    framesLackTabs = CHAIN_THEN_BRANCHES.matcher(head.string(head.size())).find();
  }

  /** Stops early once it is {@code maxBytes} into the file. */
  void read(long maxBytes, String step, Monitor monitor) {
    var lines = new TextLines(file);
    long bytes = 0;
    for (String text = lines.next(); text != null && bytes < maxBytes; text = lines.next()) {
      bytes += text.length() + 1;
      if (++lineNumber % LINES_BETWEEN_CHECKS == 0) {
        monitor.checkCancelled();
        monitor.progress(step, bytes, file.size());
      }
      if (!accept(text) && faultyLines++ == 0) {
        firstFaultyLine = lineNumber;
      }
    }
    finish();
  }

  private boolean accept(String text) {
    if (text.isEmpty() || text.startsWith("#")) {
      if (hasChain) {
        finish();
      }
      return true;
    }
    if (text.contains(ScriptTaskEvents.MARK)) {
      finish();
      return listener.taskEvent(text, lineNumber);
    }
    if (isRepeatCount(text)) {
      finish();
      count = Long.parseLong(text);
      return true;
    }
    boolean indented = text.startsWith(" ") && (awaitsChain || framesLackTabs);
    if ((text.startsWith("\t") || indented) && !text.contains("/0x")) {
      line.parseFrame(text);
      if (line.hasAddress && (text.startsWith("\t") || !text.contains(": "))) {
        addFrame();
        return true;
      }
    }
    return acceptFields(text);
  }

  private boolean acceptFields(String text) {
    line.parse(text);
    if (!line.hasAddress && !line.hasLabels() && line.branches.isEmpty()) {
      // With the srcline field, a frame is followed by a line such as "  main.c:12".
      return open && text.startsWith("  ");
    }
    if (!(hasChain && line.isOnlyBranches())) {
      finish();
      start();
      awaitsChain = !line.hasAddress;
      if (line.hasAddress) {
        frames.add(line.address);
        frameFiles.add(line.file);
      }
    }
    if (!line.branches.isEmpty()) {
      branches.addAll(line.branches);
      finish();
    }
    return !line.broken;
  }

  private void start() {
    open = true;
    pid = line.pid;
    tid = line.tid;
    period = line.period;
    event = line.event;
  }

  private void addFrame() {
    if (!open) {
      start();
    }
    if (!hasChain) {
      hasChain = true;
      frames.elementsCount = 0;
      frameFiles.clear();
    }
    int last = frames.size() - 1;
    if (afterInlined && frames.get(last) == line.address) {
      frameFiles.set(last, line.file);
    } else {
      frames.add(line.address);
      frameFiles.add(line.file);
    }
    afterInlined = line.inlined;
  }

  private void finish() {
    if (!open) {
      return;
    }
    if (count > 0) {
      listener.sample(this);
    }
    open = false;
    hasChain = false;
    awaitsChain = false;
    afterInlined = false;
    count = 1;
    frames.elementsCount = 0;
    frameFiles.clear();
    branches.elementsCount = 0;
  }

  /** llvm-profgen lets a decimal number on a line of its own repeat the next sample. */
  private static boolean isRepeatCount(String text) {
    boolean digits = text.length() <= MAX_COUNT_DIGITS;
    for (int i = 0; digits && i < text.length(); i++) {
      digits = text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }
    return digits;
  }
}
