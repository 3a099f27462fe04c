package dev.hotlens.profile.instr;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Writes the text format, byte for byte as llvm-profdata does. Each char is one byte of a name. */
public final class TextWriter {
  private static final List<String> KIND_NAMES =
      List.of("IPVK_IndirectCallTarget", "IPVK_MemOPSize", "IPVK_VTableTarget");

  private final InstrProfile profile;
  private final Writer out;

  private TextWriter(InstrProfile profile, OutputStream out) {
    this.profile = profile;
    this.out = new BufferedWriter(new OutputStreamWriter(out, ISO_8859_1), 1 << 16);
  }

  public static void write(InstrProfile profile, OutputStream out, Monitor monitor)
      throws IOException {
    new TextWriter(profile, out).write(monitor);
  }

  /** What text cannot hold of this profile. */
  public static List<Notice> losses(InstrProfile profile) {
    List<Notice> losses = new ArrayList<>();
    if (!profile.binaryIds().isEmpty()) {
      losses.add(Notice.info("merge.textLacksIds"));
    }
    if (profile.is(InstrFlag.FUNCTION_ENTRIES_ONLY)) {
      losses.add(Notice.warning("merge.textLacksEntryFlag"));
    }
    return losses;
  }

  private void write(Monitor monitor) throws IOException {
    if (profile.is(InstrFlag.CONTEXT_SENSITIVE)) {
      out.write("# CSIR level Instrumentation Flag\n:csir\n");
    } else {
      flag(InstrFlag.IR, "# IR level Instrumentation Flag\n:ir\n");
    }
    flag(InstrFlag.ENTRY_FIRST, "# Always instrument the function entry block\n:entry_first\n");
    flag(
        InstrFlag.LOOP_ENTRIES,
        "# Always instrument the loop entry blocks\n:instrument_loop_entries\n");
    flag(InstrFlag.BYTE_COVERAGE, "# Instrument block coverage\n:single_byte_coverage\n");
    if (profile.is(InstrFlag.TEMPORAL)) {
      writeTraces();
    }
    List<InstrRecord> sorted = new ArrayList<>(profile.records());
    sorted.sort(InstrRecord::compare);
    for (InstrRecord record : sorted) {
      monitor.checkCancelled();
      writeRecord(record);
    }
    out.flush();
  }

  private void flag(InstrFlag flag, String lines) throws IOException {
    if (profile.is(flag)) {
      out.write(lines);
    }
  }

  private void writeTraces() throws IOException {
    out.write(":temporal_prof_traces\n");
    field("Num Temporal Profile Traces", profile.traceCount());
    field("Temporal Profile Trace Stream Size", profile.extras.tracedRuns());
    for (Trace trace : profile.extras.traces()) {
      field("Weight", trace.weight());
      for (long guid : trace.functions()) {
        out.append(name(guid, "")).append(',');
      }
      out.write('\n');
    }
    out.write('\n');
  }

  private void writeRecord(InstrRecord record) throws IOException {
    out.append(new String(record.name, ISO_8859_1)).append('\n');
    field("Func Hash", record.hash());
    field("Num Counters", record.size());
    out.write("# Counter Values:\n");
    for (long counter : record.counters) {
      number(counter);
    }
    if (record.hasBitmap()) {
      out.write("# Num Bitmap Bytes:\n$" + record.bitmap.length + "\n# Bitmap Byte Values:\n");
      for (byte bits : record.bitmap) {
        out.append("0x").append(Integer.toHexString(bits & 0xff)).append('\n');
      }
      out.write('\n');
    }
    if (!record.values.isEmpty()) {
      field("Num Value Kinds", record.values.kindsInUse());
      for (int kind = 0; kind < KIND_NAMES.size(); kind++) {
        writeSites(kind, record.values);
      }
    }
    out.write('\n');
  }

  private void writeSites(int kindNumber, ValueProfile values) throws IOException {
    ValueKind kind = ValueKind.ALL.get(kindNumber);
    if (values.sites(kind).isEmpty()) {
      return;
    }
    field("ValueKind = " + KIND_NAMES.get(kindNumber), kindNumber);
    field("NumValueSites", values.sites(kind).size());
    for (ValueSite site : values.sites(kind)) {
      number(site.values().size());
      for (ValueCount value : site.values()) {
        out.write(
            kind == ValueKind.MEMORY_SIZE
                ? Long.toUnsignedString(value.value())
                : name(value.value(), TextReader.UNKNOWN_NAME));
        out.write(':');
        number(value.count());
      }
    }
  }

  private String name(long guid, String otherwise) {
    byte[] name = profile.nameBytes(guid);
    return name == null ? otherwise : new String(name, ISO_8859_1);
  }

  private void field(String comment, long value) throws IOException {
    out.append("# ").append(comment).append(":\n");
    number(value);
  }

  private void number(long value) throws IOException {
    out.append(Long.toUnsignedString(value)).append('\n');
  }
}
