package dev.hotlens.binary.object;

import dev.hotlens.binary.object.Section.Storage;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Decompress;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An ELF file of either class and byte order. */
public final class ElfFile implements ObjectFile {
  private static final int MAGIC = 0x464c457f;
  private static final int ET_REL = 1;
  private static final int ET_EXEC = 2;
  private static final int ET_DYN = 3;
  private static final int PT_LOAD = 1;
  private static final int PT_NOTE = 4;
  private static final int PF_X = 1;
  private static final int SHT_SYMTAB = 2;
  private static final int SHT_NOTE = 7;
  private static final int SHT_NOBITS = 8;
  private static final int SHT_DYNSYM = 11;
  private static final int SHF_ALLOC_EXECINSTR = 6;
  private static final int SHF_COMPRESSED = 0x800;
  private static final int SHN_XINDEX = 0xffff;
  private static final int NT_GNU_BUILD_ID = 3;
  private static final int ELFCOMPRESS_ZLIB = 1;
  private static final int ELFCOMPRESS_ZSTD = 2;

  /** A build id is in the first few notes; probes for tracers can fill megabytes of others. */
  private static final int NOTE_BYTES = 4096;

  private static final int MAX_NOTE_AREAS = 64;

  private record Header(
      long name,
      int type,
      long flags,
      long address,
      long offset,
      long size,
      long link,
      long align) {}

  private record NoteArea(long offset, long size, long align) {}

  private final InputFile file;
  private final BinaryKind kind;
  private final ByteOrder order;
  private final int wordSize;
  private final int machine;
  private final List<Segment> segments = new ArrayList<>();
  private final List<Header> headers = new ArrayList<>();
  private final List<Section> sections = new ArrayList<>();
  private final List<NoteArea> notes = new ArrayList<>();
  private final @Nullable String buildId;
  private final Lazy<SymbolTable> symbols = new Lazy<>(() -> readSymbols(SHT_SYMTAB));
  private final Lazy<SymbolTable> exported = new Lazy<>(() -> readSymbols(SHT_DYNSYM));

  static boolean matches(Cursor head) {
    return head.size() >= 4 && head.at(0).order(ByteOrder.LITTLE_ENDIAN).s32() == MAGIC;
  }

  static BinaryKind kindOf(Cursor head) {
    return switch (head.at(16).order(orderOf(head)).u16()) {
      case ET_REL -> BinaryKind.OBJECT;
      case ET_EXEC, ET_DYN -> BinaryKind.PROGRAM;
      default -> BinaryKind.OTHER;
    };
  }

  private static ByteOrder orderOf(Cursor head) {
    return head.at(5).u8() == 2 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
  }

  ElfFile(InputFile file) {
    this.file = file;
    Cursor header = file.head(64);
    header.need(52, "the ELF header");
    int elfClass = header.seek(4).u8();
    if (elfClass != 1 && elfClass != 2) {
      throw header.error("the ELF class " + elfClass + " is neither 32-bit nor 64-bit");
    }
    wordSize = 4 * elfClass;
    order = orderOf(header);
    kind = kindOf(header);
    machine = header.order(order).seek(18).u16();
    header.skip(4 + wordSize);
    long segmentTable = header.unsigned(wordSize);
    long sectionTable = header.unsigned(wordSize);
    header.skip(6);
    int segmentEntry = header.u16();
    int segmentCount = header.u16();
    if (sectionTable != 0) {
      readSections(sectionTable, header.u16(), header.u16(), header.u16());
    }
    readSegments(segmentTable, segmentEntry, segmentCount);
    buildId = readBuildId();
  }

  private void readSections(long table, int entrySize, int shortCount, int shortNames) {
    // With 65,280 sections or more, the first header holds the numbers that do not fit.
    Header first = readHeader(read(table, entrySize, "the table of sections"));
    long count = shortCount != 0 ? shortCount : first.size() & 0xffffffffL;
    long namesIndex = shortNames != SHN_XINDEX ? shortNames : first.link();
    Cursor entries = read(table, count * entrySize, "the table of sections");
    while (entries.hasMore()) {
      headers.add(readHeader(entries.slice(entrySize, "a section header")));
    }
    if (namesIndex >= count) {
      throw entries.error("the section that holds the section names does not exist");
    }
    Header namesHeader = headers.get((int) namesIndex);
    var names =
        new StringBudget(read(namesHeader.offset(), namesHeader.size(), "the section names"));
    for (Header header : headers) {
      sections.add(toSection(header, namesIndex == 0 ? "" : names.stringAt(header.name())));
      if (header.type() == SHT_NOTE) {
        notes.add(new NoteArea(header.offset(), header.size(), header.align()));
      }
    }
  }

  private Header readHeader(Cursor in) {
    long name = in.u32();
    int type = in.s32();
    long flags = in.unsigned(wordSize);
    long address = in.unsigned(wordSize);
    long offset = in.unsigned(wordSize);
    long size = in.unsigned(wordSize);
    long link = in.u32();
    in.skip(4);
    return new Header(name, type, flags, address, offset, size, link, in.unsigned(wordSize));
  }

