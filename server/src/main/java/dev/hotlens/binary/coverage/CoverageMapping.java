package dev.hotlens.binary.coverage;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.Binary;
import dev.hotlens.binary.object.Section;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What {@code -fcoverage-mapping} or {@code -Cinstrument-coverage} recorded of a program.
 *
 * @param version of the format, counted as LLVM names it: 6 up to LLVM 17, then 7
 * @param functions one for each name, in the order of the binary
 */
public record CoverageMapping(int version, List<MappedFunction> functions) {
  private static final String UNITS = "__llvm_covmap";
  private static final String FUNCTIONS = "__llvm_covfun";
  private static final int OLDEST_VERSION = 4;
  private static final int NEWEST_VERSION = 7;
  private static final int ALIGNMENT = 8;

  /** Reads nothing but the binary's headers. */
  public static boolean isIn(Binary binary) {
    return binary.object().has(UNITS);
  }

  public static CoverageMapping read(Binary binary, Monitor monitor) {
    return read(sections(binary, UNITS), sections(binary, FUNCTIONS), monitor);
  }

  /** From the content of the sections; only an unlinked file has several of one name. */
  public static CoverageMapping read(List<Cursor> units, List<Cursor> functions, Monitor monitor) {
    var reader = new Reader(monitor);
    units.forEach(reader::readUnits);
    functions.forEach(reader::readFunctions);
    return new CoverageMapping(reader.version, reader.functions);
  }

  private static List<Cursor> sections(Binary binary, String name) {
    List<Cursor> contents = new ArrayList<>();
    for (Section section : binary.object().sections(name)) {
      contents.add(binary.object().read(section));
    }
    return contents;
  }

  private static final class Reader {
    private final Monitor monitor;
    private final Map<String, String> paths = new HashMap<>();
    private final LongObjectHashMap<FileTable> tables = new LongObjectHashMap<>();
    private final LongIntHashMap indexByName = new LongIntHashMap();
    private final List<MappedFunction> functions = new ArrayList<>();
    private int version;

    Reader(Monitor monitor) {
      this.monitor = monitor;
    }

    void readUnits(Cursor section) {
      while (section.hasMore()) {
        monitor.checkCancelled();
        section.skip(4);
        long size = section.u32();
        section.skip(4);
        int unitVersion = readVersion(section);
        version = Math.max(version, unitVersion);
        Cursor blob = section.slice(size, "a unit's file names");
        long key = Md5.guid(blob.array(), blob.arrayIndex(), blob.size());
        tables.put(key, new FileTable(blob, unitVersion, paths));
        section.align(ALIGNMENT);
      }
    }

    private static int readVersion(Cursor section) {
      long found = section.u32() + 1;
      if (found < OLDEST_VERSION || found > NEWEST_VERSION) {
        throw section.error(
            "its coverage mapping has version %d, and Hotlens reads %d to %d"
                .formatted(found, OLDEST_VERSION, NEWEST_VERSION),
            "Build it with clang 14 to 23 or a rustc based on one of them, or update Hotlens");
      }
      return (int) found;
    }

    void readFunctions(Cursor section) {
      while (section.hasMore()) {
        monitor.checkCancelled();
        long nameHash = section.u64();
        long size = section.u32();
        long hash = section.u64();
        FileTable table = tables.get(section.u64());
        if (table == null) {
          throw section.error("a function's record belongs to no unit of " + UNITS);
        }
        add(new MappedFunction(nameHash, hash, table, section.slice(size, "a function's regions")));
        section.align(ALIGNMENT);
      }
    }

    /** Of the records with one name the first counts, but a real one replaces a placeholder. */
    private void add(MappedFunction function) {
      int index = indexByName.getOrDefault(function.nameHash(), -1);
      if (index < 0) {
        indexByName.put(function.nameHash(), functions.size());
        functions.add(function);
      } else if (functions.get(index).isPlaceholder() && !function.isPlaceholder()) {
        functions.set(index, function);
      }
    }
  }
}
