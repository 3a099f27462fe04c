package dev.hotlens.workspace.locate;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.TreeWalk;
import dev.hotlens.text.Document;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Finds the local files that end as a recorded path does, and checks their content. */
final class FileCandidates {
  /** Where toolchains and package managers keep sources whose names are like everybody's. */
  private static final Pattern FOREIGN =
      Pattern.compile(
          "^/rustc/|^/rust/deps/|/\\.cargo/(registry|git)/|/lib/rustlib/|^/usr/(include|lib|lib64)/|\\.sdk/");

  private final Path root;
  private final HeatSource source;
  private final Lazy<Map<String, List<Path>>> byBaseName = new Lazy<>(this::index);
  private final Map<RecordedFile, SourceFit> fits = new ConcurrentHashMap<>();

  FileCandidates(Path root, HeatSource source) {
    this.root = root;
    this.source = source;
  }

  static boolean isForeign(RecordedFile file) {
    return FOREIGN.matcher(file.path()).find();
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
    return byBaseName.get().getOrDefault(file.baseName(), List.of());
  }

  /** How many last parts the two paths share, not counting the root's own. */
  int sharedParts(RecordedFile file, Path local) {
    return SourceFile.sharedEnding(file.path(), LocalFiles.nameOf(root, local));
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

  private Map<String, List<Path>> index() {
    Map<String, List<Path>> files = new HashMap<>();
    TreeWalk.visit(
        root,
        Monitor.NONE,
        (path, attributes) ->
            files
                .computeIfAbsent(path.getFileName().toString(), key -> new ArrayList<>(1))
                .add(path));
    return files;
  }
}
