package dev.hotlens.binary.dwarf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntArrayList;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.object.SectionData;
import dev.hotlens.io.Cursor;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The header of a line table. File entries are decoded when asked for. Safe for any thread. */
final class LineHeader {
  private static final int LNCT_PATH = 1;
  private static final int LNCT_DIRECTORY_INDEX = 2;
  private static final int LNCT_MD5 = 5;

  /** Most headers are shorter, and so take one read. */
  private static final int USUAL_BYTES = 3072;

  private static final String NO_MD5 = "0".repeat(32);

  /** Pairs of content type and form that describe the entries of tables before version 5. */
  private static final int[] OLD_DIRECTORY = {LNCT_PATH, Encoding.STRING};

  private static final int[] OLD_FILE = {
    LNCT_PATH,
    Encoding.STRING,
    LNCT_DIRECTORY_INDEX,
    Encoding.UDATA,
    0,
    Encoding.UDATA,
    0,
    Encoding.UDATA
  };

  private record Table(int[] format, int[] positions) {}

  private record Entry(String path, long directory, @Nullable String md5) {}

  final Encoding encoding;
  final long programStart;
  final long programEnd;
  final int instructionBytes;
  final int lineBase;
  final int lineRange;

  /** By opcode less one. */
  final byte[] operandCounts;

  /** By file entry, as {@link #hashOf} gives them. */
  final int[] baseNameHashes;

  private final UnitValues unit;
  private final SharedValues shared;
  private final String compilationFolder;
  private final Cursor bytes;
  private final Table directories;
  private final Table files;
  private final @Nullable SourceFile[] decoded;
  private final @Nullable String[] folders;

  /** Only for the constructor. */
  private @Nullable Cursor sharedNames;

  LineHeader(UnitValues unit, SharedValues shared, String compilationFolder, long offset) {
    this.unit = unit;
    this.shared = shared;
    this.compilationFolder = compilationFolder;
    SectionData section = unit.header.sections().line();
    Cursor in = section.readUpTo(offset, USUAL_BYTES);
    long length = Encoding.readLength(in);
    int offsetSize = in.position() == 4 ? 4 : 8;
    programEnd = offset + in.position() + length;
    int version = Encoding.readVersion(in);
    encoding = new Encoding(version, offsetSize, unit.header.encoding().addressSize());
    in.skip(version == 5 ? 2 : 0);
    long headerLength = in.unsigned(offsetSize);
    programStart = offset + in.position() + headerLength;
    bytes =
        headerLength >= 0 && headerLength <= in.remaining()
            ? in.slice(headerLength, "a line table")
            : section.read(offset + in.position(), headerLength);
    instructionBytes = bytes.u8();
    bytes.skip(version >= 4 ? 2 : 1);
    lineBase = (byte) bytes.u8();
    lineRange = bytes.u8();
    if (lineRange == 0) {
      throw bytes.error("a line table has a line range of 0");
    }
    operandCounts = bytes.bytes(bytes.u8() - 1L);
    directories = readTable(OLD_DIRECTORY, null);
    var hashes = new IntArrayList();
    files = readTable(OLD_FILE, hashes);
    baseNameHashes = hashes.toArray();
    decoded = new SourceFile[baseNameHashes.length];
    folders = new String[directories.positions().length];
  }

  private Table readTable(int[] oldFormat, @Nullable IntArrayList hashes) {
    boolean counted = encoding.version() == 5;
    int[] format = counted ? new int[2 * bytes.u8()] : oldFormat;
    for (int i = 0; counted && i < format.length; i++) {
      format[i] = (int) bytes.uleb();
    }
    int count = counted ? bytes.count(bytes.uleb(), 1, "names in a line table") : 0;
    var positions = new IntArrayList(count);
    if (hashes != null) {
      hashes.ensureCapacity(count);
    }
    while (counted ? positions.size() < count : bytes.peek() != 0) {
      positions.add(bytes.position());
      int hash = skipEntry(format, hashes != null);
      if (hashes != null) {
        hashes.add(hash);
      }
    }
    bytes.skip(counted ? 0 : 1);
    return new Table(format, positions.toArray());
  }

