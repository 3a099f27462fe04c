package dev.hotlens.profile.instr;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.profile.ProfileFormat;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The build ids by which a raw or indexed profile names its binaries, in lower-case hex. */
public final class BinaryIds {
  private BinaryIds() {}

  /**
   * Takes a few small reads, whatever the file's size. Of a concatenated raw file, it gives the
   * first profile's.
   */
  public static List<String> of(InputFile file) {
    ProfileFormat format = ProfileFormat.of(file);
    if (format == ProfileFormat.INSTR_RAW) {
      RawHeader header = new RawHeader(file.head(RawHeader.MAX_BYTES), file.size());
      return read(file.read(header.size, header.binaryIds, "the binary ids").order(header.order));
    }
    long offset =
        format == ProfileFormat.INSTR_INDEXED
            ? new IndexedHeader(file.head(IndexedHeader.MAX_BYTES)).binaryIds
            : 0;
    if (offset == 0) {
      return List.of();
    }
    long size = file.read(offset, Long.BYTES, "the binary ids").u64();
    return read(file.read(offset + Long.BYTES, size, "the binary ids"));
  }

  static List<String> read(Cursor section) {
    List<String> ids = new ArrayList<>();
    while (section.hasMore()) {
      long length = section.u64();
      if (length == 0) {
        throw section.error("a binary id is empty");
      }
      section.need(length, "a binary id");
      ids.add(HexFormat.of().formatHex(section.bytes(length)));
      section.align(Long.BYTES);
    }
    return ids;
  }
}
