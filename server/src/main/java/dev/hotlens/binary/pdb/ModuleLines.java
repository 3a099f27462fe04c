package dev.hotlens.binary.pdb;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.io.Cursor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The files of one module, the lines of its functions, and where its inlined ones are declared. */
final class ModuleLines {
  private static final int DEBUG_S_LINES = 0xf2;
  private static final int DEBUG_S_FILECHKSMS = 0xf4;
  private static final int DEBUG_S_INLINEELINES = 0xf6;
  private static final int HAS_COLUMNS = 1;
  private static final int HAS_EXTRA_FILES = 1;
  private static final int LINE_MASK = 0xffffff;

  /** Not lines, but orders to a debugger: never stop here, and always step into this. */
  private static final Set<Integer> MARKERS = Set.of(0xfeefee, 0xf00f00);

  /** By the offset of their checksums, which is how the other parts refer to them. */
  private final Map<Long, SourceFile> files = new LinkedHashMap<>();

  private final Map<Long, Queue<List<Row>>> rowsByStart = new HashMap<>();
  private final Map<Long, Row> declarations = new HashMap<>();
  private final PdbFile pdb;

  ModuleLines(PdbFile pdb, PdbFile.ModuleEntry module, Cursor stream) {
    this.pdb = pdb;
    Cursor all =
        stream
            .at(module.symbolBytes() + module.oldLineBytes())
            .slice(module.lineBytes(), "the lines");
    forEach(all, DEBUG_S_FILECHKSMS, this::readFiles);
    forEach(all, DEBUG_S_LINES, this::readRows);
    forEach(all, DEBUG_S_INLINEELINES, this::readDeclarations);
  }

  private static void forEach(Cursor subsections, int wanted, Consumer<Cursor> reader) {
    for (Cursor in = subsections.at(0); in.hasMore(); in.align(4)) {
      int kind = in.s32();
      Cursor content = in.slice(in.u32(), "a part of the lines");
      if (kind == wanted) {
        reader.accept(content);
      }
    }
  }

  private void readFiles(Cursor in) {
    for (; in.hasMore(); in.align(4)) {
      long key = in.position();
      String path = pdb.pathAt(in.u32());
      int size = in.u8();
      in.skip(1); // MD5, SHA-1 or SHA-256, which the size tells too.
      files.put(
          key, new SourceFile(path, size == 0 ? null : HexFormat.of().formatHex(in.bytes(size))));
    }
  }

  /** One function's rows, in a block for each run of one file. */
  private void readRows(Cursor in) {
    long start = pdb.readAddress(in);
    boolean hasColumns = (in.u16() & HAS_COLUMNS) != 0;
    long end = start + in.u32();
    List<Row> rows = new ArrayList<>();
    while (in.hasMore()) {
      SourceFile file = file(in.u32(), in);
      long count = in.u32();
      Cursor block = in.slice(in.u32() - 12, "a block of lines");
      Cursor lines = block.slice(8 * count, "the lines of a block");
      while (lines.hasMore()) {
        long address = start + lines.u32();
        int line = lines.s32() & LINE_MASK;
        int column = hasColumns ? block.s32() & 0xffff : 0;
        rows.add(new Row(address, end, file, MARKERS.contains(line) ? 0 : line, column));
      }
    }
    rows.sort(Comparator.comparingLong(Row::start));
    rowsByStart.computeIfAbsent(start, key -> new ArrayDeque<>(1)).add(adjoined(rows));
  }

  /**
   * Ends each row where the next starts. Of rows at one address, llvm-symbolizer takes the first at
   * that very byte, and the last from there on.
   */
  private static List<Row> adjoined(List<Row> sorted) {
    List<Row> rows = new ArrayList<>(sorted.size());
    long from = 0;
    for (int i = 0; i < sorted.size(); i++) {
      Row row = sorted.get(i);
      long end =
          i + 1 < sorted.size() ? Math.max(sorted.get(i + 1).start(), row.start() + 1) : row.end();
      rows.add(new Row(Math.max(from, row.start()), end, row.file(), row.line(), row.column()));
      from = end;
    }
    return rows;
  }

  private void readDeclarations(Cursor in) {
    boolean hasExtraFiles = in.u32() == HAS_EXTRA_FILES;
    while (in.hasMore()) {
      declarations.put(in.u32(), new Row(0, 0, file(in.u32(), in), in.s32() & LINE_MASK, 0));
      in.skip(hasExtraFiles ? 4 * in.u32() : 0);
    }
  }

  /** Throws an error at {@code where} if the module has no such file. */
  SourceFile file(long key, Cursor where) {
    SourceFile file = files.get(key);
    if (file == null) {
      throw where.error("its module has no file at 0x%x".formatted(key));
    }
    return file;
  }

  Collection<SourceFile> files() {
    return files.values();
  }

  /** Functions that the linker folded start at one address, and take its tables in their order. */
  List<Row> takeRows(long start) {
    Queue<List<Row>> tables = rowsByStart.get(start);
    return tables == null || tables.isEmpty() ? List.of() : tables.remove();
  }

  /**
   * Where an inlined function is declared, as a row with no addresses; null if that is not
   * recorded.
   */
  @Nullable Row declarationOf(long inlinee) {
    return declarations.get(inlinee);
  }
}
