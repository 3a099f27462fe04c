package dev.hotlens.binary.object;

import dev.hotlens.binary.object.SymbolTable.Kind;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import java.util.regex.Pattern;

/** The symbol table that MinGW's linkers leave in a PE image, and the long names that follow it. */
final class CoffSymbols {
  private static final int ENTRY_BYTES = 18;
  private static final int SHORT_NAME_BYTES = 8;
  private static final int FUNCTION_TYPE = 0x20;
  private static final int CLASS_EXTERNAL = 2;
  private static final int CLASS_STATIC = 3;
  private static final Pattern LONG_SECTION_NAME = Pattern.compile("/\\d+");

  private final InputFile file;
  private final long offset;
  private final long size;
  private final Lazy<StringBudget> longNames = new Lazy<>(this::readLongNames);

  CoffSymbols(InputFile file, long offset, long count) {
    this.file = file;
    this.offset = offset;
    this.size = offset == 0 ? 0 : count * ENTRY_BYTES;
  }

  private StringBudget readLongNames() {
    String what = "the table of long names";
    return new StringBudget(
        file.read(offset + size, file.read(offset + size, 4, what).u32(), what));
  }

  /** A name of more than eight bytes, such as .debug_info, is "/" and its offset in the table. */
  String sectionName(Cursor header) {
    String name = shortName(header);
    return offset != 0 && LONG_SECTION_NAME.matcher(name).matches()
        ? longNames.get().stringAt(Long.parseLong(name.substring(1)))
        : name;
  }

  private static String shortName(Cursor in) {
    String padded = in.string(SHORT_NAME_BYTES) + '\0';
    return padded.substring(0, padded.indexOf('\0'));
  }

  SymbolTable read(PeFile image) {
    var table = new SymbolTable.Builder(image);
    Cursor entries = file.read(offset, size, "the symbol table");
    while (entries.hasMore()) {
      Cursor entry = entries.slice(ENTRY_BYTES, "a symbol");
      long value = entry.seek(SHORT_NAME_BYTES).u32();
      int section = entry.u16();
      boolean function = entry.u16() == FUNCTION_TYPE;
      int storage = entry.u8();
      entries.skip((long) entry.u8() * ENTRY_BYTES);
      long address = image.addressOf(section, value);
      // The other static symbols name the sections of object files.
      if (address != 0 && (storage == CLASS_EXTERNAL || (storage == CLASS_STATIC && function))) {
        String name =
            entry.seek(0).s32() == 0
                ? longNames.get().stringAt(entry.u32())
                : shortName(entry.seek(0));
        Kind kind =
            function
                ? (storage == CLASS_EXTERNAL ? Kind.GLOBAL_FUNCTION : Kind.LOCAL_FUNCTION)
                : image.sections().get(section - 1).executable() ? Kind.LABEL : Kind.DATA;
        table.add(image.undecorated(name), address, kind);
      }
    }
    return table.build();
  }
}
