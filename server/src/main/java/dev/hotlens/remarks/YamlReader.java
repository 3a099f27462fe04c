package dev.hotlens.remarks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.remarks.Remark.Kind;
import org.jspecify.annotations.Nullable;

/** Streams the YAML of clang, its linkers and rustc: one document for each remark. */
final class YamlReader {
  private static final byte[] START = token("---");
  private static final byte[] END = token("...");
  private static final byte[] ITEM = token("- ");
  private static final byte[] OPEN = token("{");
  private static final byte[] COMMA = token(",");
  private static final byte[] CLOSE = token("}");
  private static final byte[] PASS = token("Pass:");
  private static final byte[] NAME = token("Name:");
  private static final byte[] PLACE = token("DebugLoc:");
  private static final byte[] FUNCTION = token("Function:");
  private static final byte[] ARGUMENTS = token("Args:");
  private static final byte[] CALLEE = token("Callee:");
  private static final byte[] FILE = token("File:");
  private static final byte[] LINE = token("Line:");
  private static final byte[] COLUMN = token("Column:");

  private final YamlScanner in;
  private final RemarkSink sink;

  // The fields of the remark that is being read.
  private @Nullable String pass;
  private @Nullable String name;
  private @Nullable String function;
  private String file = "";
  private int line;
  private int column;
  private String callee = "";

  private YamlReader(InputFile file, RemarkSink sink) {
    this.in = new YamlScanner(file);
    this.sink = sink;
  }

  static void read(InputFile file, RemarkSink sink, Monitor monitor) {
    var reader = new YamlReader(file, sink);
    while (reader.in.nextChunk()) {
      monitor.checkCancelled();
      while (reader.in.nextLine() >= 0) {
        reader.readRemark();
      }
    }
  }

  private void readRemark() {
    Kind kind = readKind();
    pass = name = function = null;
    file = callee = "";
    line = column = 0;
    Remark.Header header = null;
    boolean wanted = true;
    boolean inArguments = false;
    while (true) {
      int indentation = in.nextLine();
      if (indentation < 0 || (indentation == 0 && in.skip(START))) {
        throw in.error("the remark is cut short: it does not end in \"...\"");
      } else if (indentation == 0 && in.skip(END)) {
        break;
      } else if (inArguments && in.skip(ITEM)) {
        readArgument(indentation + ITEM.length);
      } else if (indentation > 0) {
        skipArgumentsPlace(inArguments);
      } else if (in.skip(ARGUMENTS)) {
        in.skipLine();
        inArguments = true;
        // LLVM writes the arguments last; a tool that sorts keys puts them first.
        if (header == null && pass != null && name != null && function != null) {
          header = header(kind);
          wanted = sink.wants(header);
        }
        if (!wanted) {
          in.skipIndented();
        }
      } else {
        readField();
      }
    }
    if (header == null) {
      header = header(kind);
      wanted = sink.wants(header);
    }
    in.endLine();
    if (wanted) {
      sink.add(new Remark(header, callee, in.text.take(0)));
    }
    in.text.cutTo(0);
  }

  private Kind readKind() {
    if (!in.skip(START)) {
      throw in.error("expected the start of a remark, such as \"--- !Missed\"");
    }
    Kind kind =
        switch (in.string(false)) {
          case "!Passed" -> Kind.PASSED;
          case "!Missed", "!Failure" -> Kind.MISSED;
          case "!Analysis", "!AnalysisFPCommute", "!AnalysisAliasing" -> Kind.ANALYSIS;
          default -> throw in.error("expected !Passed, !Missed, !Analysis or !Failure");
        };
    in.endLine();
    return kind;
  }

  private Remark.Header header(Kind kind) {
    if (pass == null || name == null || function == null) {
      throw in.error("the remark lacks its Pass, Name or Function");
    }
    return new Remark.Header(kind, pass, name, file, line, column, function);
  }

  private void readField() {
    if (in.skip(PASS)) {
      pass = in.string(false);
    } else if (in.skip(NAME)) {
      name = in.string(false);
    } else if (in.skip(FUNCTION)) {
      function = in.string(false);
    } else if (in.skip(PLACE)) {
      readPlace();
    } else {
      // Hotness, and whatever a later LLVM adds.
      in.skipWordAndColon();
      in.skipLine();
      in.skipIndented();
      return;
    }
    in.endLine();
  }

  private void readPlace() {
    if (!in.skip(OPEN)) {
      throw in.error("expected { File: …, Line: …, Column: … }");
    }
    do {
      in.skipBlanksAndBreaks();
      if (in.skip(FILE)) {
        in.skipBlanksAndBreaks();
        file = in.string(true);
      } else if (in.skip(LINE)) {
        line = in.number();
      } else if (in.skip(COLUMN)) {
        column = in.number();
      } else {
        throw in.error("expected File, Line or Column");
      }
      in.skipBlanksAndBreaks();
    } while (in.skip(COMMA));
    if (!in.skip(CLOSE)) {
      throw in.error("expected a comma or a closing brace");
    }
  }

  /** The message is the values of all arguments, one after another. */
  private void readArgument(int indentation) {
    boolean isCallee = in.skip(CALLEE);
    if (!isCallee) {
      in.skipKey();
    }
    int start = in.text.length();
    in.appendValue(indentation);
    if (isCallee) {
      callee = in.text.copy(start);
    }
  }

  /** An argument's own DebugLoc, or the rest of one that was too long for its line. */
  private void skipArgumentsPlace(boolean inArguments) {
    if (!inArguments) {
      throw in.error("this line is indented, but belongs to no list of Args");
    }
    in.skipLine();
  }

  private static byte[] token(String text) {
    return text.getBytes(US_ASCII);
  }
}
