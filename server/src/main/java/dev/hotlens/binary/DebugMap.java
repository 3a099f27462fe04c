package dev.hotlens.binary;

import com.carrotsearch.hppc.LongLongHashMap;
import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.dwarf.DebugFile;
import dev.hotlens.binary.dwarf.SplitUnits;
import dev.hotlens.binary.object.Archive;
import dev.hotlens.binary.object.DebugMapObject;
import dev.hotlens.binary.object.MachOFile;
import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Notice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The object files in which Apple's linker leaves the DWARF, with where their functions went. */
final class DebugMap {
  private static final Pattern MEMBER = Pattern.compile("(.*)\\(([^()]*)\\)");

  private final MachOFile image;
  private final List<Path> folders;
  private final Function<Path, @Nullable InputFile> opener;
  private final Map<Path, Archive> archives = new HashMap<>();

  DebugMap(MachOFile image, List<Path> folders, Function<Path, @Nullable InputFile> opener) {
    this.image = image;
    this.folders = folders;
    this.opener = opener;
  }

  List<DebugFile> files(SplitUnits split, Consumer<Notice> warn) {
    List<DebugFile> files = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (DebugMapObject entry : image.debugMap()) {
      ObjectFile object = find(entry);
      if (object == null) {
        missing.add(entry.path());
      } else {
        files.add(place(object, entry, split));
      }
    }
    if (!missing.isEmpty()) {
      var fault =
          new BadInputException(
              image.file().name(),
              "it has no .dSYM, and %d of the object files that hold its debug info are missing or rebuilt, such as %s"
                  .formatted(missing.size(), missing.get(0)),
              "Run dsymutil right after linking, or name the folder of the object files in debugPaths");
      if (files.isEmpty()) {
        throw fault;
      }
      warn.accept(fault.notice().asWarning());
    }
    return files;
  }

  private @Nullable ObjectFile find(DebugMapObject entry) {
    Matcher member = MEMBER.matcher(entry.path());
    boolean archived = member.matches();
    Path recorded = Path.of(archived ? member.group(1) : entry.path());
    List<Path> places = new ArrayList<>(List.of(recorded));
    for (int skipped = 0; skipped < recorded.getNameCount(); skipped++) {
      for (Path folder : folders) {
        places.add(folder.resolve(recorded.subpath(skipped, recorded.getNameCount())));
      }
    }
    for (Path place : places) {
      InputFile file = opener.apply(place);
      if (file != null) {
        for (ObjectFile object :
            archived
                ? archives.computeIfAbsent(place, key -> new Archive(file)).members(member.group(2))
                : ObjectFile.readAll(file)) {
          if (object instanceof MachOFile candidate
              && candidate.hasCpuOf(image)
              && fits(object, entry)) {
            return object;
          }
        }
      }
    }
    return null;
  }

  /**
   * Copies lose the time that the map records, so the functions' names and sizes tell a rebuild.
   */
  private static boolean fits(ObjectFile object, DebugMapObject entry) {
    return entry.symbols().stream()
        .filter(linked -> linked.size() != 0)
        .allMatch(
            linked ->
                object.symbols().functionsNamed(linked.name()).stream()
                    .anyMatch(own -> own.size() == linked.size()));
  }

  private static DebugFile place(ObjectFile object, DebugMapObject entry, SplitUnits split) {
    var moves = new LongLongHashMap();
    List<AddressRange> ranges = new ArrayList<>();
    for (Symbol linked : entry.symbols()) {
      for (Symbol own : object.symbols().functionsNamed(linked.name())) {
        moves.put(own.address(), linked.address());
        ranges.add(new AddressRange(linked.address(), linked.address() + own.size()));
      }
    }
    return new DebugFile(
        object,
        address ->
            moves.containsKey(address) ? OptionalLong.of(moves.get(address)) : OptionalLong.empty(),
        ranges,
        split);
  }
}
