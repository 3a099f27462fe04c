package dev.hotlens.heat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.cursors.LongObjectCursor;
import dev.hotlens.binary.Binary;
import dev.hotlens.binary.coverage.InstrumentedNames;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.NameChunks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Picks the binaries that go with a profile: by build id, else by the names of their functions. */
public final class BinaryPairing {
  /** How many of a profile's hottest functions are looked for, and in how many binaries. */
  public static final int NAMES = 200;

  private static final int MAX_BINARIES = 64;

  /** One name in common, such as main, is chance. */
  private static final double MIN_SHARE = 0.2;

  private record Fit(Binary binary, Set<Long> names) {}

  private BinaryPairing() {}

  /** Leaves out what cannot be read, and debug files, which their binaries lead to. */
  static List<Binary> open(List<Path> candidates, List<Path> debugPaths) {
    List<Binary> binaries = new ArrayList<>();
    for (Path candidate : candidates) {
      try {
        binaries.addAll(Binary.openAll(InputFile.open(candidate), debugPaths));
      } catch (BadInputException halfWritten) {
        // If it was the one, the message says that none fits.
      }
    }
    binaries.removeIf(binary -> !binary.object().hasCode());
    return binaries;
  }

  /** Those with debug info, or all if none has any: one list may serve several profiles. */
  public static List<Binary> withDebugInfo(List<Binary> binaries) {
    List<Binary> described = binaries.stream().filter(Binary::hasDebugInfo).toList();
    return described.isEmpty() ? binaries : described;
  }

  /** One for each id, with debug info if a copy has that. */
  public static List<Binary> byBuildId(List<Binary> binaries, Predicate<String> isWanted) {
    Map<String, Binary> found = new LinkedHashMap<>();
    for (Binary binary : binaries) {
      String id = binary.buildId();
      if (id != null && isWanted.test(id)) {
        found.merge(
            id,
            binary,
            (first, next) -> first.hasDebugInfo() || !next.hasDebugInfo() ? first : next);
      }
    }
    return List.copyOf(found.values());
  }

  /**
   * The binary that has most of the names, and any library that adds others.
   *
   * @param wanted the MD5 keys of the names
   * @param preference decides among builds of one program; earlier in the list is newer
   */
  static List<Binary> byNames(
      List<Binary> binaries,
      Set<Long> wanted,
      Path profile,
      Comparator<Binary> preference,
      Monitor monitor) {
    List<Fit> fits = new ArrayList<>();
    binaries.stream()
        .sorted(Comparator.comparingInt(binary -> -sharedFolders(binary.file().path(), profile)))
        .limit(MAX_BINARIES)
        .forEach(
            binary -> {
              monitor.checkCancelled();
              fits.add(new Fit(binary, namesIn(binary, wanted)));
            });
    int most = fits.stream().mapToInt(fit -> fit.names.size()).max().orElse(0);
    if (most == 0 || (most == 1 && most < MIN_SHARE * wanted.size())) {
      return List.of();
    }
    // Another build of the same source inlines other functions, so a near miss is no worse.
    fits.sort(
        Comparator.comparing((Fit fit) -> fit.names.size() * 2 < most)
            .thenComparing(Fit::binary, preference)
            .thenComparingInt(fit -> -fit.names.size()));
    List<Binary> chosen = new ArrayList<>();
    Set<Long> covered = new HashSet<>();
    for (Fit fit : fits) {
      long fresh = fit.names.stream().filter(name -> !covered.contains(name)).count();
      if (chosen.isEmpty() || (fresh * 2 > fit.names.size() && fit.binary.hasDebugInfo())) {
        chosen.add(fit.binary);
        covered.addAll(fit.names);
      }
    }
    return chosen;
  }

  private static Set<Long> namesIn(Binary binary, Set<Long> wanted) {
    Set<Long> found = new HashSet<>();
    try {
      for (Symbol symbol : binary.symbols().functions()) {
        for (String spelling : List.of(symbol.name(), Suffixes.stem(symbol.name()))) {
          if (wanted.contains(Md5.guid(spelling))) {
            found.add(Md5.guid(spelling));
          }
        }
      }
      for (Cursor section : InstrumentedNames.nameSections(binary)) {
        for (LongObjectCursor<byte[]> name : NameChunks.read(section)) {
          long key =
              Md5.guid(Suffixes.stem(InstrName.of(new String(name.value, UTF_8)).linkageName()));
          if (wanted.contains(key)) {
            found.add(key);
          }
        }
      }
    } catch (BadInputException damaged) {
      return Set.of();
    }
    return found;
  }

  private static int sharedFolders(Path a, Path b) {
    int shared = 0;
    while (shared < Math.min(a.getNameCount(), b.getNameCount())
        && a.getName(shared).equals(b.getName(shared))) {
      shared++;
    }
    return shared;
  }
}
