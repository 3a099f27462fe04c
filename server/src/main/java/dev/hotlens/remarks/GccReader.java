package dev.hotlens.remarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Monitor;
import dev.hotlens.remarks.Remark.Kind;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/**
 * Streams gcc's optimisation records: a list of the generator, the passes and the records. They
 * have no names, so those of LLVM's like remarks are given to them.
 */
final class GccReader {
  static final String VECTORIZER = "vect";
  static final String NOTE = "Note";
  static final String SUCCESS = "Optimized";

  private static final int BUFFER_BYTES = 1 << 16;

  /** Real files shrink 15 to 60 times. */
  private static final int MAX_RATIO = 500;

  private static final int MAX_DEPTH = 100;

  /** The fields of one record, whose keys come in any order. */
  private static final class Fields {
    String kind = "";
    String pass = "";
    String file = "";
    int line;
    int column;
    String function = "";
    GccMessage message = new GccMessage();
  }

  private final JsonReader json;
  private final RemarkSink sink;
  private final Map<String, String> passes = new HashMap<>();
  private final Map<String, String> strings = new HashMap<>();
  private GccAttempts attempts = new GccAttempts();

  private GccReader(JsonReader json, RemarkSink sink) {
    this.json = json;
    this.sink = sink;
  }

  static void read(InputFile file, boolean compressed, RemarkSink sink, Monitor monitor) {
    Bounded text = null;
    try {
      InputStream raw = file.stream();
      text = new Bounded(compressed ? new GZIPInputStream(raw, BUFFER_BYTES) : raw, file, monitor);
      new GccReader(new JsonReader(new InputStreamReader(text, UTF_8)), sink).readAll();
    } catch (IOException | IllegalStateException | NumberFormatException e) {
      // A cancellation is an IllegalStateException too.
      monitor.checkCancelled();
      String problem =
          e instanceof EOFException
              ? "it is cut short"
              : e instanceof IOException && !(e instanceof MalformedJsonException)
                  ? "it cannot be decompressed"
                  : "this is not the JSON of gcc's optimisation records";
      String place = "near byte " + (text == null ? 0 : text.position) + " of the text: ";
      throw new BadInputException(file.name(), place + problem, RemarkFormat.REBUILD, e);
    }
  }

  private void readAll() throws IOException {
    json.beginArray();
    json.skipValue();
    readPasses(0);
    readRecords(0);
    json.endArray();
    // Reading on to the end verifies the checksum.
    var unused = json.peek();
  }

  private void readPasses(int depth) throws IOException {
    beginList(depth);
    while (json.hasNext()) {
      String id = "";
      String name = "";
      json.beginObject();
      while (json.hasNext()) {
        switch (json.nextName()) {
          case "id" -> id = json.nextString();
          case "name" -> name = json.nextString();
          case "children" -> readPasses(depth + 1);
          default -> json.skipValue();
        }
      }
      json.endObject();
      passes.put(id, name);
    }
    json.endArray();
  }

  private void readRecords(int depth) throws IOException {
    beginList(depth);
    while (json.hasNext()) {
      var fields = new Fields();
      json.beginObject();
      while (json.hasNext()) {
        switch (json.nextName()) {
          case "kind" -> fields.kind = json.nextString();
          case "pass" -> fields.pass = passes.getOrDefault(json.nextString(), "unknown");
          case "function" -> fields.function = json.nextString();
          case "location" -> readLocation(fields);
          case "message" -> readMessage(fields.message);
          case "children" -> readRecords(depth + 1);
          default -> json.skipValue();
        }
      }
      json.endObject();
      // Within a scope gcc traces its own steps, which -fopt-info hides as well.
      if (fields.kind.equals("success") || (depth == 0 && !fields.kind.equals("scope"))) {
        add(fields);
      } else if (fields.pass.equals(VECTORIZER)) {
        attempts.trace(fields.kind.equals("failure"), fields.message.text(), depth);
      }
    }
    json.endArray();
  }

  private void beginList(int depth) throws IOException {
    if (depth > MAX_DEPTH) {
      throw new MalformedJsonException("nested too deeply");
    }
    json.beginArray();
  }

  private void readLocation(Fields fields) throws IOException {
    json.beginObject();
    while (json.hasNext()) {
      switch (json.nextName()) {
        case "file" -> fields.file = json.nextString();
        case "line" -> fields.line = Math.max(0, json.nextInt());
        case "column" -> fields.column = Math.max(0, json.nextInt());
        default -> json.skipValue();
      }
    }
    json.endObject();
  }

  private void readMessage(GccMessage message) throws IOException {
    json.beginArray();
    while (json.hasNext()) {
      if (json.peek() == JsonToken.STRING) {
        message.addText(json.nextString());
        continue;
      }
      json.beginObject();
      while (json.hasNext()) {
        switch (json.nextName()) {
          case "symtab_node" -> message.addFunction(json.nextString());
          case "expr", "stmt" -> message.addCode(json.nextString());
          default -> json.skipValue();
        }
      }
      json.endObject();
    }
    json.endArray();
  }

  private void add(Fields fields) {
    String text =
        fields.pass.equals(VECTORIZER)
            ? attempts.explain(fields.message.text())
            : fields.message.text();
    Kind kind =
        switch (fields.kind) {
          case "success" -> Kind.PASSED;
          case "failure" -> Kind.MISSED;
          default -> Kind.ANALYSIS;
        };
    boolean isCall = fields.pass.endsWith("inline") && fields.message.namesCall();
    var header =
        new Remark.Header(
            kind,
            fields.pass,
            nameOf(kind, text, isCall),
            shared(fields.file),
            fields.line,
            fields.column,
            shared(isCall ? fields.message.caller() : fields.function));
    if (header.topic() == Topic.LOOP) {
      attempts = new GccAttempts();
    }
    if (!text.isEmpty() && sink.wants(header)) {
      sink.add(new Remark(header, isCall ? shared(fields.message.callee()) : "", shared(text)));
    }
  }

  private static String nameOf(Kind kind, String text, boolean isCall) {
    return switch (kind) {
      case ANALYSIS -> NOTE;
      case PASSED ->
          isCall ? "Inlined" : text.startsWith("loop vectorized") ? "Vectorized" : SUCCESS;
      case MISSED -> {
        if (isCall) {
          yield text.endsWith("body not available") ? "NoDefinition" : "NotInlined";
        }
        yield text.startsWith("couldn't vectorize loop") ? "MissedDetails" : "Missed";
      }
    };
  }

  private String shared(String text) {
    return strings.computeIfAbsent(text, same -> same);
  }

  /** Counts the bytes of text, and stops a small file from unpacking without end. */
  private static final class Bounded extends FilterInputStream {
    private final InputFile file;
    private final Monitor monitor;
    private long position;

    Bounded(InputStream in, InputFile file, Monitor monitor) {
      super(in);
      this.file = file;
      this.monitor = monitor;
    }

    @Override
    public int read(byte[] target, int at, int length) throws IOException {
      monitor.checkCancelled();
      int read = in.read(target, at, length);
      position += Math.max(0, read);
      long limit = Limits.MAX_TEXT_BYTES + file.size() * MAX_RATIO;
      if (position > limit) {
        throw Limits.exceeded(file.name(), "its size when decompressed", limit);
      }
      return read;
    }
  }
}
