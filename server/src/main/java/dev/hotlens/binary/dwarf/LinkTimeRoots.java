package dev.hotlens.binary.dwarf;

import dev.hotlens.binary.debug.DecodeErrors;
import dev.hotlens.binary.debug.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The folders that go by two names in one program. With {@code -flto}, gcc records declarations
 * when it compiles and lines when it links, and {@code -ffile-prefix-map} is often given to only
 * one of the two steps.
 */
final class LinkTimeRoots {
  /** What two paths of one file have before their common ending: empty, or with a final slash. */
  private record Root(String compiled, String linked) {}

  private final Set<Root> roots = new LinkedHashSet<>();

  LinkTimeRoots(List<Unit> units, DecodeErrors errors) {
    List<Unit> linkTime = units.stream().filter(Unit::isLinkTime).toList();
    Map<String, Set<String>> mainFiles = new LinkedHashMap<>();
    for (Unit unit : linkTime.isEmpty() ? List.<Unit>of() : units) {
      errors.attempt(
          () -> {
            SourceFile main = unit.mainFile();
            if (main != null) {
              mainFiles.computeIfAbsent(main.baseName(), name -> new HashSet<>()).add(main.path());
            }
          });
    }
    for (Unit unit : linkTime) {
      errors.attempt(
          () -> {
            for (SourceFile linked : unit.lineHeader().files()) {
              pair(linked.path(), mainFiles.getOrDefault(linked.baseName(), Set.of()));
            }
          });
    }
  }

  /** The linked file is the one compiled file whose path ends most like its own. */
  private void pair(String linked, Set<String> compiled) {
    int most =
        compiled.stream().mapToInt(path -> SourceFile.sharedEnding(path, linked)).max().orElse(0);
    List<String> best =
        compiled.stream().filter(path -> SourceFile.sharedEnding(path, linked) == most).toList();
    if (best.size() == 1 && !compiled.contains(linked)) {
      roots.add(new Root(withoutEnding(best.get(0), most), withoutEnding(linked, most)));
    }
  }

  private static String withoutEnding(String path, int parts) {
    int cut = path.length();
    for (int i = 0; i < parts; i++) {
      cut = path.lastIndexOf('/', cut - 1);
    }
    return path.substring(0, cut + 1);
  }

  List<SourceFile> otherSpellingsOf(SourceFile file) {
    List<SourceFile> others = new ArrayList<>(0);
    for (Root root : roots) {
      respell(file, root.linked(), root.compiled()).ifPresent(others::add);
      respell(file, root.compiled(), root.linked()).ifPresent(others::add);
    }
    return others;
  }

  /** An empty root is that of all relative paths. */
  private static Optional<SourceFile> respell(SourceFile file, String from, String to) {
    boolean below = from.isEmpty() ? !file.path().startsWith("/") : file.path().startsWith(from);
    return below
        ? Optional.of(new SourceFile(to + file.path().substring(from.length()), file.md5()))
        : Optional.empty();
  }
}
