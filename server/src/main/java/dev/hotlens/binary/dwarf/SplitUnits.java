package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.binary.object.Section;
import dev.hotlens.binary.object.SectionData;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the entries that -gsplit-dwarf left out of a binary, in its package or in .dwo files. */
public final class SplitUnits {
  private static final int SECT_INFO = 1;
  private static final int SECT_ABBREV = 3;
  private static final int SECT_STR_OFFSETS = 6;
  private static final int SECT_RNGLISTS = 8;
  private static final String SUFFIX = ".dwo";

  private record DwarfPackage(Sections sections, Cursor index) {}

  private final Path binary;
  private final List<Path> folders = new ArrayList<>();
  private final Function<Path, @Nullable InputFile> opener;
  private final Lazy<List<DwarfPackage>> packages = new Lazy<>(this::openPackages);

  /**
   * @param opener gives null for a file that is not there
   */
  public SplitUnits(
      Path binary, List<Path> debugPaths, Function<Path, @Nullable InputFile> opener) {
    this.binary = binary;
    this.opener = opener;
    folders.addAll(debugPaths);
    // The build folder, to which the names are relative, is usually just above the binary.
    for (Path up = binary.toAbsolutePath().getParent();
        up != null && folders.size() < debugPaths.size() + 3;
        up = up.getParent()) {
      folders.add(up);
    }
  }

  UnitHeader find(Unit skeleton) {
    for (DwarfPackage dwp : packages.get()) {
      UnitHeader found = findIn(dwp, skeleton.splitId);
      if (found != null) {
        return found;
      }
    }
    String recorded = SourceFile.join(skeleton.description.directory(), skeleton.splitName);
    String problem = "is missing";
    for (Path place : placesOf(recorded)) {
      InputFile file = opener.apply(place);
      if (file != null) {
        UnitHeader found = findIn(ObjectFile.readAll(file).get(0), skeleton.splitId);
        if (found != null) {
          return found;
        }
        problem = "is from another build";
      }
    }
    throw new BadInputException(
        binary.toString(),
        "its split debug info " + recorded + " " + problem,
        "Put the .dwo files or "
            + binary.getFileName()
            + ".dwp of this build beside it, or name their folder in debugPaths");
  }

  private List<Path> placesOf(String recorded) {
    List<Path> places = new ArrayList<>();
    try {
      Path path = Path.of(recorded);
      places.add(path);
      for (int skipped = 0; skipped < path.getNameCount(); skipped++) {
        for (Path folder : folders) {
          places.add(folder.resolve(path.subpath(skipped, path.getNameCount())));
        }
      }
    } catch (InvalidPathException e) {
      return List.of();
    }
    return places;
  }

  private static @Nullable UnitHeader findIn(ObjectFile dwo, long id) {
    var all = new Sections(dwo, SUFFIX);
    for (Section info : dwo.sections(".debug_info" + SUFFIX)) {
      Sections sections = all.narrowed(dwo.data(info), Map.of());
      for (long offset = 0; offset < sections.info().size(); ) {
        UnitHeader header = UnitHeader.read(sections, offset);
        if (!header.holdsOnlyTypes()
            && id
                == (header.encoding().version() == 5
                    ? header.splitId()
                    : header.root().value(Attribute.DWO_ID))) {
          return header;
        }
        offset = header.end();
      }
    }
    return null;
  }

  private List<DwarfPackage> openPackages() {
    List<DwarfPackage> found = new ArrayList<>();
    for (Path folder : folders) {
      InputFile file = opener.apply(folder.resolve(binary.getFileName() + ".dwp"));
      ObjectFile dwp = file == null ? null : ObjectFile.readAll(file).get(0);
      Section index = dwp == null ? null : dwp.section(".debug_cu_index");
      if (dwp != null && index != null) {
        found.add(new DwarfPackage(new Sections(dwp, SUFFIX), dwp.read(index)));
      }
    }
    return found;
  }

  private static @Nullable UnitHeader findIn(DwarfPackage dwp, long id) {
    Cursor index = dwp.index().at(0);
    boolean standard = index.s32() != 2;
    int columns = index.count(index.u32(), 4, "columns");
    long rows = index.u32();
    int slots = index.count(index.u32(), 12, "slots");
    long row = 0;
    long slot = id & (slots - 1);
    for (int tries = 0; tries < slots; tries++) {
      row = index.seek(16 + 8L * slots + 4 * slot).u32();
      if (row == 0 || index.seek(16 + 8 * slot).u64() == id) {
        break;
      }
      row = 0;
      slot = (slot + ((id >>> 32 & (slots - 1)) | 1)) & (slots - 1);
    }
    if (row == 0) {
      return null;
    }
    Sections all = dwp.sections();
    SectionData info = all.info();
    Map<Sections.Part, SectionData> shares = new EnumMap<>(Sections.Part.class);
    for (int column = 0; column < columns; column++) {
      long cell = 16 + 12L * slots + 4L * column;
      int section = index.seek(cell).s32();
      long offset = index.seek(cell + 4 * row * columns).u32();
      long size = index.seek(cell + 4 * (rows + row) * columns).u32();
      Sections.Part part =
          switch (section) {
            case SECT_ABBREV -> Sections.Part.ABBREV;
            case SECT_STR_OFFSETS -> Sections.Part.STR_OFFSETS;
            case SECT_RNGLISTS -> standard ? Sections.Part.RNGLISTS : null;
            default -> null;
          };
      if (part != null) {
        shares.put(part, all.part(part).slice(offset, size));
      } else if (section == SECT_INFO) {
        info = all.info().slice(offset, size);
      }
    }
    return UnitHeader.read(all.narrowed(info, shares), 0);
  }
}