  /** Returns the hash of its base name, if that is wanted. */
  private int skipEntry(int[] format, boolean hashed) {
    int hash = 0;
    for (int i = 0; i < format.length; i += 2) {
      long value = encoding.read(bytes, format[i + 1]);
      if (hashed && format[i] == LNCT_PATH) {
        // Nearly all names stand in one section, which is then looked up once.
        Cursor name =
            format[i + 1] == Encoding.LINE_STRP && value >= 0 && value < sharedNames().size()
                ? sharedNames().seek(value)
                : unit.locate(format[i + 1], value, bytes);
        hash = name == null ? 0 : hashBaseName(name.array(), name.arrayIndex(), name.skipCString());
      }
    }
    return hash;
  }

  private Cursor sharedNames() {
    if (sharedNames == null) {
      sharedNames = unit.header.sections().at(Sections.Part.LINE_STR, 0);
    }
    return sharedNames;
  }

  private static int hashBaseName(byte[] path, int from, int length) {
    int hash = 0;
    for (int i = from + length - 1; i >= from && path[i] != '/' && path[i] != '\\'; i--) {
      hash = 31 * hash + path[i];
    }
    return hash;
  }

  static int hashOf(String baseName) {
    byte[] name = baseName.getBytes(UTF_8);
    return hashBaseName(name, 0, name.length);
  }

  List<SourceFile> filesNamed(String baseName) {
    int hash = hashOf(baseName);
    List<SourceFile> found = new ArrayList<>(0);
    for (int i = nextWith(hash, 0); i < baseNameHashes.length; i = nextWith(hash, i + 1)) {
      if (decode(i).baseName().equals(baseName)) {
        found.add(decode(i));
      }
    }
    return found;
  }

  private int nextWith(int hash, int from) {
    int i = from;
    while (i < baseNameHashes.length && baseNameHashes[i] != hash) {
      i++;
    }
    return i;
  }

  /** By the number that entries and rows use; null if there is no such file. */
  @Nullable SourceFile file(long number) {
    long index = encoding.version() == 5 ? number : number - 1;
    return index >= 0 && index < decoded.length ? decode((int) index) : null;
  }

  List<SourceFile> files() {
    return IntStream.range(0, decoded.length).mapToObj(this::decode).toList();
  }

  @Nullable SourceFile firstFile() {
    return decoded.length == 0 ? null : decode(0);
  }

  private SourceFile decode(int index) {
    SourceFile file = decoded[index];
    if (file == null) {
      Entry entry = entry(files, index);
      file =
          shared.file(
              new SourceFile(
                  SourceFile.join(directory(entry.directory()), entry.path()), entry.md5()));
      decoded[index] = file;
    }
    return file;
  }

  private String directory(long number) {
    long index = encoding.version() == 5 ? number : number - 1;
    if (index < 0 || index >= directories.positions().length) {
      return compilationFolder;
    }
    String folder = folders[(int) index];
    if (folder == null) {
      String own = entry(directories, (int) index).path();
      folder = number == 0 ? own : shared.folder(compilationFolder, own);
      folders[(int) index] = folder;
    }
    return folder;
  }

  private Entry entry(Table table, int index) {
    Cursor in = bytes.at(table.positions()[index]);
    String path = "";
    long directory = 0;
    String md5 = null;
    for (int i = 0; i < table.format().length; i += 2) {
      int form = table.format()[i + 1];
      long value = encoding.read(in, form);
      switch (table.format()[i]) {
        case LNCT_PATH -> path = unit.string(new Entries.Text(form, value, bytes));
        case LNCT_DIRECTORY_INDEX -> directory = value;
        case LNCT_MD5 -> md5 = HexFormat.of().formatHex(bytes.at(value).bytes(16));
        default -> {}
      }
    }
    return new Entry(path, directory, NO_MD5.equals(md5) ? null : md5);
  }
}
