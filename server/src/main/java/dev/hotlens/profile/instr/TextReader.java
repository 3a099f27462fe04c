package dev.hotlens.profile.instr;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.TextLines;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the text format: flags, then one item a line. Stated sizes are never allocated. */
final class TextReader {
  static final String UNKNOWN_NAME = "** External Symbol **";

  private static final int QUOTED_CHARS = 60;
  private static final Pattern LITERAL =
      Pattern.compile("0[xX]\\p{XDigit}+|0[bB][01]+|0o[0-7]+|\\d+");

  private final TextLines lines;
  private final RecordSink sink;
  private final Incoming incoming = new Incoming();
  private final LongArrayList numbers = new LongArrayList();

  /** The next line that is neither blank nor a comment; null at the end. */
  private @Nullable String line;

  TextReader(InputFile file, RecordSink sink) {
    this.lines = new TextLines(file);
    this.sink = sink;
  }

  void read(Monitor monitor) {
    advance();
    sink.header(0, readFlags());
    while (line != null) {
      monitor.checkCancelled();
      readRecord();
      sink.record(incoming);
    }
  }

  private Set<InstrFlag> readFlags() {
    Set<InstrFlag> flags = EnumSet.noneOf(InstrFlag.class);
    boolean frontEnd = false;
    while (line != null && line.startsWith(":")) {
      String flag = line.toLowerCase(Locale.ROOT);
      switch (flag) {
        case ":fe" -> frontEnd = true;
        case ":ir" -> flags.add(InstrFlag.IR);
        case ":csir" -> flags.addAll(List.of(InstrFlag.IR, InstrFlag.CONTEXT_SENSITIVE));
        case ":entry_first" -> flags.add(InstrFlag.ENTRY_FIRST);
        case ":not_entry_first" -> flags.remove(InstrFlag.ENTRY_FIRST);
        case ":instrument_loop_entries" -> flags.add(InstrFlag.LOOP_ENTRIES);
        case ":single_byte_coverage" -> flags.add(InstrFlag.BYTE_COVERAGE);
        case ":temporal_prof_traces" -> flags.add(InstrFlag.TEMPORAL);
        default -> throw expected("a known flag, such as :ir");
      }
      if (frontEnd && flags.contains(InstrFlag.IR)) {
        throw lines.error("the profile is flagged as both front-end and IR");
      }
      advance();
      if (flag.equals(":temporal_prof_traces")) {
        readTraces();
      }
    }
    return flags;
  }

