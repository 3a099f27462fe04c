package dev.hotlens.binary.object;

import dev.hotlens.binary.object.Section.Storage;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Mach-O image: a whole file, a slice of a universal binary or a member of an archive. */
public final class MachOFile implements ObjectFile {
  private static final int MAGIC_32 = 0xfeedface;
  private static final int MAGIC_64 = 0xfeedfacf;
  private static final int MH_OBJECT = 1;
  private static final int MH_EXECUTE = 2;
  private static final int MH_DYLIB = 6;
  private static final int MH_BUNDLE = 8;
  private static final int MH_DSYM = 10;
  private static final int MH_KEXT_BUNDLE = 11;
  private static final int LC_SEGMENT = 1;
  private static final int LC_SYMTAB = 2;
  private static final int LC_SEGMENT_64 = 0x19;
  private static final int LC_UUID = 0x1b;
  private static final int VM_PROT_EXECUTE = 4;
  private static final int S_ATTR_INSTRUCTIONS = 0x80000400;
  private static final int NAME_BYTES = 16;

  private final InputFile file;
  private final SectionData image;
  private final long base;
  private final BinaryKind kind;
  private final ByteOrder order;
  private final int wordSize;
  private final int cpuType;
  private final List<Segment> segments = new ArrayList<>();
  private final List<Section> sections = new ArrayList<>();
  private @Nullable String uuid;
  private @Nullable Cursor symbolCommand;
  private final Lazy<MachOSymbols> symbols = new Lazy<>(this::readSymbols);

  static boolean matches(Cursor head) {
    return head.size() >= 4 && isMagic(head.at(0).order(orderOf(head)).s32());
  }

  private static boolean isMagic(int magic) {
    return magic == MAGIC_32 || magic == MAGIC_64;
  }

  private static ByteOrder orderOf(Cursor head) {
    return head.at(0).peek() == 0xfe ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
  }

  static BinaryKind kindOf(Cursor head) {
    return switch (head.at(12).order(orderOf(head)).s32()) {
      case MH_OBJECT -> BinaryKind.OBJECT;
      case MH_EXECUTE, MH_DYLIB, MH_BUNDLE, MH_KEXT_BUNDLE -> BinaryKind.PROGRAM;
      case MH_DSYM -> BinaryKind.DEBUG_COMPANION;
      default -> BinaryKind.OTHER;
    };
  }

  MachOFile(InputFile file, long base, long size) {
    this.file = file;
    this.base = base;
    file.checkRange(base, size, "a Mach-O image");
    Cursor header = file.read(base, 28, "the Mach-O header");
    if (!matches(header)) {
      throw header.error("a Mach-O image should start here");
    }
    order = orderOf(header);
    kind = kindOf(header);
    image = new SectionData(file, "the Mach-O image", order, base, size, null);
    wordSize = header.order(order).s32() == MAGIC_64 ? 8 : 4;
    cpuType = header.s32();
    long count = header.seek(16).u32();
    Cursor commands = image.read(24 + wordSize, header.u32());
    for (long i = 0; i < count; i++) {
      int type = commands.s32();
      readCommand(type, commands.slice(commands.u32() - 8, "a load command"));
    }
  }

  private void readCommand(int type, Cursor in) {
    switch (type) {
      case LC_SEGMENT, LC_SEGMENT_64 -> readSegment(in);
      case LC_SYMTAB -> symbolCommand = in;
      case LC_UUID -> uuid = HexFormat.of().formatHex(in.bytes(16));
      default -> {}
    }
  }

  private void readSegment(Cursor in) {
    in.skip(NAME_BYTES);
    long address = in.unsigned(wordSize);
    in.skip(wordSize);
    long offset = in.unsigned(wordSize);
    long size = in.unsigned(wordSize);
    in.skip(4);
    boolean executable = (in.s32() & VM_PROT_EXECUTE) != 0;
    long count = in.u32();
    in.skip(4);
    if (size != 0) {
      segments.add(new Segment(address, base + offset, size, executable));
    }
    for (long i = 0; i < count; i++) {
      sections.add(readSection(in));
    }
  }

  private Section readSection(Cursor in) {
    String padded = in.string(NAME_BYTES) + '\0';
    in.skip(NAME_BYTES);
    long address = in.unsigned(wordSize);
    long size = in.unsigned(wordSize);
    long offset = in.u32();
    in.skip(12);
    int flags = in.s32();
    in.skip(4 + wordSize);
    // Zero-filled sections, and those that a .dSYM only describes, have no offset.
    return new Section(
        padded.substring(0, padded.indexOf('\0')),
        address,
        base + offset,
        size,
        offset == 0 ? Storage.ABSENT : Storage.PLAIN,
        (flags & S_ATTR_INSTRUCTIONS) != 0);
  }

  private MachOSymbols readSymbols() {
    if (symbolCommand == null) {
      return new MachOSymbols(this, image.read(0, 0), image.read(0, 0));
    }
    Cursor in = symbolCommand.at(0);
    Cursor entries = image.read(in.u32(), in.u32() * (8 + wordSize));
    return new MachOSymbols(this, entries, image.read(in.u32(), in.u32()));
  }

  /** The object files that hold the DWARF of a linked image that has no .dSYM. */
  public List<DebugMapObject> debugMap() {
    return symbols.get().debugMap();
  }

  /** Whether the two could be linked together. */
  public boolean hasCpuOf(MachOFile other) {
    return cpuType == other.cpuType;
  }

  @Override
  public List<Section> sections(String elfName) {
    String name = elfName.startsWith(".") ? "__" + elfName.substring(1) : elfName;
    String stored = name.substring(0, Math.min(name.length(), NAME_BYTES));
    return sections.stream().filter(section -> section.name().equals(stored)).toList();
  }

  @Override
  public SectionData data(Section section) {
    if (!section.hasBytes()) {
      return new SectionData(file, section.name(), order, 0, 0, null);
    }
    file.checkRange(section.fileOffset(), section.size(), "section " + section.name());
    return new SectionData(file, section.name(), order, section.fileOffset(), section.size(), null);
  }

  @Override
  public Architecture architecture() {
    return switch (cpuType) {
      case 7 -> Architecture.X86;
      case 12 -> Architecture.ARM;
      case 0x1000007 -> Architecture.X86_64;
      case 0x100000c -> Architecture.AARCH64;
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
    return uuid;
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
    return symbols.get().table();
  }

  @Override
  public SymbolTable exportedSymbols() {
    return symbols();
  }
}
