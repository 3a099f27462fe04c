package dev.hotlens.binary.object;

import dev.hotlens.binary.object.UniversalFile.Extent;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A static library of Mach-O objects, thin or universal, to which a debug map may point. */
public final class Archive {
  private static final String MAGIC = "!<arch>\n";
  private static final int HEADER_BYTES = 60;
  private static final String LONG_NAME = "#1/";

  private final InputFile file;
  private final Map<String, List<Extent>> members = new HashMap<>();

  static boolean matches(Cursor head) {
    return head.size() >= MAGIC.length() && head.at(0).string(MAGIC.length()).equals(MAGIC);
  }

  public Archive(InputFile file) {
    this.file = file;
    boolean universal = UniversalFile.matches(file.head(BinaryKind.HEAD_BYTES));
    for (Extent slice :
        universal ? UniversalFile.extents(file) : List.of(new Extent(0, file.size()))) {
      readMembers(slice);
    }
  }

  /** Each architecture has its own member of a name, and one library may repeat a name. */
  public List<ObjectFile> members(String name) {
    List<ObjectFile> found = new ArrayList<>();
    for (Extent member : members.getOrDefault(name, List.of())) {
      found.add(new MachOFile(file, member.offset(), member.size()));
    }
    return found;
  }

  private void readMembers(Extent slice) {
    Cursor magic = file.read(slice.offset(), MAGIC.length(), "the header");
    if (!matches(magic)) {
      throw magic.error("a static library should start here");
    }
    long at = slice.offset() + MAGIC.length();
    while (at < slice.offset() + slice.size()) {
      Cursor header = file.read(at, HEADER_BYTES, "the header of a member");
      String name = header.string(16).strip();
      long size = decimal(header, header.seek(48).string(10));
      long start = at + HEADER_BYTES;
      file.checkRange(start, size, "a member");
      long nameBytes = 0;
      if (name.startsWith(LONG_NAME)) {
        nameBytes = Math.min(size, decimal(header, name.substring(LONG_NAME.length())));
        name = file.read(start, nameBytes, "a name").string(nameBytes).replace("\0", "");
      }
      members
          .computeIfAbsent(name, key -> new ArrayList<>())
          .add(new Extent(start + nameBytes, size - nameBytes));
      at = start + size + size % 2;
    }
  }

  private static long decimal(Cursor header, String text) {
    if (!text.strip().matches("[0-9]+")) {
      throw header.error("the size of a member is not a number");
    }
    return Long.parseLong(text.strip());
  }
}