  private void readTraces() {
    long count = takeSize("the number of traces");
    long runs = takeNumber("the size of the trace stream");
    List<Trace> traces = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      long weight = takeNumber("a trace's weight");
      numbers.elementsCount = 0;
      for (String name : current("a trace").split(",", -1)) {
        if (!name.isBlank()) {
          numbers.add(guid(name.strip()));
        }
      }
      advance();
      traces.add(new Trace(weight, numbers.toArray()));
    }
    sink.traces(traces, runs);
  }

  private void readRecord() {
    byte[] name = current("a function's name").getBytes(ISO_8859_1);
    advance();
    incoming.name = () -> name;
    incoming.guid = Md5.guid(name, 0, name.length);
    incoming.hash = takeLiteral(Unsigned.MAX, "the function's hash");
    if (current("the number of counters").equals("0")) {
      throw expected("at least 1 as the number of counters");
    }
    long size = takeSize("the number of counters");
    numbers.elementsCount = 0;
    do {
      numbers.add(takeNumber("a counter"));
    } while (numbers.size() < size);
    incoming.counters = numbers.buffer;
    incoming.size = numbers.size();
    incoming.bitmap = line != null && line.startsWith("$") ? readBitmap() : InstrRecord.NO_BITMAP;
    incoming.values = line != null && isDecimal(line) ? readValues() : ValueProfile.NONE;
  }

  /** A name may start with a dollar too, as Swift's do. */
  private byte[] readBitmap() {
    String size = current("a bitmap").substring(1).strip();
    if (!LITERAL.matcher(size).matches()) {
      return InstrRecord.NO_BITMAP;
    }
    line = size;
    StringBuilder bytes = new StringBuilder();
    for (long left = takeLiteral(Integer.MAX_VALUE, "the number of bitmap bytes");
        left > 0;
        left--) {
      bytes.append((char) takeLiteral(0xff, "a bitmap byte"));
    }
    return bytes.toString().getBytes(ISO_8859_1);
  }

  private ValueProfile readValues() {
    ValueProfile values = ValueProfile.NONE;
    int known = ValueKind.ALL.size();
    for (long kinds = takeAtMost(known, "the next name, or a number of value kinds");
        kinds > 0;
        kinds--) {
      ValueKind kind = ValueKind.ALL.get((int) takeAtMost(known - 1, "a value kind"));
      List<ValueSite> sites = new ArrayList<>();
      for (long left = takeSize("the number of value sites"); left > 0; left--) {
        sites.add(readSite(kind));
      }
      values = values.with(kind, sites);
    }
    return values;
  }

  private ValueSite readSite(ValueKind kind) {
    List<ValueCount> values = new ArrayList<>();
    for (long left = takeSize("a site's number of values"); left > 0; left--) {
      String pair = current("value:count");
      int colon = pair.lastIndexOf(':');
      if (colon < 0) {
        throw expected("value:count");
      }
      long count = number(pair.substring(colon + 1), "value:count");
      values.add(new ValueCount(value(kind, pair.substring(0, colon)), count));
      advance();
    }
    return ValueSite.ofTop(values);
  }

  private long value(ValueKind kind, String text) {
    if (kind == ValueKind.MEMORY_SIZE) {
      return number(text, "size:count");
    } else if (text.equals(UNKNOWN_NAME)) {
      return 0;
    }
    long guid = guid(text);
    if (kind == ValueKind.VTABLE) {
      sink.vtableName(guid, text.getBytes(ISO_8859_1));
    }
    return guid;
  }

  private static long guid(String name) {
    byte[] bytes = name.getBytes(ISO_8859_1);
    return Md5.guid(bytes, 0, bytes.length);
  }

  static boolean isDecimal(String text) {
    int digits = 0;
    while (digits < text.length() && text.charAt(digits) >= '0' && text.charAt(digits) <= '9') {
      digits++;
    }
    return digits > 0 && digits == text.length();
  }

  private long takeSize(String what) {
    return takeAtMost(Integer.MAX_VALUE, what);
  }

  private long takeAtMost(long most, String what) {
    if (Long.compareUnsigned(number(current(what), what), most) > 0) {
      throw expected(what + " of at most " + most);
    }
    return takeNumber(what);
  }

  /** LLVM reads hashes and bitmaps as C does its literals, so that 010 is eight. */
  private long takeLiteral(long most, String what) {
    String text = current(what);
    if (text.length() > 1 && text.charAt(0) == '0' && LITERAL.matcher(text).matches()) {
      char mark = Character.toLowerCase(text.charAt(1));
      int radix = mark == 'x' ? 16 : mark == 'b' ? 2 : 8;
      try {
        line =
            Long.toUnsignedString(
                Long.parseUnsignedLong(text.substring(Character.isDigit(mark) ? 1 : 2), radix));
      } catch (NumberFormatException e) {
        throw expected(what);
      }
    }
    return takeAtMost(most, what);
  }

  private long takeNumber(String what) {
    long number = number(current(what), what);
    advance();
    return number;
  }

  private long number(String text, String what) {
    try {
      boolean hex = text.startsWith("0x") || text.startsWith("0X");
      return Long.parseUnsignedLong(hex ? text.substring(2) : text, hex ? 16 : 10);
    } catch (NumberFormatException e) {
      throw expected(what + (isDecimal(text) ? " below 2^64" : ""));
    }
  }

  private String current(String what) {
    if (line == null) {
      throw lines.error("the file ends where " + what + " should be", BadInputException.DAMAGED);
    }
    return line;
  }

  private BadInputException expected(String what) {
    String found = current(what);
    String start = found.substring(0, Math.min(found.length(), QUOTED_CHARS));
    return lines.error(
        "expected " + what + ", but found '" + new String(start.getBytes(ISO_8859_1), UTF_8) + "'");
  }

  private void advance() {
    do {
      String next = lines.next();
      line = next == null ? null : next.stripLeading();
    } while (line != null && (line.isEmpty() || line.charAt(0) == '#'));
  }
}
