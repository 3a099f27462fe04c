package dev.hotlens.profile.sample;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.TextLines;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the text format, in which indentation says which instance a line belongs to. */
final class TextReader {
  private static final String FRAME_SEPARATOR = " @ ";
  private static final String VTABLES = "vtables ";
  private static final String CHECKSUM = "!CFGChecksum:";
  private static final String ATTRIBUTES = "!Attributes:";

  private final String fileName;
  private final TextLines lines;
  private final RecordStore store = new RecordStore();
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Map<String, FunctionName> names = new HashMap<>();

  /** The top-level record being read, then its open inlinees. */
  private final List<SampleRecord> open = new ArrayList<>();

  private @Nullable Context key;
  private boolean splitLayout;
  private String line = "";

  TextReader(InputFile file) {
    fileName = file.name();
    lines = new TextLines(file);
  }

  SampleFile read(Monitor monitor) {
    for (String next = lines.next(); next != null; next = lines.next()) {
      line = next;
      int depth = skipSpaces(0);
      if (depth == line.length() || line.stripLeading().startsWith("#")) {
        continue;
      }
      if (line.charAt(depth) == '\t') {
        throw lines.error("it is indented with a tab", "Indent with one space for each level");
      } else if (line.indexOf(0) >= 0) {
        throw lines.error("it holds a NUL byte", BadInputException.DAMAGED);
      } else if (depth == 0) {
        monitor.checkCancelled();
        readHeader();
      } else {
        readIndented(depth);
      }
    }
    closeRecord();
    SampleProfile profile = SampleProfile.of(traits, store.finish());
    return new SampleFile(fileName, SampleFormat.TEXT, "", false, splitLayout, profile);
  }

  private void closeRecord() {
    if (key != null) {
      store.add(key, open.get(0));
      open.clear();
    }
  }

  private void readHeader() {
    int beforeHead = line.lastIndexOf(':');
    int beforeTotal = line.lastIndexOf(':', beforeHead - 1);
    if (beforeTotal <= 0) {
      throw lines.error("expected a function's header, NAME:TOTAL:HEAD");
    }
    boolean contextual = line.charAt(0) == '[' && line.charAt(beforeTotal - 1) == ']';
    if (key != null && contextual != traits.contains(Trait.CONTEXT_SENSITIVE)) {
      throw lines.error(
          "headers with and without a calling context are mixed",
          "Keep the two kinds in files of their own");
    }
    if (contextual) {
      traits.add(Trait.CONTEXT_SENSITIVE);
    }
    closeRecord();
    key = contextual ? context(1, beforeTotal - 1) : Context.of(name(0, beforeTotal));
    SampleRecord record = new SampleRecord(key.leaf());
    record.addTotal(number(beforeTotal + 1, beforeHead, "the total"));
    record.addHead(number(beforeHead + 1, line.length(), "the head count"));
    open.add(record);
  }

  private Context context(int start, int end) {
    List<FunctionName> frames = new ArrayList<>();
    LongArrayList sites = new LongArrayList();
    int from = start;
    for (int to; (to = line.indexOf(FRAME_SEPARATOR, from)) >= 0 && to < end; ) {
      int colon = line.lastIndexOf(':', to);
      if (colon < from) {
        throw lines.error("a calling frame is not NAME:OFFSET");
      }
      checkDepth(frames.size() + 2);
      frames.add(name(from, colon));
      sites.add(location(colon + 1, to));
      from = to + FRAME_SEPARATOR.length();
    }
    frames.add(name(from, end));
    return Context.of(frames, sites.toArray());
  }

  private void readIndented(int depth) {
    if (open.isEmpty()) {
      throw lines.error("it is indented, but no function's header comes before it");
    }
    while (open.size() > depth) {
      open.remove(open.size() - 1);
    }
    SampleRecord record = open.get(open.size() - 1);
    if (line.charAt(depth) == '!') {
      readMetadata(record, depth);
      return;
    }
    int colon = line.indexOf(':', depth);
    int from = skipSpaces(colon + 1);
    if (colon < 0 || from == line.length()) {
      throw lines.error("expected OFFSET: COUNT or OFFSET: NAME:TOTAL");
    }
    long location = location(depth, colon);
    int countEnd = skipDigits(from);
    if (countEnd > from && endsWord(countEnd)) {
      record.addCount(location, number(from, countEnd, "the count"));
      nameCounts(countEnd).forEach((name, count) -> record.addTarget(location, name, count));
    } else if (line.startsWith(VTABLES, from)) {
      traits.add(Trait.VTABLES);
      nameCounts(from + VTABLES.length())
          .forEach((name, count) -> record.addVtable(location, name, count));
    } else {
      readInlinee(record, location, from);
    }
    if (Math.max(record.bodySize(), record.inlineeCount()) > SampleRecord.MAX_ENTRIES) {
      throw lines.error(
          "the entries of one function are past the limit of " + SampleRecord.MAX_ENTRIES,
          BadInputException.DAMAGED);
    }
  }

