package dev.hotlens.binary.object;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Apple's container of one Mach-O image or static library for each architecture. */
final class UniversalFile {
  private static final int MAGIC_32 = 0xcafebabe;
  private static final int MAGIC_64 = 0xcafebabf;

  /** A Java class file has the same magic, and in this place its version, from 45 up. */
  private static final int MAX_SLICES = 44;

  /** Where a slice, or a member of a static library, lies in its file. */
  record Extent(long offset, long size) {}

  private UniversalFile() {}

  static boolean matches(Cursor head) {
    if (head.size() < 8) {
      return false;
    }
    Cursor in = head.at(0).order(ByteOrder.BIG_ENDIAN);
    int magic = in.s32();
    long count = in.u32();
    return (magic == MAGIC_32 || magic == MAGIC_64) && count >= 1 && count <= MAX_SLICES;
  }

  static List<ObjectFile> slices(InputFile file) {
    List<ObjectFile> slices = new ArrayList<>();
    for (Extent extent : extents(file)) {
      slices.add(new MachOFile(file, extent.offset(), extent.size()));
    }
    return slices;
  }

  static List<Extent> extents(InputFile file) {
    Cursor in = file.head(8 + 32 * MAX_SLICES).order(ByteOrder.BIG_ENDIAN);
    int width = in.s32() == MAGIC_64 ? 8 : 4;
    List<Extent> extents = new ArrayList<>();
    for (long left = in.u32(); left > 0; left--) {
      in.skip(8);
      var extent = new Extent(in.unsigned(width), in.unsigned(width));
      in.skip(width);
      file.checkRange(extent.offset(), extent.size(), "a slice of the universal binary");
      extents.add(extent);
    }
    return extents;
  }
}
