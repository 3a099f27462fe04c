package dev.hotlens.binary.object;

import dev.hotlens.binary.object.Section.Storage;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Windows executable or DLL, of 32 or 64 bits. Addresses count from its preferred base. */
public final class PeFile implements ObjectFile {
  private static final int PE_OFFSET_FIELD = 0x3c;
  private static final int PE_SIGNATURE = 0x4550;
  private static final int FILE_HEADER_BYTES = 24;
  private static final int PE32 = 0x10b;
  private static final int PE32_PLUS = 0x20b;
  private static final int SECTION_BYTES = 40;
  private static final int IMAGE_SCN_MEM_EXECUTE = 0x20000000;
  private static final int DEBUG_DIRECTORY = 6;
  private static final int DEBUG_ENTRY_BYTES = 28;
  private static final int IMAGE_DEBUG_TYPE_CODEVIEW = 2;
  private static final int RSDS = 0x53445352;
  private static final String COUNTERS = ".lprfc";

  /** LLVM's sections, by their ELF names. The linker has dropped the "$M" of each. */
  private static final Map<String, String> LLVM_SECTIONS =
      Map.of(
          "__llvm_covmap",
          ".lcovmap",
          "__llvm_covfun",
          ".lcovfun",
          "__llvm_covdata",
          ".lcovd",
          "__llvm_covnames",
          ".lcovn",
          "__llvm_prf_data",
          ".lprfd",
          "__llvm_prf_names",
          ".lprfn",
          "__llvm_prf_cnts",
          COUNTERS);

  private final InputFile file;
  private final int machine;
  private final int wordSize;
  private final long base;
  private final List<Section> sections = new ArrayList<>();
  private final List<Segment> segments = new ArrayList<>();
  private final @Nullable PdbLink pdbLink;
  private final Lazy<SymbolTable> symbols;

  /** A text may start with "MZ" too, but has no NUL. */
  static boolean matches(Cursor head) {
    String start = head.at(0).string(Math.min(head.size(), BinaryKind.HEAD_BYTES));
    return start.startsWith("MZ") && start.contains("\0");
  }

  PeFile(InputFile file) {
    this.file = file;
    long at = file.read(PE_OFFSET_FIELD, 4, "the DOS header").u32();
    Cursor header = file.read(at, FILE_HEADER_BYTES, "the PE header");
    if (header.at(0).s32() != PE_SIGNATURE) {
      throw header.error("a PE header should start here");
    }
    machine = header.seek(4).u16();
    int sectionCount = header.u16();
    var coffSymbols = new CoffSymbols(file, header.seek(12).u32(), header.u32());
    Cursor optional = file.read(at + FILE_HEADER_BYTES, header.u16(), "the optional header");
    wordSize =
        switch (optional.u16()) {
          case PE32 -> 4;
          case PE32_PLUS -> 8;
          default -> throw optional.seek(0).error("it is neither a 32-bit nor a 64-bit image");
        };
    base = optional.seek(32 - wordSize).unsigned(wordSize);
    Cursor table =
        file.read(
            at + FILE_HEADER_BYTES + optional.size(),
            (long) sectionCount * SECTION_BYTES,
            "the section table");
    while (table.hasMore()) {
      readSection(table.slice(SECTION_BYTES, "a section header"), coffSymbols);
    }
    pdbLink = readPdbLink(optional.seek(76 + 4L * wordSize));
    symbols = new Lazy<>(() -> coffSymbols.read(this));
  }

  private void readSection(Cursor in, CoffSymbols names) {
    String name = names.sectionName(in);
    long loadedSize = in.u32();
    long address = base + in.u32();
    long storedSize = in.u32();
    long offset = in.u32();
    boolean executable = (in.seek(36).s32() & IMAGE_SCN_MEM_EXECUTE) != 0;
    if (storedSize == 0 || offset == 0) {
      sections.add(new Section(name, address, 0, loadedSize, Storage.ABSENT, executable));
      return;
    }
    // The stored size is rounded up, and the padding is no part of the content.
    long size = loadedSize == 0 ? storedSize : Math.min(loadedSize, storedSize);
    sections.add(new Section(name, address, offset, size, Storage.PLAIN, executable));
    segments.add(new Segment(address, offset, size, executable));
  }

  /** Starts at the number of data directories. */
  private @Nullable PdbLink readPdbLink(Cursor directories) {
    if (directories.u32() <= DEBUG_DIRECTORY) {
      return null;
    }
    directories.skip(8 * DEBUG_DIRECTORY);
    Cursor entries = bytesAt(base + directories.u32(), directories.s32());
    while (entries.remaining() >= DEBUG_ENTRY_BYTES) {
      Cursor entry = entries.slice(DEBUG_ENTRY_BYTES, "an entry of the debug directory");
      if (entry.seek(12).s32() == IMAGE_DEBUG_TYPE_CODEVIEW) {
        long size = entry.u32();
        Cursor link = file.read(entry.seek(24).u32(), size, "the link to its PDB");
        return link.s32() == RSDS
            ? new PdbLink(
                HexFormat.of().formatHex(link.bytes(16)),
                link.u32(),
                link.hasMore() ? link.cString() : "")
            : null;
      }
    }
    return null;
  }

  public @Nullable PdbLink pdbLink() {
    return pdbLink;
  }

  /**
   * The address of a place as COFF and CodeView give it, with sections from 1; 0 if there is none.
   */
  public long addressOf(int section, long offset) {
    return section < 1 || section > sections.size()
        ? 0
        : sections.get(section - 1).address() + offset;
  }

  /**
   * A symbol's name as profiles have it: 32-bit x86 puts an underscore before C and Itanium names.
   */
  public String undecorated(String symbol) {
    return architecture() == Architecture.X86 && symbol.startsWith("_") && !symbol.contains("@")
        ? symbol.substring(1)
        : symbol;
  }

  @Override
  public List<Section> sections(String elfName) {
    String name = LLVM_SECTIONS.getOrDefault(elfName, elfName);
    return sections.stream()
        .filter(section -> section.name().equals(name))
        .map(section -> name.equals(COUNTERS) ? afterMarker(section) : section)
        .toList();
  }

  /** The profile runtime starts the section with a byte of its own, and dumps what follows that. */
  private static Section afterMarker(Section whole) {
    return new Section(
        whole.name(),
        whole.address() + 1,
        whole.fileOffset() + 1,
        Math.max(0, whole.size() - 1),
        whole.storage(),
        whole.executable());
  }

  @Override
  public SectionData data(Section section) {
    if (!section.hasBytes()) {
      return new SectionData(file, section.name(), byteOrder(), 0, 0, null);
    }
    file.checkRange(section.fileOffset(), section.size(), "section " + section.name());
    return new SectionData(
        file, section.name(), byteOrder(), section.fileOffset(), section.size(), null);
  }

  @Override
  public Architecture architecture() {
    return switch (machine) {
      case 0x14c -> Architecture.X86;
      case 0x1c4 -> Architecture.ARM;
      case 0x8664 -> Architecture.X86_64;
      case 0xaa64 -> Architecture.AARCH64;
      default -> Architecture.OTHER;
    };
  }

  @Override
  public InputFile file() {
    return file;
  }

  @Override
  public BinaryKind kind() {
    return BinaryKind.PROGRAM;
  }

  @Override
  public ByteOrder byteOrder() {
    return ByteOrder.LITTLE_ENDIAN;
  }

  @Override
  public int pointerSize() {
    return wordSize;
  }

  @Override
  public @Nullable String buildId() {
    return pdbLink == null ? null : pdbLink.guid();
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
    return symbols();
  }
}
