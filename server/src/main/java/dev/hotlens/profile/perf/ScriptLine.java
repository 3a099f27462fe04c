package dev.hotlens.profile.perf;

import com.carrotsearch.hppc.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The fields on one line of a sample in {@code perf script}'s output. Any may be left out, but the
 * order is fixed: {@code comm pid/tid [cpu] time: period event: ip symbol (file) branches}.
 */
final class ScriptLine {
  /** perf pads an address to 16 columns, and a period to 10, which tells them from an id. */
  private static final int ADDRESS_COLUMNS = 16;

  private static final int PERIOD_COLUMNS = 10;
  private static final String INLINED = "(inlined)";

  int pid;
  int tid;
  long period;
  @Nullable String event;
  boolean hasAddress;
  long address;

  /** Without its parentheses. */
  @Nullable String file;

  /** perf prints a line for each inlined function, and then one more for the same address. */
  boolean inlined;

  /** Sources and targets in turn, newest first. */
  final LongArrayList branches = new LongArrayList();

  /** Whether a branch is malformed; it and those after it are left out. */
  boolean broken;

  private String text = "";
  private int fieldsEnd;

  /** Parses the first line of a sample, or its line of branches. */
  void parse(String line) {
    reset(line);
    int branchesAt = firstBranch();
    fieldsEnd = branchesAt;
    takeFile();
    findAddress(takeLabelledFields());
    parseBranches(branchesAt);
  }

  /** Parses a line of a call chain. */
  void parseFrame(String line) {
    reset(line);
    takeFile();
    int start = skipSpace(0);
    takeAddress(start, wordEnd(start));
  }

  boolean hasLabels() {
    return event != null || tid != Tasks.UNNAMED;
  }

  /** Whether the line has nothing before its branches. */
  boolean isOnlyBranches() {
    return !branches.isEmpty() && skipSpace(0) == fieldsEnd;
  }

  private void reset(String line) {
    text = line;
    fieldsEnd = line.length();
    pid = Tasks.UNNAMED;
    tid = Tasks.UNNAMED;
    period = 1;
    event = null;
    file = null;
    hasAddress = false;
    inlined = false;
    broken = false;
    branches.elementsCount = 0;
  }

  private int firstBranch() {
    int slash = text.indexOf("/0x");
    while (slash >= 0) {
      int close = slash > 0 && text.charAt(slash - 1) == ')' ? text.lastIndexOf('(', slash) : slash;
      int start = text.lastIndexOf("0x", close);
      if (start >= 0 && hexEnd(start + 2) == close) {
        return start;
      }
      slash = text.indexOf("/0x", wordEnd(slash));
    }
    return text.length();
  }

  private void takeFile() {
    int end = fieldsEnd;
    while (end > 0 && text.charAt(end - 1) <= ' ') {
      end--;
    }
    inlined = text.startsWith(INLINED, end - INLINED.length());
    int open = Math.max(text.lastIndexOf(" (/", end), text.lastIndexOf(" ([", end));
    if (open >= 0 && open < end && text.charAt(end - 1) == ')' && !inlined) {
      file = text.substring(open + 2, end - 1);
      fieldsEnd = open;
    }
  }

  /** Reads as far as the event, the time or the ids, and returns where the rest starts. */
  private int takeLabelledFields() {
    int rest = 0;
    boolean timed = false;
    for (int at = 0, start = skipSpace(0); start < fieldsEnd; start = skipSpace(at)) {
      int end = Math.min(wordEnd(start), fieldsEnd);
      int columns = end - at;
      at = end;
      if (text.charAt(end - 1) == ':') {
        rest = end;
        timed = digitsEnd(start) < end && text.charAt(digitsEnd(start)) == '.';
        if (!timed) {
          event = text.substring(start, end - 1);
          break;
        }
      } else if (columns > ADDRESS_COLUMNS
          && start > 0
          && hexEnd(start) == end
          && !isFirst(start)) {
        break;
      } else if (columns < ADDRESS_COLUMNS && digitsEnd(start) == end) {
        takeNumber(start, end, timed || columns >= PERIOD_COLUMNS);
      } else if (!timed && takeIds(start, end)) {
        rest = end;
      }
    }
    return rest;
  }

  private boolean isFirst(int start) {
    return skipSpace(0) == start;
  }

  private void takeNumber(int start, int end, boolean isPeriod) {
    long number = Long.parseLong(text, start, end, 10);
    if (isPeriod) {
      period = number;
    } else {
      tid = (int) number;
    }
  }

  private boolean takeIds(int start, int end) {
    int slash = digitsEnd(start);
    boolean ids =
        slash > start
            && end - start < 20
            && slash + 1 < end
            && text.charAt(slash) == '/'
            && digitsEnd(slash + 1) == end;
    if (ids) {
      pid = (int) Long.parseLong(text, start, slash, 10);
      tid = (int) Long.parseLong(text, slash + 1, end, 10);
    }
    return ids;
  }

  /** The last padded number, since a data address may come first; else the first word. */
  private void findAddress(int from) {
    for (int at = from, start = skipSpace(from); start < fieldsEnd; start = skipSpace(at)) {
      int end = Math.min(wordEnd(start), fieldsEnd);
      if (end - at >= ADDRESS_COLUMNS) {
        takeAddress(start, end);
      }
      at = end;
    }
    int first = skipSpace(from);
    if (!hasAddress && (event != null || from == 0)) {
      takeAddress(first, Math.min(wordEnd(first), fieldsEnd));
      tid = hasAddress && from == 0 ? Tasks.UNNAMED : tid;
      period = hasAddress && from == 0 ? 1 : period;
    }
  }

  private void takeAddress(int start, int end) {
    if (end > start && hexEnd(start) == end) {
      hasAddress = true;
      address = hex(start, end);
    }
  }

  private void parseBranches(int from) {
    for (int at = from; at < text.length() && !broken; at = skipSpace(at)) {
      int sourceEnd = hexEnd(at + 2);
      int target = skipFileName(sourceEnd) + 3;
      int targetEnd = hexEnd(target);
      broken =
          !text.startsWith("0x", at)
              || !text.startsWith("/0x", target - 3)
              || sourceEnd == at + 2
              || targetEnd == target;
      if (!broken) {
        branches.add(hex(at + 2, sourceEnd), hex(target, targetEnd));
        at = wordEnd(skipFileName(targetEnd));
      }
    }
  }

  /** With the dso field, each address of a branch is followed by its file in parentheses. */
  private int skipFileName(int at) {
    if (!text.startsWith("(", at)) {
      return at;
    }
    int close = text.indexOf(")/", at);
    return close < 0 ? text.length() : close + 1;
  }

  private long hex(int start, int end) {
    long value = 0;
    for (int i = start; i < end; i++) {
      value = value << 4 | Character.digit(text.charAt(i), 16);
    }
    return value;
  }

  /** Stops after 16 digits. */
  private int hexEnd(int start) {
    int end = start;
    while (end < text.length() && end < start + 16 && Character.digit(text.charAt(end), 16) >= 0) {
      end++;
    }
    return end;
  }

  private int digitsEnd(int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  private int wordEnd(int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) > ' ') {
      end++;
    }
    return end;
  }

  private int skipSpace(int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) <= ' ') {
      end++;
    }
    return end;
  }
}
