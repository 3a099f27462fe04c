package dev.hotlens.workspace.locate;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.FilesByName;
import dev.hotlens.io.HostPaths;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.text.Document;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the local files that end as a recorded path does, and checks their content. */
final class FileCandidates {
  /** Where toolchains and package managers keep sources whose names are like everybody's. */
  private static final List<String> FOREIGN_ROOTS =
      List.of("/rustc/", "/rust/deps/", "/usr/include/", "/usr/lib/", "/usr/lib64/");

  private static final List<String> FOREIGN_FOLDERS =
      List.of("/.cargo/registry/", "/.cargo/git/", "/lib/rustlib/", ".sdk/");
  private static final List<String> FOREIGN_FOLDERS_IN_ANY_CASE =
      List.of("/microsoft visual studio/", "/windows kits/", "/vctools/crt/");

  private final Path root;
  private final HeatSource source;
  private final Lazy<FilesByName> byBaseName;
  private final Lazy<Map<String, List<RecordedFile>>> inAnyCase = new Lazy<>(this::indexInAnyCase);
  private final Map<RecordedFile, SourceFit> fits = new ConcurrentHashMap<>();

  FileCandidates(Path root, HeatSource source) {
    this.root = root;
    this.source = source;
    byBaseName = new Lazy<>(() -> new FilesByName(root));
  }

  static boolean isForeign(RecordedFile file) {
    String path = file.path();
    return isAny(FOREIGN_ROOTS, path::startsWith)
        || isAny(FOREIGN_FOLDERS, path::contains)
        || isAny(FOREIGN_FOLDERS_IN_ANY_CASE, lowerCase(path)::contains);
  }

  private static boolean isAny(List<String> parts, Predicate<String> test) {
    for (String part : parts) {
      if (test.test(part)) {
        return true;
      }
    }
    return false;
  }

  /** Each ending of the path, put below the root, longest first. They need not exist. */
  List<Path> belowRoot(RecordedFile file) {
    List<Path> places = new ArrayList<>();
    String path = file.path();
    for (int from = path.startsWith("/") ? 1 : 0;
        from >= 0;
        from = path.indexOf('/', from) < 0 ? -1 : path.indexOf('/', from) + 1) {
      Path place = LocalFiles.resolve(root, path.substring(from));
      if (place != null && place.startsWith(root) && !place.equals(root)) {
        places.add(place);
      }
    }
    return places;
  }

  /** At any depth. The first call lists the whole workspace. */
  List<Path> anywhere(RecordedFile file) {
    return byBaseName.get().named(file.baseName()).stream()
        .filter(local -> sharedParts(file, local) > 0)
        .toList();
  }

  /** How many last parts the two paths share, not counting the root's own. */
  int sharedParts(RecordedFile file, Path local) {
    String name = LocalFiles.nameOf(root, local);
    return ignoresCase(file)
        ? SourceFile.sharedEnding(lowerCase(file.path()), lowerCase(name))
        : SourceFile.sharedEnding(file.path(), name);
  }

  /**
   * The recorded files that a local one of this name may be. On Windows a compiler records a header
   * as its #include spells it, in any case.
   */
  List<RecordedFile> recordedAs(String baseName) {
    return Stream.concat(
            source.filesNamed(baseName).stream(),
            inAnyCase.get().getOrDefault(lowerCase(baseName), List.of()).stream())
        .distinct()
        .toList();
  }

  private Map<String, List<RecordedFile>> indexInAnyCase() {
    return HostPaths.isWindows(root) || source.mainFiles().stream().anyMatch(this::ignoresCase)
        ? source.allFiles(Monitor.NONE).stream()
            .filter(this::ignoresCase)
            .collect(Collectors.groupingBy(file -> lowerCase(file.baseName())))
        : Map.of();
  }

  private boolean ignoresCase(RecordedFile file) {
    return HostPaths.isWindows(root) || HostPaths.hasDrive(file.path());
  }

  private static String lowerCase(String path) {
    return path.toLowerCase(Locale.ROOT);
  }

  /**
   * @param needsNames a file without functions passes only by its MD5
   */
  boolean canBe(RecordedFile file, Path local, boolean needsNames) {
    if (Checksums.matches(local, file)) {
      return true;
    }
    byte[] bytes = LocalFiles.readIfPresent(local);
    SourceFit names = fits.computeIfAbsent(file, key -> new SourceFit(source.heatOf(List.of(key))));
    return bytes != null
        && (names.hasNames() || !needsNames)
        && names.isVersion(Document.of(bytes));
  }
}
