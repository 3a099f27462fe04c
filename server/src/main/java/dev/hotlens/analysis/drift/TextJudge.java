package dev.hotlens.analysis.drift;

import static java.util.Objects.requireNonNull;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.drift.DriftReport.State;
import dev.hotlens.heat.drift.CompilerUse.Pairing;
import dev.hotlens.heat.drift.ProfiledFunction;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.text.FunctionPairs;
import dev.hotlens.text.FunctionSpan;
import dev.hotlens.text.LineMap;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Judges functions by comparing the profiled text with today's. What it passes, a compiler takes.
 */
final class TextJudge {
  /**
   * A function's declaration: its 1-based line in {@code source.before}, or 0 if it is not there.
   */
  record Site(Source source, int line) {}

  /**
   * What the profiled build inlined.
   *
   * @param hosts for each inlined function, the linkage names of those that hold it
   * @param sites of the profile's functions, by linkage name
   */
  record Inlining(Map<Site, Set<String>> hosts, Map<String, List<Site>> sites) {}

  private final Path root;
  private final Pairing pairing;
  private final PieceChanges changes;
  private final Spread spread;
  private final Map<Source, FunctionPairs> pairs = new HashMap<>();
  private final Map<Source, LineMap> lineMaps = new HashMap<>();

  /** By linkage name: the functions into which a changed one was inlined. */
  private final Map<String, Cause> hosts = new HashMap<>();

  /** The functions that may compile differently, by name; an operator's is empty. */
  private final Map<String, Cause> functions = new LinkedHashMap<>();

  TextJudge(
      WorkspaceView workspace,
      Sources program,
      Pairing pairing,
      Supplier<Inlining> inlining,
      Monitor monitor) {
    root = workspace.snapshot().root();
    this.pairing = pairing;
    List<Source> sources = program.update(workspace.open(), monitor);
    changes = new PieceChanges(sources, monitor);
    if (changes.anyFunctionMissing()) {
      changes.findIn(program.newFiles(workspace.open(), monitor));
    }
    spread = new Spread(program, sources, changes, pairing == Pairing.OPTIMISED_FLOW, monitor);
    boolean more =
        pairing == Pairing.OPTIMISED_FLOW
            && sources.stream().anyMatch(source -> !spread.reachedIn(source).isEmpty());
    while (more) {
      more = followInlining(inlining.get(), monitor);
    }
    sources.forEach(
        source ->
            spread
                .reachedIn(source)
                .forEach(
                    (piece, cause) -> {
                      if (piece.isFunction()) {
                        functions.putIfAbsent(piece.name(), cause);
                      }
                    }));
  }

  /** Returns whether the change has reached further. */
  private boolean followInlining(Inlining inlining, Monitor monitor) {
    inlining.hosts.forEach(this::blameHosts);
    boolean further = false;
    for (Map.Entry<String, Cause> host : hosts.entrySet()) {
      for (Site site : inlining.sites.getOrDefault(host.getKey(), List.of())) {
        further |= spread.reachHost(site.source, site.line, host.getValue(), monitor);
      }
    }
    return further;
  }

  private void blameHosts(Site inlined, Set<String> names) {
    Map.Entry<Piece, Cause> reached = reachedAt(inlined);
    if (reached != null) {
      String name = reached.getKey().name();
      Cause cause =
          reached
              .getValue()
              .through(Notice.info("drift.inlinesChanged"), name.isEmpty() ? "a function" : name);
      names.forEach(
          host ->
              hosts.merge(host, cause, (one, other) -> one.unknownText() == null ? one : other));
    }
  }

  /** Of a function whose text need not be at hand. Null if nothing is against it. */
  @Nullable Verdict byName(ProfiledFunction function) {
    String name = function.linkageName();
    Cause cause = hosts.get(name);
    if (cause == null && pairing != Pairing.LINE_OFFSETS) {
      // Implicit members and a library's templates have no text here, but name their types.
      cause = spelledIn(name, spread.types());
    }
    if (cause == null && function.definitions().isEmpty() && !functions.isEmpty()) {
      cause =
          functions.containsKey("") && function.name().contains("operator")
              ? functions.get("")
              : spelledIn(name, functions);
    }
    return cause == null ? null : Verdict.of(cause, root);
  }

