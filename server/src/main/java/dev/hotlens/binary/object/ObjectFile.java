package dev.hotlens.binary.object;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One ELF file, Mach-O image or PE image. Opening reads only its headers. Safe for any thread. */
public sealed interface ObjectFile permits ElfFile, MachOFile, PeFile {
  /** One for each architecture of a universal binary, else just one. */
  static List<ObjectFile> readAll(InputFile file) {
    Cursor head = file.head(BinaryKind.HEAD_BYTES);
    if (ElfFile.matches(head)) {
      return List.of(new ElfFile(file));
    }
    if (MachOFile.matches(head)) {
      return List.of(new MachOFile(file, 0, file.size()));
    }
    if (UniversalFile.matches(head)) {
      return UniversalFile.slices(file);
    }
    if (PeFile.matches(head)) {
      return List.of(new PeFile(file));
    }
    throw notABinary(file, head);
  }

  private static BadInputException notABinary(InputFile file, Cursor head) {
    if (head.at(0).string(head.size()).startsWith("Microsoft C/C++ ")) {
      return new BadInputException(
          file.name(),
          "it is a PDB file, which has no code",
          "Name its .exe or .dll, and keep the PDB beside that or in a folder of debugPaths");
    }
    String problem = "it is not an ELF, Mach-O or PE binary";
    if (file.size() == 0) {
      problem = "it is empty";
    } else if (Archive.matches(head)) {
      problem = "it is a static library";
    } else if (head.size() >= 2 && head.at(0).string(2).equals("#!")) {
      problem = "it is a script, not a binary";
    }
    return new BadInputException(
        file.name(), problem, "Name the executable or shared library that was profiled");
  }

  InputFile file();

  BinaryKind kind();

  Architecture architecture();

  ByteOrder byteOrder();

  /** In bytes: 4 or 8. */
  int pointerSize();

  /**
   * The GNU build id, the Mach-O UUID or the bytes of a PE image's GUID, in lower-case hex with no
   * dashes.
   */
  @Nullable String buildId();

  List<Segment> segments();

  List<Section> sections();

  /**
   * The sections that have this ELF name or its equivalent here, such as {@code __debug_info} or
   * {@code .zdebug_info} for {@code .debug_info}. Only unlinked files have several.
   */
  List<Section> sections(String elfName);

  /** The content, decompressed if need be; empty if the file does not hold it. */
  SectionData data(Section section);

  /** The full table; empty if the file is stripped. */
  SymbolTable symbols();

  /** What remains in a stripped file: the symbols that it exports. */
  SymbolTable exportedSymbols();

  default @Nullable Section section(String elfName) {
    List<Section> found = sections(elfName);
    return found.isEmpty() ? null : found.get(0);
  }

  /** Whether the file holds bytes of such a section. */
  default boolean has(String elfName) {
    Section section = section(elfName);
    return section != null && section.hasBytes();
  }

  /** The whole content, in the file's byte order. */
  default Cursor read(Section section) {
    return data(section).readAll();
  }

  /** False for a separate debug file. */
  default boolean hasCode() {
    return sections().stream().anyMatch(section -> section.executable() && section.hasBytes())
        || (sections().isEmpty() && segments().stream().anyMatch(Segment::executable));
  }

  /** Up to {@code length} of the bytes that are loaded at an address; none if there are none. */
  default Cursor bytesAt(long address, int length) {
    for (Segment segment : segments()) {
      if (segment.holdsAddress(address)) {
        long left = segment.fileSize() - (address - segment.address());
        return file()
            .read(segment.offsetOf(address), Math.min(length, left), "code")
            .order(byteOrder());
      }
    }
    return new Cursor(file().name(), "", 0, new byte[0], 0, 0);
  }
}
