package dev.hotlens.profile.pprof;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Decompress;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.pprof.PprofProfile.Function;
import dev.hotlens.profile.pprof.PprofProfile.Line;
import dev.hotlens.profile.pprof.PprofProfile.Location;
import dev.hotlens.profile.pprof.PprofProfile.Sampling;
import dev.hotlens.profile.pprof.PprofProfile.ValueType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;

/** Reads the tables of profile.proto. They come in any order, so each gets a pass of its own. */
final class PprofReader {
  static final int SAMPLE = 2;
  private static final int SAMPLE_TYPE = 1;
  private static final int MAPPING = 3;
  private static final int LOCATION = 4;
  private static final int FUNCTION = 5;
  private static final int STRING = 6;
  private static final int DROP_FRAMES = 7;
  private static final int KEEP_FRAMES = 8;
  private static final int PERIOD_TYPE = 11;
  private static final int PERIOD = 12;
  private static final int DEFAULT_TYPE = 14;

  private static final int MAX_BYTES = 1 << 30;
  private static final int ANY_RATIO_BYTES = 16 << 20;
  private static final int MAX_TYPES = 1_000;

  private final Cursor content;
  private final List<String> strings = new ArrayList<>();
  private final long[] numbers = new long[DEFAULT_TYPE + 1];
  private final List<ValueType> types = new ArrayList<>();
  private final LongObjectHashMap<String> binaries = new LongObjectHashMap<>();
  private final LongObjectHashMap<Function> functions = new LongObjectHashMap<>();
  private final LocationTable locations = new LocationTable();
  private ValueType periodType = new ValueType("", "");

  PprofReader(InputFile file) {
    if (file.size() > MAX_BYTES) {
      throw Limits.exceeded(file.name(), "its size", MAX_BYTES);
    }
    Cursor stored = file.readAll();
    content =
        stored.size() >= 2 && stored.at(0).u16() == GZIPInputStream.GZIP_MAGIC
            ? unpack(stored)
            : stored;
  }

  PprofProfile read(Monitor monitor) {
    pass(this::readStringOrNumber, monitor);
    if (strings.isEmpty() || !strings.get(0).isEmpty()) {
      throw content
          .at(content.size())
          .error("the table of strings is missing, or does not start with the empty one");
    }
    pass(this::readDefinition, monitor);
    if (types.isEmpty()) {
      throw content.error("it has no sample type");
    }
    var dropped =
        new DroppedFrames(
            content.file(),
            string(numbers[DROP_FRAMES], content),
            string(numbers[KEEP_FRAMES], content));
    pass(
        top -> {
          if (top.field() == LOCATION) {
            readLocation(top.bytes("a location"), dropped);
          }
        },
        monitor);
    String preferred = string(numbers[DEFAULT_TYPE], content);
    ValueType shown =
        types.stream()
            .filter(each -> each.type().equals(preferred))
            .findFirst()
            .orElse(types.get(types.size() - 1));
    return new PprofProfile(
        content,
        new Sampling(List.copyOf(types), shown, periodType, Math.max(0, numbers[PERIOD])),
        locations);
  }

  private void pass(Consumer<Fields> visitor, Monitor monitor) {
    for (var top = new Fields(content.at(0)); top.next(); ) {
      monitor.checkCancelled();
      visitor.accept(top);
    }
  }

  private void readStringOrNumber(Fields top) {
    switch (top.field()) {
      case STRING -> {
        Cursor text = top.bytes("a string");
        strings.add(text.hasMore() ? text.string(text.size()) : "");
      }
      case DROP_FRAMES, KEEP_FRAMES, PERIOD, DEFAULT_TYPE -> numbers[top.field()] = top.number();
      default -> {}
    }
  }

  private void readDefinition(Fields top) {
    switch (top.field()) {
      case SAMPLE_TYPE -> {
        types.add(readType(top.bytes("a sample type")));
        if (types.size() > MAX_TYPES) {
          throw Limits.exceeded(content.file(), "the number of sample types", MAX_TYPES);
        }
      }
      case PERIOD_TYPE -> periodType = readType(top.bytes("the period's type"));
      case MAPPING -> readMapping(top.bytes("a mapping"));
      case FUNCTION -> readFunction(top.bytes("a function"));
      default -> {}
    }
  }

  /** Its fields are the type and the unit. */
  private ValueType readType(Cursor in) {
    long[] fields = Fields.numbersOf(in, 2);
    return new ValueType(string(fields[1], in), string(fields[2], in));
  }

  /** Its fields are the id, three addresses and the file. */
  private void readMapping(Cursor in) {
    long[] fields = Fields.numbersOf(in, 5);
    binaries.put(fields[1], string(fields[5], in));
  }

  /** Its fields are the id, the name, the system's name, the file and the start line. */
  private void readFunction(Cursor in) {
    long[] fields = Fields.numbersOf(in, 5);
    var function =
        new Function(
            string(fields[2], in),
            string(fields[3], in),
            string(fields[4], in),
            lineNumber(fields[5]));
    if (functions.put(fields[1], function) != null) {
      throw in.error("two functions have the id " + fields[1]);
    }
  }

  /** Its fields are the id, the mapping, the address and the lines. */
  private void readLocation(Cursor in, DroppedFrames dropped) {
    long id = 0;
    long mapping = 0;
    List<Line> lines = new ArrayList<>(1);
    for (var fields = new Fields(in); fields.next(); ) {
      switch (fields.field()) {
        case 1 -> id = fields.number();
        case 2 -> mapping = fields.number();
        case 4 -> lines.add(readLine(fields.bytes("a line")));
        default -> {}
      }
      if (lines.size() > Limits.MAX_NESTING) {
        throw Limits.exceeded(content.file(), "the depth of inlining", Limits.MAX_NESTING);
      }
    }
    if (!locations.add(id, new Location(binaries.getOrDefault(mapping, ""), lines), dropped)) {
      throw in.error("two locations have the id " + id);
    }
  }

  /** Its fields are the function and the line. */
  private Line readLine(Cursor in) {
    long[] fields = Fields.numbersOf(in, 2);
    Function function = functions.get(fields[1]);
    if (function == null && fields[1] != 0) {
      throw in.error("a line names the function " + fields[1] + ", which is not defined");
    }
    return new Line(
        function == null ? new Function("", "", "", 0) : function, lineNumber(fields[2]));
  }

  /** Some writers put -1 where they know no line. */
  private static int lineNumber(long stored) {
    return stored < 0 || stored > Limits.MAX_SOURCE_LINE ? 0 : (int) stored;
  }

  private String string(long index, Cursor where) {
    if (index < 0 || index >= strings.size()) {
      throw where.error(
          "string " + index + " is not among the " + strings.size() + " of the table");
    }
    return strings.get((int) index);
  }

  private static Cursor unpack(Cursor packed) {
    int allowed =
        (int)
            Math.min(
                MAX_BYTES, Math.max(ANY_RATIO_BYTES, (long) packed.size() * Decompress.MAX_RATIO));
    var source = new ByteArrayInputStream(packed.array(), packed.arrayIndex(), packed.remaining());
    try (var in = new GZIPInputStream(source)) {
      byte[] plain = in.readNBytes(allowed);
      if (in.read() >= 0) {
        throw Limits.exceeded(packed.file(), "its size when decompressed", allowed);
      }
      return new Cursor(packed.file(), "the decompressed profile", 0, plain, 0, plain.length);
    } catch (IOException e) {
      throw packed
          .at(packed.size() - source.available())
          .error("the gzip data is cut short or corrupt");
    }
  }
}