  /** A mangled name has each of its words after that word's length. */
  private static @Nullable Cause spelledIn(String linkageName, Map<String, Cause> words) {
    return words.entrySet().stream()
        .filter(word -> !word.getKey().isEmpty())
        .filter(
            word ->
                linkageName.equals(word.getKey())
                    || linkageName.contains(word.getKey().length() + word.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(null);
  }

  /** Whether {@link #at} may find anything, which spares a walk through the function's samples. */
  boolean suspects(Site site) {
    return site.source.unknown
        || site.source.isChanged()
        || site.line == 0
        || isRenamed(site.source)
        || reachedAt(site) != null;
  }

  /** Of the counts at an offset from the declaration. Null if they still apply. */
  @Nullable Verdict at(Site site, int offset) {
    Source source = site.source;
    if (source.unknown) {
      return Verdict.unknownText(source.path, root);
    }
    Map.Entry<Piece, Cause> reached = reachedAt(site);
    FunctionSpan before = source.isChanged() ? source.before.outline().around(site.line) : null;
    FunctionSpan now = before == null ? null : pairsOf(source).newOf(before);
    if (before != null && reached != null && changes.removed(source).contains(reached.getKey())) {
      if (now == null) {
        return new Verdict(State.GONE, Notice.info("drift.deleted"));
      } else if (!now.qualifiedName().equals(before.qualifiedName())) {
        return new Verdict(
            State.GONE, Notice.info("drift.renamed").with("name", now.qualifiedName()));
      }
    }
    if (site.line == 0) {
      return Verdict.of(Cause.EDITED, root);
    } else if (pairing == Pairing.LINE_OFFSETS) {
      return ofOffset(site, offset, before, now);
    } else if (reached != null) {
      return Verdict.of(reached.getValue(), root);
    }
    boolean namedByFile =
        isRenamed(source)
            && source.before.pieces().at(site.line).stream().anyMatch(Piece::isStatic);
    return namedByFile ? new Verdict(State.GONE, Notice.info("drift.fileRenamed")) : null;
  }

  /** Where the declaration stands now; 0 if it is gone. */
  int currentLine(Site site) {
    Source source = site.source;
    if (!source.isChanged() || site.line == 0) {
      return site.line;
    }
    FunctionSpan before = source.before.outline().around(site.line);
    FunctionSpan now = before == null ? null : pairsOf(source).newOf(before);
    if (before != null
        && now != null
        && (site.line == before.nameLine() || site.line == before.bodyLine())) {
      return site.line == before.nameLine() ? now.nameLine() : now.bodyLine();
    }
    return before != null && now == null
        ? 0
        : lineMaps
            .computeIfAbsent(
                source,
                key ->
                    LineMap.between(
                        source.path,
                        source.before.document(),
                        source.before::outline,
                        source.now().document()))
            .newLine(site.line);
  }

  private @Nullable Verdict ofOffset(
      Site site, int offset, @Nullable FunctionSpan before, @Nullable FunctionSpan now) {
    Source source = site.source;
    int line = site.line + offset;
    if (source.isChanged()) {
      int declared = currentLine(site);
      String code = source.before.outline().code(line);
      // Offsets outside the function are those of another file's lines, or of no line.
      boolean isOwn = before == null || before.holds(line);
      if (declared == 0 || (before != null && now != null && !linkedAlike(source, before, now))) {
        return Verdict.of(Cause.EDITED, root);
      } else if (isOwn && !code.equals(source.now().outline().code(declared + offset))) {
        boolean moved =
            now != null
                && IntStream.rangeClosed(now.firstLine(), now.lastLine())
                    .anyMatch(other -> source.now().outline().code(other).equals(code));
        return moved
            ? new Verdict(State.SHIFTED, Notice.info("drift.linesMoved"))
            : Verdict.of(Cause.EDITED, root);
      }
    }
    Cause cause = spread.onLine(source, line);
    return cause == null ? null : Verdict.of(cause, root);
  }

  /** In C++ the parameters are part of the name that a profile knows. */
  private static boolean linkedAlike(Source source, FunctionSpan before, FunctionSpan now) {
    return source.path.toString().endsWith(".c") || before.signature().equals(now.signature());
  }

  private static boolean isRenamed(Source source) {
    ProfiledFile file = source.profiled;
    return file != null
        && !source.isShared()
        && file.recorded().stream()
            .noneMatch(recorded -> source.path.endsWith(recorded.baseName()));
  }

  private Map.@Nullable Entry<Piece, Cause> reachedAt(Site site) {
    Map<Piece, Cause> reached = spread.reachedIn(site.source);
    return reached.isEmpty()
        ? null
        : site.source.before.pieces().at(site.line).stream()
            .filter(reached::containsKey)
            .min(Comparator.comparing(piece -> !piece.isFunction()))
            .map(piece -> Map.entry(piece, requireNonNull(reached.get(piece))))
            .orElse(null);
  }

  private FunctionPairs pairsOf(Source source) {
    return pairs.computeIfAbsent(
        source, key -> FunctionPairs.of(source.before.outline(), source.now().outline()));
  }
}
