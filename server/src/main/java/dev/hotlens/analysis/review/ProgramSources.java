package dev.hotlens.analysis.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.TreeWalk;
import dev.hotlens.io.Unsigned;
import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The source of the profiled program as it is after the change: the files with counts, the headers
 * that they include, and for Rust every module. Nothing is read until a name is looked up.
 */
final class ProgramSources {
  private static final Pattern INCLUDE =
      Pattern.compile("\\s*#\\s*(?:include|import)\\s*[<\"]([^>\"]+)[>\"]");

  private static final Pattern DEFINE = Pattern.compile("\\s*#\\s*define\\s+(\\w+)");

  /** Parsed files take many times the memory of their text. */
  private static final int PARSED_FILES_KEPT = 500;

  private final Path root;
  private final Diff diff;
  private final LoadedProfile profile;
  private final Monitor monitor;
  private final CallingLoops callingLoops;
  private final EmptyMacros emptyMacros;
  private final Map<Path, Diff.File> changed = new HashMap<>();
  private final Map<Path, Document> texts = new HashMap<>();
  private final Map<Path, CountedSource> parsed = new LinkedHashMap<>();
  private final Map<Path, List<Path>> includes = new HashMap<>();
  private final Map<Path, Set<Path>> visible = new HashMap<>();
  private final Map<String, Set<Path>> macroFiles = new HashMap<>();
  private final Lazy<WordIndex<Path>> index = new Lazy<>(this::readAll);

  ProgramSources(Path root, Diff diff, LoadedProfile profile, Monitor monitor) {
    this.root = root;
    this.diff = diff;
    this.profile = profile;
    this.monitor = monitor;
    callingLoops = new CallingLoops(profile, this::source);
    emptyMacros = new EmptyMacros(this, profile.scale());
    diff.files().forEach(file -> changed.put(file.path(), file));
  }

  /** Null if the profile has nothing on the file, under either of its names. */
  @Nullable ProfiledFile profiled(Diff.File file) {
    ProfiledFile profiled = profile.file(file.path());
    return profiled == null ? profile.file(file.oldPath()) : profiled;
  }

  /** One side of a changed file, which is empty where the file is absent. */
  CountedSource side(Diff.File file, @Nullable Document text) {
    return new CountedSource(
        file.path(),
        requireNonNullElse(text, Document.of("")),
        profiled(file),
        profile.scale(),
        callingLoops);
  }

  EmptyMacros emptyMacros() {
    return emptyMacros;
  }

  /** The files in which a word appears, if only in a comment. */
  List<Path> holding(String word) {
    return index.get().holding(word);
  }

  /** The files with a #define of this name. */
  Set<Path> definingMacro(String name) {
    return holding(name).isEmpty() ? Set.of() : macroFiles.getOrDefault(name, Set.of());
  }

  /** The rank of a file's hottest line or function, which needs no parsing. */
  long highestRankIn(Path path) {
    ProfiledFile file =
        profile.file(changed.containsKey(path) ? changed.get(path).oldPath() : path);
    return file == null
        ? 0
        : ProfileGaps.ranks(file, profile.scale()).reduce(0, (a, b) -> Unsigned.less(a, b) ? b : a);
  }

  /** Null if the file is not at hand. */
  @Nullable CountedSource source(Path path) {
    monitor.checkCancelled();
    read(List.of(path));
    Document text = texts.get(path);
    CountedSource source = parsed.remove(path);
    if (source == null && text != null) {
      source = side(changed.getOrDefault(path, new Diff.File(path, path, text, text, null)), text);
    }
    if (source != null) {
      parsed.put(path, source);
    }
    if (parsed.size() > PARSED_FILES_KEPT) {
      parsed.remove(parsed.keySet().iterator().next());
    }
    return source;
  }

  /** Whether a file is the other, or includes it directly or through others. */
  boolean includes(Path file, Path other) {
    return visible.computeIfAbsent(file, this::includedBy).contains(other);
  }

  private Set<Path> includedBy(Path file) {
    Set<Path> found = new HashSet<>(List.of(file));
    for (Deque<Path> pending = new ArrayDeque<>(found); !pending.isEmpty(); ) {
      includes.getOrDefault(pending.remove(), List.of()).stream()
          .filter(found::add)
          .forEach(pending::add);
    }
    return found;
  }

  private WordIndex<Path> readAll() {
    Set<Path> all = new TreeSet<>(changed.keySet());
    TreeWalk.visit(
        root,
        monitor,
        (path, attributes) -> {
          if (CodeScanner.isSource(path)) {
            all.add(path);
          }
        });
    Map<String, List<Path>> byName =
        all.stream().collect(groupingBy(path -> String.valueOf(path.getFileName())));
    Set<Path> found = new TreeSet<>();
    profile.allFiles(monitor).stream()
        .map(ProfiledFile::path)
        .filter(path -> path.startsWith(root))
        .forEach(found::add);
    if (found.stream().anyMatch(CodeScanner::isRust)) {
      all.stream().filter(CodeScanner::isRust).forEach(found::add);
    }
    diff.files().stream()
        .filter(file -> profiled(file) != null)
        .forEach(file -> found.add(file.path()));
    var words = new WordIndex<Path>();
    for (List<Path> round = List.copyOf(found); !round.isEmpty(); ) {
      read(round);
      List<Path> next = new ArrayList<>();
      for (Path path : round) {
        monitor.checkCancelled();
        Document text = texts.get(path);
        if (text != null) {
          words.add(path, text);
          noteMacros(path, text);
          List<Path> headers = headersOf(path, text, byName);
          includes.put(path, headers);
          headers.stream().filter(found::add).forEach(next::add);
        }
      }
      round = next;
    }
    return words;
  }

  /**
   * The include path is not known, so a name stands for the file beside this one, or else for all
   * that fit.
   */
  private static List<Path> headersOf(Path file, Document text, Map<String, List<Path>> byName) {
    List<Path> headers = new ArrayList<>();
    for (int line = 1; line <= text.lineCount(); line++) {
      Matcher include = text.line(line).contains("#") ? INCLUDE.matcher(text.line(line)) : null;
      if (include != null && include.lookingAt()) {
        String name = include.group(1);
        List<Path> namesakes =
            byName.getOrDefault(name.substring(name.lastIndexOf('/') + 1), List.of());
        Path beside = LocalFiles.resolve(requireNonNull(file.getParent()), name);
        String ending = "/" + name.replace("../", "").replace("./", "");
        namesakes.stream()
            .filter(
                path ->
                    namesakes.contains(beside)
                        ? path.equals(beside)
                        : path.toString().endsWith(ending))
            .forEach(headers::add);
      }
    }
    return headers;
  }

  private void noteMacros(Path file, Document text) {
    for (int line = 1; line <= text.lineCount(); line++) {
      Matcher define = text.line(line).contains("define") ? DEFINE.matcher(text.line(line)) : null;
      if (define != null && define.lookingAt()) {
        macroFiles.computeIfAbsent(define.group(1), name -> new TreeSet<>()).add(file);
      }
    }
  }

  private void read(List<Path> paths) {
    List<Path> unchanged = new ArrayList<>();
    for (Path path : paths) {
      Diff.File file = changed.get(path);
      if (file != null && file.after() != null) {
        texts.put(path, file.after());
      } else if (file == null && !texts.containsKey(path) && path.startsWith(root)) {
        unchanged.add(path);
      }
    }
    if (!unchanged.isEmpty()) {
      texts.putAll(diff.unchanged().read(unchanged));
    }
  }
}
