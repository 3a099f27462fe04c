package dev.hotlens.binary.object;

import dev.hotlens.binary.object.SymbolTable.Kind;
import dev.hotlens.io.Cursor;
import java.util.List;

/** Reads .symtab and .dynsym. */
final class ElfSymbols {
  private static final int STT_NOTYPE = 0;
  private static final int STT_FUNC = 2;
  private static final int STT_SECTION = 3;
  private static final int STT_FILE = 4;
  private static final int STT_GNU_IFUNC = 10;
  private static final int STB_LOCAL = 0;
  private static final int SHN_UNDEF = 0;
  private static final int NARROW_ENTRY_BYTES = 16;
  private static final int WIDE_ENTRY_BYTES = 24;

  private ElfSymbols() {}

  static SymbolTable read(ElfFile elf, Section entries, Section names) {
    var table = new SymbolTable(elf.read(names), elf.sections());
    Cursor in = elf.read(entries);
    boolean wide = elf.pointerSize() == 8;
    // The low bit of a function's address says that it is Thumb code.
    long functionMask = elf.architecture() == Architecture.ARM ? ~1L : ~0L;
    table.reserve(in.size() / (wide ? WIDE_ENTRY_BYTES : NARROW_ENTRY_BYTES));
    while (in.hasMore()) {
      readSymbol(in, wide, functionMask, elf.sections(), table);
    }
    return table;
  }

  private static void readSymbol(
      Cursor in, boolean wide, long functionMask, List<Section> sections, SymbolTable table) {
    long name = in.u32();
    long address = wide ? 0 : in.u32();
    long size = wide ? 0 : in.u32();
    int info = in.u8();
    in.skip(1);
    int section = in.u16();
    if (wide) {
      address = in.u64();
      size = in.u64();
    }
    int type = info & 0xf;
    if (section != SHN_UNDEF && type != STT_SECTION && type != STT_FILE) {
      Kind kind = kindOf(info, section, sections);
      table.add(name, kind == Kind.DATA ? address : address & functionMask, size, kind);
    }
  }

  private static Kind kindOf(int info, int section, List<Section> sections) {
    int type = info & 0xf;
    if (type == STT_FUNC || type == STT_GNU_IFUNC) {
      return info >> 4 == STB_LOCAL ? Kind.LOCAL_FUNCTION : Kind.GLOBAL_FUNCTION;
    }
    boolean inCode = section < sections.size() && sections.get(section).executable();
    return type == STT_NOTYPE && inCode ? Kind.LABEL : Kind.DATA;
  }
}
