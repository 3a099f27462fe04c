package dev.hotlens.profile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotlens.io.TextLines;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises the text formats by the shape of their first lines. */
final class ProfileFormatText {
  private static final String BYTE_ORDER_MARK = "\357\273\277";
  private static final int MAX_LINES = 200;

  private static final Pattern SAMPLE_HEADER = pattern("\\S.*:\\d++:\\d++");
  private static final Pattern SAMPLE_BODY =
      pattern("\\s++\\d++(\\.\\d++)?: ++(\\d++( .*)?|\\S.*:\\d++)");
  private static final Pattern SAMPLE_METADATA =
      pattern("\\s++!(CFGChecksum: \\d++|Attributes: \\d++|Flat)");
  private static final Pattern INSTR_FLAG =
      pattern(
          "(?i):(ir|fe|csir|(not_)?entry_first|single_byte_coverage|temporal_prof_traces"
              + "|instrument_loop_entries)");
  private static final Pattern NUMBER = pattern("\\s*+(0[xX]\\p{XDigit}++|\\d++)");
  private static final Pattern PERF_MAPPING = pattern(".*PERF_RECORD_(MMAP2?|COMM)[ :].*");
  private static final Pattern PERF_BRANCHES =
      pattern("(.*\\s)?0x\\p{XDigit}++/0x\\p{XDigit}++/.*");
  private static final Pattern PERF_EVENT =
      pattern(".*\\s\\d++\\.\\d{6,9}+: ++(\\d++ ++)?\\S+:( ++\\p{XDigit}++ .*\\))?");
  private static final Pattern PERF_FRAME = pattern("\\s++\\p{XDigit}{4,16}+( .* \\(.*\\))?");

  /** Without blank lines, comments and trailing white space. */
  private final List<String> lines = new ArrayList<>();

  private final String text;

  ProfileFormatText(byte[] head, boolean wholeFile) {
    String raw = new String(head, ISO_8859_1);
    // Recognised all the same, so that the reader can say what is wrong with it.
    String all = TextLines.endInCarriageReturns(raw) ? raw.replace('\r', '\n') : raw;
    text = all.startsWith(BYTE_ORDER_MARK) ? all.substring(BYTE_ORDER_MARK.length()) : all;
    int end = wholeFile ? text.length() : Math.max(text.lastIndexOf('\n'), 0);
    for (int from = 0; from < end && lines.size() < MAX_LINES; ) {
      int newline = text.indexOf('\n', from);
      int to = newline < 0 ? end : newline;
      String line = text.substring(from, to).stripTrailing();
      if (!line.isEmpty() && !line.stripLeading().startsWith("#")) {
        lines.add(line);
      }
      from = to + 1;
    }
  }

  /** Says yes only to what no source file, log or table of numbers looks like. */
  ProfileFormat certain() {
    if (text.indexOf(0) >= 0) {
      return ProfileFormat.UNKNOWN;
    } else if (is(0, SAMPLE_HEADER) && count(SAMPLE_BODY) > 0 && sampleLines() == lines.size()) {
      return ProfileFormat.SAMPLE_TEXT;
    } else if (hasInstrMarks() && startsWithInstrRecord()) {
      return ProfileFormat.INSTR_TEXT;
    } else if (startsLikePerfScript() && 2 * perfLines() > lines.size()) {
      return ProfileFormat.PERF_SCRIPT;
    }
    return foreign();
  }

  /** The best guess, for a file that may be damaged or written by hand. */
  ProfileFormat likely() {
    ProfileFormat format = certain();
    if (format != ProfileFormat.UNKNOWN || lines.isEmpty()) {
      return text.isBlank() ? ProfileFormat.EMPTY : format;
    }
    if (hasInstrMarks() || startsWithInstrRecord()) {
      return ProfileFormat.INSTR_TEXT;
    }
    boolean mostlySamples = count(SAMPLE_BODY) > 0 && 2 * sampleLines() >= lines.size();
    boolean cutInFirstRecord = is(0, SAMPLE_HEADER) && (lines.size() == 1 || !isUnindented(1));
    if (mostlySamples || cutInFirstRecord || count(SAMPLE_HEADER) == lines.size()) {
      return ProfileFormat.SAMPLE_TEXT;
    }
    boolean perfScript = count(PERF_MAPPING) > 0 || 2 * perfLines() > lines.size();
    return perfScript ? ProfileFormat.PERF_SCRIPT : ProfileFormat.UNKNOWN;
  }

  private ProfileFormat foreign() {
    if (text.startsWith("SF:") || (text.startsWith("TN:") && text.contains("\nSF:"))) {
      return ProfileFormat.LCOV;
    } else if (text.startsWith("{")
        && (text.contains("llvm.coverage.json.export")
            || text.startsWith("{\"data\":[{\"files\":"))) {
      return ProfileFormat.LLVM_COV_JSON;
    } else if (text.startsWith("# callgrind format")
        || ((text.startsWith("version: ") || text.startsWith("desc: "))
            && text.contains("\nevents: "))) {
      return ProfileFormat.CALLGRIND;
    }
    return ProfileFormat.UNKNOWN;
  }

  private boolean hasInstrMarks() {
    return is(0, INSTR_FLAG) || text.contains("\n# Func Hash:");
  }

  /** A name, a hash, a number of counters and a counter; temporal traces come before those. */
  private boolean startsWithInstrRecord() {
    int name = 0;
    while (is(name, INSTR_FLAG)) {
      if (lines.get(name++).equalsIgnoreCase(":temporal_prof_traces")) {
        return true;
      }
    }
    return !is(name, NUMBER)
        && is(name + 1, NUMBER)
        && is(name + 2, NUMBER)
        && is(name + 3, NUMBER);
  }

  /** A column of numbers alone is not enough, and a cheap test spares most files the patterns. */
  private boolean startsLikePerfScript() {
    return (text.contains("PERF_RECORD_") && count(PERF_MAPPING) > 0)
        || (text.contains("/0x") && count(PERF_BRANCHES) > 0)
        || is(0, PERF_EVENT);
  }

  private int sampleLines() {
    return count(SAMPLE_HEADER, SAMPLE_BODY, SAMPLE_METADATA);
  }

  private int perfLines() {
    return count(PERF_FRAME, PERF_BRANCHES, PERF_MAPPING, PERF_EVENT, NUMBER);
  }

  private boolean isUnindented(int index) {
    return !Character.isWhitespace(lines.get(index).charAt(0));
  }

  private int count(Pattern... shapes) {
    int count = 0;
    for (int index = 0; index < lines.size(); index++) {
      count += is(index, shapes) ? 1 : 0;
    }
    return count;
  }

  private boolean is(int index, Pattern... shapes) {
    for (Pattern shape : shapes) {
      if (index < lines.size() && shape.matcher(lines.get(index)).matches()) {
        return true;
      }
    }
    return false;
  }

  private static Pattern pattern(String regex) {
    // Byte 0x85 of a UTF-8 name would otherwise count as the end of a line.
    return Pattern.compile(regex, Pattern.DOTALL);
  }
}
