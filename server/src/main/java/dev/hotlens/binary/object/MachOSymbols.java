package dev.hotlens.binary.object;

import dev.hotlens.binary.object.SymbolTable.Kind;
import dev.hotlens.io.Cursor;
import java.util.ArrayList;
import java.util.List;

/** Reads a Mach-O symbol table, which also holds the debug map. */
final class MachOSymbols {
  private static final int N_STAB = 0xe0;
  private static final int N_TYPE = 0x0e;
  private static final int N_SECT = 0x0e;
  private static final int N_EXT = 0x01;
  private static final int N_FUN = 0x24;
  private static final int N_STSYM = 0x26;
  private static final int N_OSO = 0x66;

  private final Cursor names;
  private final StringBudget mapNames;
  private final SymbolTable table;
  private final List<DebugMapObject> debugMap = new ArrayList<>();

  MachOSymbols(MachOFile image, Cursor entries, Cursor names) {
    this.names = names.at(0);
    this.mapNames = new StringBudget(names);
    this.table = new SymbolTable(names, image.sections());
    while (entries.hasMore()) {
      long name = entries.u32();
      int type = entries.u8();
      int section = entries.u8();
      entries.skip(2);
      long value = entries.unsigned(image.pointerSize());
      if ((type & N_STAB) != 0) {
        addToDebugMap(type, name, value);
      } else if ((type & N_TYPE) == N_SECT && section >= 1 && section <= image.sections().size()) {
        boolean code = image.sections().get(section - 1).executable();
        table.add(withoutUnderscore(name), value, 0, code ? functionKind(type, name) : Kind.DATA);
      }
    }
  }

  SymbolTable table() {
    return table;
  }

  List<DebugMapObject> debugMap() {
    return debugMap;
  }

  private Kind functionKind(int type, long name) {
    if (withoutUnderscore(name) == name) {
      return Kind.LABEL;
    }
    return (type & N_EXT) != 0 ? Kind.GLOBAL_FUNCTION : Kind.LOCAL_FUNCTION;
  }

  private long withoutUnderscore(long name) {
    return names.seek(name).peek() == '_' ? name + 1 : name;
  }

  private void addToDebugMap(int type, long name, long value) {
    if (type == N_OSO) {
      debugMap.add(new DebugMapObject(mapNames.stringAt(name), value, new ArrayList<>()));
    } else if ((type == N_FUN || type == N_STSYM) && !debugMap.isEmpty()) {
      List<Symbol> symbols = debugMap.get(debugMap.size() - 1).symbols();
      String text = name == 0 ? "" : mapNames.stringAt(withoutUnderscore(name));
      if (!text.isEmpty()) {
        symbols.add(new Symbol(text, value, 0));
      } else if (type == N_FUN && !symbols.isEmpty()) {
        // A function has a second, nameless entry for its size.
        Symbol function = symbols.remove(symbols.size() - 1);
        symbols.add(new Symbol(function.name(), function.address(), value));
      }
    }
  }
}
