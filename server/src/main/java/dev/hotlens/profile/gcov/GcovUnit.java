package dev.hotlens.profile.gcov;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The counts of one compiled file.
 *
 * @param release of gcc, such as 14
 * @param functions without those that the compiler made up, which gcov leaves out too
 */
public record GcovUnit(int release, long runs, List<GcovFunction> functions) {
  /** The newest release that the reader has been held to. */
  public static final int NEWEST_RELEASE = 16;

  private static final int SUMMARY = 0xa1000000;
  private static final int ARC_COUNTERS = 0x01a10000;

  /** A function's counters; {@code values} is null if they are all 0. */
  private record Counters(Notes.Identity identity, long count, @Nullable Cursor values) {}

  /** Reads a .gcda file with its notes. */
  public static GcovUnit read(Path counts, Monitor monitor) {
    Path notes = GcovFiles.notesOf(counts);
    if (!Files.exists(notes)) {
      throw new BadInputException(
          Notice.error("gcov.noNotes").with("file", counts).with("notes", notes));
    }
    return read(InputFile.open(counts), InputFile.open(notes), monitor);
  }

  /** Throws for damage, and for two files that are not of one compile. */
  public static GcovUnit read(InputFile counts, InputFile notesFile, Monitor monitor) {
    var data = new GcovFile(counts.readAll(), "gcda");
    var notes = new Notes(notesFile);
    if (notes.file.stamp != data.stamp || notes.file.release != data.release) {
      throw new BadInputException(
          Notice.error("gcov.recompiled")
              .with("file", counts.name())
              .with("notes", notesFile.name()));
    }
    Map<Integer, Counters> counters = new HashMap<>();
    long runs = readCounters(data, counters);
    var lineCounter = new LineCounter(notesFile.name());
    List<GcovFunction> functions = new ArrayList<>();
    for (Notes.Function function = notes.next(); function != null; function = notes.next()) {
      monitor.checkCancelled();
      FlowGraph graph = function.graph();
      // A copy that the linker dropped for another unit's has no counters.
      Counters own = counters.remove(function.identity().id());
      if (own != null
          && (!own.identity.equals(function.identity()) || own.count != graph.counters())) {
        throw notes.file.in.error(
            "the notes of " + function.name() + " do not fit its counters in " + counts.name());
      }
      if (graph.blocks.isEmpty() || !graph.solve(own == null ? null : own.values)) {
        throw notes.file.in.error("the graph of " + function.name() + " cannot be solved");
      }
      if (!function.artificial() && graph.counters() > 0) {
        functions.add(
            new GcovFunction(
                function.name(),
                function.extent(),
                graph.blocks.get(FlowGraph.ENTRY).count(),
                lineCounter.count(graph)));
      }
    }
    if (!counters.isEmpty()) {
      throw notes.file.in.error(
          "it ends without some of the functions that " + counts.name() + " counts");
    }
    return new GcovUnit(data.release, runs, functions);
  }

  /** Returns the number of runs. */
  private static long readCounters(GcovFile data, Map<Integer, Counters> into) {
    Cursor in = data.in;
    long runs = 0;
    Notes.Identity function = null;
    // The file ends with a tag of 0, so one that is cut between two records shows too.
    for (int tag = in.s32(); tag != 0; tag = in.s32()) {
      // A negative length stands for that many bytes of zeros.
      long length = in.s32();
      Cursor record = in.slice(Math.max(0, length), "a record");
      if (tag == SUMMARY) {
        runs = record.u32();
      } else if (tag == GcovFile.FUNCTION) {
        function = length == 0 ? null : Notes.Identity.read(record);
      } else if (tag == ARC_COUNTERS && function != null) {
        into.put(
            function.id(),
            new Counters(function, Math.abs(length) / Long.BYTES, length < 0 ? null : record));
      }
    }
    return runs;
  }
}