  private void readInlinee(SampleRecord caller, long site, int from) {
    int colon = line.lastIndexOf(':');
    if (colon < from) {
      throw lines.error("expected a count, or an inlined function's NAME:TOTAL");
    }
    checkDepth(open.size());
    SampleRecord inlinee = caller.inlinee(site, name(from, colon));
    inlinee.addTotal(number(colon + 1, line.length(), "the total"));
    open.add(inlinee);
  }

  private void readMetadata(SampleRecord record, int from) {
    if (line.startsWith(CHECKSUM, from)) {
      record.setChecksum(number(skipSpaces(from + CHECKSUM.length()), line.length(), "a checksum"));
      if (record.checksum() != 0 && open.size() == 1) {
        traits.add(Trait.PROBE_BASED);
      }
    } else if (line.startsWith(ATTRIBUTES, from)) {
      int start = skipSpaces(from + ATTRIBUTES.length());
      record.setAttributes((int) bounded(start, line.length(), "the attributes", 0xffff_ffffL));
      if ((record.attributes() & SampleRecord.SHOULD_BE_INLINED) != 0) {
        traits.add(Trait.PRE_INLINED);
      }
    } else if (line.substring(from).equals("!Flat")) {
      splitLayout = true;
    } else {
      throw lines.error("expected !CFGChecksum, !Attributes or !Flat");
    }
  }

  /** A name may hold spaces and colons: it ends at the first colon that a whole number follows. */
  private Map<FunctionName, Long> nameCounts(int start) {
    if (start == line.length()) {
      return Map.of();
    }
    Map<FunctionName, Long> counts = new HashMap<>();
    for (int from = skipSpaces(start); from < line.length(); ) {
      int colon = from;
      int end;
      do {
        colon = line.indexOf(':', colon + 1);
        if (colon < 0) {
          throw lines.error("expected NAME:COUNT after the count");
        }
        end = skipDigits(colon + 1);
      } while (end == colon + 1 || !endsWord(end));
      counts.put(name(from, colon), number(colon + 1, end, "a target's count"));
      from = skipSpaces(end);
    }
    return counts;
  }

  private long location(int from, int to) {
    int dot = Math.min(skipDigits(from), to);
    boolean split = dot < to && line.charAt(dot) == '.';
    long offset = bounded(from, split ? dot : to, "the line offset", Location.MAX_OFFSET);
    long discriminator =
        split ? bounded(dot + 1, to, "the discriminator", Location.MAX_DISCRIMINATOR) : 0;
    return Location.of((int) offset, (int) discriminator);
  }

  private FunctionName name(int from, int to) {
    if (from >= to) {
      throw lines.error("a function's name is missing");
    }
    return names.computeIfAbsent(
        line.substring(from, to), text -> FunctionName.of(text.getBytes(ISO_8859_1)));
  }

  private long number(int from, int to, String what) {
    return bounded(from, to, what, Unsigned.MAX);
  }

  private long bounded(int from, int to, String what, long max) {
    try {
      long value = Long.parseUnsignedLong(line, from, to, 10);
      if (!Unsigned.less(max, value)) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Said below.
    }
    throw lines.error(what + " is not a whole number from 0 to " + Long.toUnsignedString(max));
  }

  private void checkDepth(int depth) {
    if (depth > Limits.MAX_NESTING) {
      throw lines.error(
          "the depth of inlining or calls is past the limit of " + Limits.MAX_NESTING,
          BadInputException.DAMAGED);
    }
  }

  private boolean endsWord(int at) {
    return at == line.length() || line.charAt(at) == ' ';
  }

  private int skipSpaces(int from) {
    int at = from;
    while (at < line.length() && line.charAt(at) == ' ') {
      at++;
    }
    return at;
  }

  private int skipDigits(int from) {
    int at = from;
    while (at < line.length() && line.charAt(at) >= '0' && line.charAt(at) <= '9') {
      at++;
    }
    return at;
  }
}
