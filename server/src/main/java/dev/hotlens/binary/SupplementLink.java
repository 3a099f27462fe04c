package dev.hotlens.binary;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.LocalFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names the file into which dwz moved the debug info that several binaries share.
 *
 * @param path absolute, or relative to the file that holds the link
 * @param id of that file, in lower-case hex
 */
record SupplementLink(String path, String id) {
  private static final String GNU_SECTION = ".gnu_debugaltlink";
  private static final String DWARF_5_SECTION = ".debug_sup";

  /** Null if the file has all its debug info itself. */
  static @Nullable SupplementLink in(ObjectFile file) {
    if (file.has(GNU_SECTION)) {
      Cursor in = file.read(requireNonNull(file.section(GNU_SECTION)));
      return new SupplementLink(in.cString(), HexFormat.of().formatHex(in.bytes(in.remaining())));
    }
    SupplementLink link = standardSection(file);
    return link == null || link.path.isEmpty() ? null : link;
  }

  /** The supplement has this section too, with the same id and no path. */
  private static @Nullable SupplementLink standardSection(ObjectFile file) {
    if (!file.has(DWARF_5_SECTION)) {
      return null;
    }
    Cursor in = file.read(requireNonNull(file.section(DWARF_5_SECTION)));
    in.skip(3); // The version, and whether this file is the supplement.
    return new SupplementLink(in.cString(), HexFormat.of().formatHex(in.bytes(in.uleb())));
  }

  boolean leadsTo(ObjectFile candidate) {
    SupplementLink own = standardSection(candidate);
    return own == null ? id.equals(candidate.buildId()) : own.path.isEmpty() && id.equals(own.id);
  }

  /** Where the link says, then in each folder by its id and by each ending of its path. */
  List<Path> places(Path holder, List<Path> folders) {
    List<Path> places = new ArrayList<>();
    Path stated = LocalFiles.resolve(requireNonNull(LocalFiles.real(holder).getParent()), path);
    if (stated != null) {
      places.add(stated);
    }
    for (Path folder : folders) {
      if (id.length() > 2) {
        places.add(DebugSearch.placeOfId(folder, id));
      }
      for (int skipped = 0; stated != null && skipped < stated.getNameCount(); skipped++) {
        places.add(folder.resolve(stated.subpath(skipped, stated.getNameCount())));
      }
    }
    return places;
  }
}
