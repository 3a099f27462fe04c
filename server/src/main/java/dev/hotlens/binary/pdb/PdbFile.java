package dev.hotlens.binary.pdb;

import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.DecodeErrors;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.object.PdbLink;
import dev.hotlens.binary.object.PeFile;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A PDB beside the image that it may describe. Opening reads only what identifies the build. */
public final class PdbFile {
  private static final int INFO_STREAM = 1;
  private static final int DBI_STREAM = 3;
  private static final int DBI_HEADER_BYTES = 64;
  private static final int OMAP_SLOT = 3;
  private static final int NAMES_SIGNATURE = 0xeffeeffe;
  private static final int S_PUB32 = 0x110e;
  private static final int CODE_OR_FUNCTION = 3;

  /** The place of one object file's symbols and lines. */
  record ModuleEntry(
      String name, int stream, long symbolBytes, long oldLineBytes, long lineBytes) {}

  /** A symbol that object files share, under its mangled name. */
  record Public(String name, long address, boolean function) {}

  final Streams streams;
  final PeFile image;
  final Lazy<List<ModuleEntry>> modules = new Lazy<>(this::readModules);
  final Lazy<List<Public>> publics = new Lazy<>(this::readPublics);
  private final Lazy<Cursor> names = new Lazy<>(this::readNames);
  private final Map<Long, String> paths = new ConcurrentHashMap<>();
  private final Lazy<SymbolTable> symbols = new Lazy<>(this::readSymbols);
  private final Cursor info;
  private final Cursor dbiHeader;

  public PdbFile(InputFile file, PeFile image) {
    this.image = image;
    streams = new Streams(file);
    info = streams.read(INFO_STREAM, "the info stream");
    dbiHeader = streams.readStart(DBI_STREAM, DBI_HEADER_BYTES, "the DBI stream");
  }

  /** The age is the DBI stream's: tools that add source indexes raise that of the info stream. */
  public boolean isOf(PdbLink link) {
    long age = dbiHeader.at(8).u32();
    return HexFormat.of().formatHex(info.at(12).bytes(16)).equals(link.guid())
        && (age != 0 ? age : info.at(8).u32()) == link.age();
  }

  /** The public symbols and the static functions. */
  public SymbolTable symbols() {
    return symbols.get();
  }

  public DebugInfo readDebugInfo() {
    return new PdbInfo(this);
  }

  private SymbolTable readSymbols() {
    var table = new SymbolTable.Builder(image);
    for (Public symbol : publics.get()) {
      if (symbol.function) {
        table.addFunction(symbol.name, symbol.address, true);
      } else {
        table.addData(symbol.name, symbol.address);
      }
    }
    // The debug info reports a module that cannot be read.
    var ignored = new DecodeErrors();
    for (ModuleEntry module : modules.get()) {
      ignored.attempt(
          () ->
              new ModuleSymbols(this, module, read(module))
                  .procedures.stream()
                      .filter(each -> !each.external())
                      .forEach(
                          each -> table.addFunction(each.name(), each.range().start(), false)));
    }
    return table.build();
  }

  Cursor read(ModuleEntry module) {
    return streams.read(module.stream, "the stream of " + module.name);
  }

  /** The path at an offset of the string table, as {@link SourceFile} spells paths. */
  String pathAt(long offset) {
    return paths.computeIfAbsent(
        offset, key -> streams.counted(SourceFile.join("", names.get().at(key).cString())));
  }

  private List<ModuleEntry> readModules() {
    Cursor dbi = streams.read(DBI_STREAM, "the DBI stream");
    requireOriginalLayout(dbi);
    Cursor in = dbi.at(DBI_HEADER_BYTES).slice(dbi.at(24).u32(), "the list of modules");
    List<ModuleEntry> found = new ArrayList<>();
    var taken = new BitSet();
    while (in.hasMore()) {
      Cursor fixed = in.slice(64, "a module's entry").seek(34);
      var module =
          new ModuleEntry(in.cString(), fixed.u16(), fixed.u32(), fixed.u32(), fixed.u32());
      in.skipCString();
      in.align(4);
      if (module.stream != Streams.NONE) {
        if (taken.get(module.stream)) {
          throw fixed.error("two modules have stream " + module.stream);
        }
        taken.set(module.stream);
        found.add(module);
      }
    }
    return found;
  }

  /**
   * A tool that moves code after the link adds an address map, without which every line is wrong.
   */
  private static void requireOriginalLayout(Cursor dbi) {
    long start = DBI_HEADER_BYTES;
    for (int sizeField : new int[] {24, 28, 32, 36, 40, 52}) {
      start += dbi.at(sizeField).u32();
    }
    Cursor extras = dbi.at(start).slice(dbi.at(48).u32(), "the list of optional streams");
    if (extras.size() > 2 * OMAP_SLOT && extras.seek(2 * OMAP_SLOT).u16() != Streams.NONE) {
      throw extras.error(
          "its code was rearranged after the link (OMAP), which Hotlens does not follow",
          "Use the binary and the PDB as the linker wrote them");
    }
  }

  private List<Public> readPublics() {
    int stream = dbiHeader.at(20).u16();
    if (stream == Streams.NONE) {
      return List.of();
    }
    List<Public> found = new ArrayList<>();
    for (Cursor in = streams.read(stream, "the global symbols"); in.hasMore(); ) {
      CodeViewRecord symbol = CodeViewRecord.next(in);
      if (symbol.kind() == S_PUB32) {
        Cursor fields = symbol.fields();
        boolean function = (fields.u32() & CODE_OR_FUNCTION) != 0;
        long address = readAddress(fields);
        if (address != 0) {
          found.add(new Public(image.undecorated(fields.cString()), address, function));
        }
      }
    }
    return found;
  }

  /** Reads an offset and a section; 0 for what the linker dropped. */
  long readAddress(Cursor in) {
    long offset = in.u32();
    return image.addressOf(in.u16(), offset);
  }

  /** The info stream ends in a hash table from names to streams, one of which has all paths. */
  private Cursor readNames() {
    Cursor in = info.at(28);
    Cursor keys = in.slice(in.u32(), "the names of streams");
    long count = in.u32();
    in.skip(4);
    in.skip(4 * in.u32()); // Which slots are in use,
    in.skip(4 * in.u32()); // and which were.
    for (long i = 0; i < count; i++) {
      Cursor key = keys.at(in.u32());
      long stream = in.u32();
      String wanted = "/names\0";
      if (key.string(Math.min(wanted.length(), key.remaining())).equals(wanted)) {
        Cursor table = streams.read(stream, "the string table");
        if (table.s32() != NAMES_SIGNATURE) {
          throw table.seek(0).error("a string table should start here");
        }
        return table.slice(table.seek(8).u32(), "the strings");
      }
    }
    throw in.error("no stream has the names of the source files");
  }
}
