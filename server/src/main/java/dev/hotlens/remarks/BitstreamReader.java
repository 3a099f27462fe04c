package dev.hotlens.remarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.binary.object.Section;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Monitor;
import dev.hotlens.remarks.Remark.Kind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Streams LLVM's bitstream remarks. Their strings are in a table: at the file's end since LLVM 22,
 * and before that at its start (from dsymutil) or in the Mach-O object that was compiled with it.
 */
final class BitstreamReader {
  static final String MAGIC = "RMRK";

  private static final int META_BLOCK = 8;
  private static final int REMARK_BLOCK = 9;
  private static final int NEWEST_CONTAINER = 1;

  /** A few bits can repeat a long string, so the file's size is no bound on the messages'. */
  private static final int MAX_TEXT_PER_BYTE = 1_000;

  private static final int CONTAINER = 1;
  private static final int STRING_TABLE = 3;
  private static final int HEADER = 5;
  private static final int PLACE = 6;
  private static final int ARGUMENT_WITH_PLACE = 8;
  private static final int ARGUMENT = 9;

  private static final List<Kind> KINDS =
      List.of(Kind.PASSED, Kind.MISSED, Kind.ANALYSIS, Kind.ANALYSIS, Kind.ANALYSIS, Kind.MISSED);

  private final Bitstream in;
  private final List<String> strings;
  private final Map<String, String> messages = new HashMap<>();
  private final List<String> values = new ArrayList<>();
  private long textLeft;

  private BitstreamReader(InputFile file, List<String> strings) {
    this.in = new Bitstream(file);
    this.strings = strings;
    textLeft = Limits.MAX_TEXT_BYTES + file.size() * MAX_TEXT_PER_BYTE;
  }

  static void read(InputFile file, RemarkSink sink, Monitor monitor) {
    var reader = new BitstreamReader(file, stringsOf(file, true));
    for (long block = reader.in.nextBlock(); block >= 0; block = reader.in.nextBlock()) {
      monitor.checkCancelled();
      if (block == REMARK_BLOCK) {
        reader.readRemark(sink);
      }
    }
  }

  private static List<String> stringsOf(InputFile file, boolean mayBeInObject) {
    var in = new Bitstream(file);
    long version = 0;
    boolean hasRemarks = false;
    for (long block = in.nextBlock(); block >= 0; block = in.nextBlock()) {
      hasRemarks |= block == REMARK_BLOCK;
      while (block == META_BLOCK && in.nextRecord()) {
        if (in.code() == STRING_TABLE) {
          return List.of(new String(in.blob(), UTF_8).split("\0", -1));
        }
        version = in.code() == CONTAINER ? in.operand(0) : version;
        if (version > NEWEST_CONTAINER) {
          throw new BadInputException(
              file.name(),
              "its container has version " + version + ", which is newer than LLVM 23's",
              "Build with -fsave-optimization-record=yaml");
        }
      }
    }
    if (hasRemarks && (version > 0 || !mayBeInObject)) {
      throw in.error("the file ends before its table of strings");
    }
    return hasRemarks ? stringsOf(tableInObject(file), false) : List.of();
  }

  private static InputFile tableInObject(InputFile remarks) {
    String name = String.valueOf(remarks.path().getFileName());
    Path path = remarks.path().resolveSibling(name.replaceFirst("(\\.opt\\.bitstream)?$", ".o"));
    InputFile table = Files.isRegularFile(path) ? remarksSection(path) : null;
    if (table == null) {
      throw new BadInputException(
          remarks.name(),
          "its strings are in an object file, and " + path.getFileName() + " is gone or has none",
          "Keep the object file, or build with -fsave-optimization-record=yaml");
    }
    return table;
  }

  private static @Nullable InputFile remarksSection(Path path) {
    ObjectFile object = ObjectFile.readAll(InputFile.open(path)).get(0);
    for (Section section : object.sections()) {
      if (section.name().equals("__remarks")) {
        return InputFile.of(path.toString(), object.read(section).bytes(section.size()));
      }
    }
    return null;
  }

  private void readRemark(RemarkSink sink) {
    if (!in.nextRecord() || in.code() != HEADER) {
      throw in.error("a remark does not start with its header");
    }
    if (in.operand(0) < 1 || in.operand(0) > KINDS.size()) {
      throw in.error("a remark has the unknown type " + in.operand(0));
    }
    Kind kind = KINDS.get((int) in.operand(0) - 1);
    String name = string(1);
    String pass = string(2);
    String function = string(3);
    String file = "";
    int line = 0;
    int column = 0;
    String callee = "";
    values.clear();
    while (in.nextRecord()) {
      if (in.code() == PLACE) {
        file = string(0);
        line = Math.max(0, (int) in.operand(1));
        column = Math.max(0, (int) in.operand(2));
      } else if (in.code() == ARGUMENT || in.code() == ARGUMENT_WITH_PLACE) {
        values.add(string(1));
        callee = string(0).equals("Callee") ? string(1) : callee;
      }
    }
    var header = new Remark.Header(kind, pass, name, file, line, column, function);
    if (sink.wants(header)) {
      sink.add(new Remark(header, callee, message()));
    }
  }

  private String message() {
    long length = 0;
    for (String value : values) {
      length += value.length();
    }
    textLeft -= length;
    if (length > Limits.MAX_TEXT_BYTES || textLeft < 0) {
      throw in.error("the messages are past the limit of their length");
    }
    return messages.computeIfAbsent(String.join("", values), text -> text);
  }

  private String string(int operand) {
    long index = in.operand(operand);
    if (index < 0 || index >= strings.size()) {
      throw in.error("string " + index + " is not in the table");
    }
    return strings.get((int) index);
  }
}
