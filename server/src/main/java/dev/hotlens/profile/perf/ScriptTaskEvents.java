package dev.hotlens.profile.perf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.profile.perf.AddressSpace.Mapping;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Applies the lines that perf script's --show-mmap-events and --show-task-events print. */
final class ScriptTaskEvents {
  static final String MARK = "PERF_RECORD_";

  private static final String ID = "(-?\\d{1,9})";
  private static final String HEX = "(?:0x)?(\\p{XDigit}{1,16})";
  private static final Pattern MAPPING =
      Pattern.compile(
          "MMAP2? %s/%s: \\[%s\\(%s\\) @ %s(?: <(\\p{XDigit}{4,40})>)?[^\\]]*+\\]: (\\S++) ?(.*)"
              .formatted(ID, ID, HEX, HEX, HEX),
          Pattern.DOTALL);
  private static final Pattern NAME =
      Pattern.compile("COMM( exec)?: (.{0,64}):%s/%s".formatted(ID, ID), Pattern.DOTALL);
  private static final Pattern FORK =
      Pattern.compile("FORK\\(%s:%s\\):\\(%s:%s\\)".formatted(ID, ID, ID, ID));

  private final FileTable files;
  private final Tasks tasks;

  ScriptTaskEvents(FileTable files, Tasks tasks) {
    this.files = files;
    this.tasks = tasks;
  }

  /** Lines are read as bytes, and only names need more. */
  static String decode(String bytes) {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }

  /** False if the line announces a mapping but is malformed. */
  boolean accept(String line, long time) {
    String event = decode(line.substring(line.indexOf(MARK) + MARK.length()));
    Matcher match = MAPPING.matcher(event);
    if (match.matches()) {
      map(match, time);
    } else if (match.usePattern(NAME).matches()) {
      tasks.name(time, id(match, 3), id(match, 4), match.group(2), match.group(1) != null);
    } else if (match.usePattern(FORK).matches()) {
      tasks.fork(time, id(match, 1), id(match, 2), id(match, 3), id(match, 4));
    } else {
      return !event.startsWith("MMAP");
    }
    return true;
  }

  private void map(Matcher match, long time) {
    if (match.group(7).contains("x")) {
      Mapping mapping =
          files.mapping(
              hex(match, 3), hex(match, 4), hex(match, 5), match.group(8), match.group(6));
      tasks.map(time, id(match, 1), mapping);
      tasks.map(time, Tasks.UNNAMED, mapping);
    }
  }

  private static int id(Matcher match, int group) {
    return Integer.parseInt(match.group(group));
  }

  private static long hex(Matcher match, int group) {
    return Long.parseUnsignedLong(match.group(group), 16);
  }
}