  private static Section toSection(Header header, String name) {
    Storage storage = Storage.PLAIN;
    if (header.type() == SHT_NOBITS || header.type() == 0) {
      storage = Storage.ABSENT;
    } else if ((header.flags() & SHF_COMPRESSED) != 0) {
      storage = Storage.COMPRESSED;
    } else if (name.startsWith(".zdebug_")) {
      storage = Storage.GNU_COMPRESSED;
    }
    boolean executable = (header.flags() & SHF_ALLOC_EXECINSTR) == SHF_ALLOC_EXECINSTR;
    return new Section(name, header.address(), header.offset(), header.size(), storage, executable);
  }

  private void readSegments(long table, int entrySize, int count) {
    if (table == 0) {
      return;
    }
    Cursor entries = read(table, (long) count * entrySize, "the table of segments");
    while (entries.hasMore()) {
      Cursor in = entries.slice(entrySize, "a segment header");
      int type = in.s32();
      int flags = wordSize == 8 ? in.s32() : 0;
      long offset = in.unsigned(wordSize);
      long address = in.unsigned(wordSize);
      in.skip(wordSize);
      long size = in.unsigned(wordSize);
      in.skip(wordSize);
      flags = wordSize == 8 ? flags : in.s32();
      if (type == PT_LOAD) {
        segments.add(new Segment(address, offset, size, (flags & PF_X) != 0));
      } else if (type == PT_NOTE && headers.isEmpty()) {
        notes.add(new NoteArea(offset, size, in.unsigned(wordSize)));
      }
    }
  }

  private @Nullable String readBuildId() {
    for (NoteArea area : notes.subList(0, Math.min(notes.size(), MAX_NOTE_AREAS))) {
      Cursor in = read(area.offset(), Math.min(area.size(), NOTE_BYTES), "a note");
      int alignment = area.align() == 8 ? 8 : 4;
      while (in.remaining() >= 12) {
        long nameSize = in.u32();
        long size = in.u32();
        int type = in.s32();
        String owner = in.string(Math.min(nameSize, in.remaining()));
        in.align(alignment);
        byte[] content = in.bytes(Math.min(size, in.remaining()));
        in.align(alignment);
        if (type == NT_GNU_BUILD_ID && owner.equals("GNU\0") && content.length > 0) {
          return HexFormat.of().formatHex(content);
        }
      }
    }
    return null;
  }

  private SymbolTable readSymbols(int type) {
    for (int i = 0; i < headers.size(); i++) {
      Header header = headers.get(i);
      if (header.type() == type && header.link() < sections.size()) {
        return ElfSymbols.read(this, sections.get(i), sections.get((int) header.link()));
      }
    }
    return new SymbolTable(read(0, 0, "no symbols"), List.of());
  }

  private Cursor read(long offset, long length, String what) {
    return file.read(offset, length, what).order(order);
  }

  @Override
  public SectionData data(Section section) {
    if (!section.hasBytes()) {
      return new SectionData(file, section.name(), order, 0, 0, null);
    }
    file.checkRange(section.fileOffset(), section.size(), "section " + section.name());
    var stored =
        new SectionData(file, section.name(), order, section.fileOffset(), section.size(), null);
    if (section.storage() == Storage.PLAIN) {
      return stored;
    }
    Cursor plain = decompress(section, stored.readAll());
    return new SectionData(file, section.name(), order, 0, plain.size(), plain.array());
  }

  private Cursor decompress(Section section, Cursor packed) {
    if (section.storage() == Storage.GNU_COMPRESSED) {
      packed.skip("ZLIB".length());
      return Decompress.zlib(packed, packed.order(ByteOrder.BIG_ENDIAN).u64(), section.name());
    }
    int method = packed.s32();
    long size = packed.seek(wordSize).unsigned(wordSize);
    packed.skip(wordSize);
    return switch (method) {
      case ELFCOMPRESS_ZLIB -> Decompress.zlib(packed, size, section.name());
      case ELFCOMPRESS_ZSTD -> Decompress.zstd(packed, size, section.name());
      default ->
          throw packed.error(
              "compression method " + method + " is not known",
              "Unpack it with objcopy --decompress-debug-sections");
    };
  }

  @Override
  public List<Section> sections(String elfName) {
    String packedName = elfName.startsWith(".debug_") ? ".z" + elfName.substring(1) : elfName;
    List<Section> found = new ArrayList<>();
    for (Section section : sections) {
      if (section.name().equals(elfName) || section.name().equals(packedName)) {
        found.add(section);
      }
    }
    return found;
  }

  @Override
  public Architecture architecture() {
    return switch (machine) {
      case 3 -> Architecture.X86;
      case 40 -> Architecture.ARM;
      case 62 -> Architecture.X86_64;
      case 183 -> Architecture.AARCH64;
      default -> Architecture.OTHER;
    };
  }

  @Override
  public InputFile file() {
    return file;
  }

  @Override
  public BinaryKind kind() {
    return kind;
  }

  @Override
  public ByteOrder byteOrder() {
    return order;
  }

  @Override
  public int pointerSize() {
    return wordSize;
  }

  @Override
  public @Nullable String buildId() {
    return buildId;
  }

  @Override
  public List<Segment> segments() {
    return segments;
  }

  @Override
  public List<Section> sections() {
    return sections;
  }

  @Override
  public SymbolTable symbols() {
    return symbols.get();
  }

  @Override
  public SymbolTable exportedSymbols() {
    return exported.get();
  }
}
