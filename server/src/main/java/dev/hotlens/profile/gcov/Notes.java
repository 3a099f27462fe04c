package dev.hotlens.profile.gcov;

import com.carrotsearch.hppc.IntArrayList;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Limits;
import dev.hotlens.profile.gcov.GcovFunction.Extent;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a .gcno file, a function at a time: its place, its graph and the lines of its blocks. */
final class Notes {
  private static final int BLOCKS = 0x01410000;
  private static final int ARCS = 0x01430000;
  private static final int LINES = 0x01450000;

  /** The flag of an arc that has no counter. */
  private static final int ON_TREE = 1;

  /** What ties a function's counters to its notes. */
  record Identity(int id, int lineChecksum, int graphChecksum) {
    static Identity read(Cursor in) {
      return new Identity(in.s32(), in.s32(), in.s32());
    }
  }

  /** The compiler made up an {@code artificial} one, such as an implicit constructor. */
  record Function(
      Identity identity, String name, boolean artificial, Extent extent, FlowGraph graph) {}

  final GcovFile file;
  private final String folder;
  private final Map<String, String> paths = new HashMap<>();
  private int tag;

  Notes(InputFile input) {
    file = new GcovFile(input.readAll(), "gcno");
    folder = GcovFile.string(file.in);
    file.in.skip(Integer.BYTES); // whether it marks blocks that never ran
    tag = file.nextTag();
  }

  /** Null after the last. */
  @Nullable Function next() {
    Function function = null;
    for (; tag != 0 && (tag != GcovFile.FUNCTION || function == null); tag = file.nextTag()) {
      Cursor record = file.in.slice(file.in.u32(), "a record");
      if (tag == GcovFile.FUNCTION) {
        function = readFunction(record);
      } else if (function != null) {
        readPart(record, function.graph);
      }
    }
    return function;
  }

  private Function readFunction(Cursor in) {
    Identity identity = Identity.read(in);
    String name = GcovFile.string(in);
    boolean artificial = in.s32() != 0;
    var extent = new Extent(path(GcovFile.string(in)), line(in), in.s32(), line(in), in.s32());
    return new Function(identity, name, artificial, extent, new FlowGraph());
  }

  private void readPart(Cursor in, FlowGraph graph) {
    switch (tag) {
      case BLOCKS -> {
        if (!graph.blocks.isEmpty()) {
          throw in.error("a function has two lists of blocks");
        }
        // Each block but the exit has a record of arcs.
        graph.addBlocks(1 + file.in.count(in.u32() - 1, 3 * Integer.BYTES, "blocks"));
      }
      case ARCS -> {
        FlowGraph.Block from = graph.readBlock(in);
        while (in.hasMore()) {
          graph.addArc(from, graph.readBlock(in), (in.s32() & ON_TREE) == 0);
        }
      }
      case LINES -> readLines(in, graph.readBlock(in));
      default -> {} // conditions and paths
    }
  }

  /** A 0 and a file's name come before the lines of that file. An empty name ends the list. */
  private void readLines(Cursor in, FlowGraph.Block block) {
    if (line(in) != 0) {
      throw in.error("a line has no file");
    }
    for (String name = GcovFile.string(in); !name.isEmpty(); name = GcovFile.string(in)) {
      var lines = new IntArrayList();
      for (int line = line(in); line != 0; line = line(in)) {
        lines.add(line);
      }
      int[] ascending = lines.toArray();
      Arrays.sort(ascending);
      block.runs.add(new FlowGraph.Run(path(name), ascending));
    }
  }

  private static int line(Cursor in) {
    long line = in.u32();
    if (line > Limits.MAX_SOURCE_LINE) {
      throw in.error("line " + line + " is past the limit of " + Limits.MAX_SOURCE_LINE);
    }
    return (int) line;
  }

  private String path(String name) {
    boolean absolute = name.startsWith("/") || name.startsWith(":", 1);
    return paths.computeIfAbsent(
        name, key -> plain(absolute || folder.isEmpty() ? name : folder + "/" + name));
  }

  /** With forward slashes and without "." and inner "..", so that one file has one path. */
  private static String plain(String path) {
    Deque<String> parts = new ArrayDeque<>();
    for (String part : path.split("[/\\\\]", -1)) {
      if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
        parts.removeLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return (path.startsWith("/") ? "/" : "") + String.join("/", parts);
  }
}
