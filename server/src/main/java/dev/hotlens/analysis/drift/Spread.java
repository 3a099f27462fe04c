package dev.hotlens.analysis.drift;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.syntax.Definition;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Syntax;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows changes from the pieces that were edited to those that name them, and on from there. It
 * knows names and not types, so it errs towards reaching too much.
 */
final class Spread {
  /** What a changed name stands for, which decides whom it concerns. */
  private enum Role {
    MACRO,
    TESTED_MACRO,
    FIELD,
    LAYOUT,
    CALLEE,
    LOCAL,
    OTHER
  }

  /** {@code owners} are the types of a method, whose callers name one of them or belong to it. */
  private record Name(String word, Role role, @Nullable Source onlyIn, Set<String> owners) {}

  private record Step(Name name, Cause cause) {}

  /**
   * In a piece that defines nothing that is known, such as a use of a macro or a using declaration.
   */
  private static final Pattern MAYBE_DEFINED = Pattern.compile("(?<!\\w)([A-Za-z_]\\w*)[;,(){}]");

  private final Sources program;
  private final List<Source> sources;
  private final PieceChanges changes;
  private final boolean afterInlining;
  private final boolean plainC;
  private final Map<Source, Map<Piece, Cause>> reached = new LinkedHashMap<>();
  private final Map<Source, Map<Integer, Cause>> reachedLines = new HashMap<>();
  private final Map<String, Cause> types = new LinkedHashMap<>();
  private final Set<Name> seen = new HashSet<>();
  private final Set<String> words = new HashSet<>();
  private final Deque<Step> pending = new ArrayDeque<>();

  /**
   * @param afterInlining whether the compiler takes a function's hash after early inlining
   */
  Spread(
      Sources program,
      List<Source> sources,
      PieceChanges changes,
      boolean afterInlining,
      Monitor monitor) {
    this.program = program;
    this.sources = sources;
    this.changes = changes;
    this.afterInlining = afterInlining;
    plainC =
        sources.stream()
            .allMatch(
                source ->
                    source.path.toString().endsWith(".c") || source.path.toString().endsWith(".h"));
    // What was surely edited goes first, so that no function is put down to an unknown text
    // instead.
    for (boolean unknown : List.of(false, true)) {
      changes.sources().stream().filter(source -> source.unknown == unknown).forEach(this::start);
      follow(monitor);
      if (afterInlining && !unknown) {
        sources.stream()
            .filter(
                source -> !source.unknown && (source.isChanged() || reached.containsKey(source)))
            .forEach(this::followCalls);
        follow(monitor);
      }
    }
  }

  /** The pieces of the file's profiled text that may compile differently now. */
  Map<Piece, Cause> reachedIn(Source source) {
    return reached.getOrDefault(source, Map.of());
  }

  /** Null unless this line of the profiled text names something that changed. */
  @Nullable Cause onLine(Source source, int line) {
    return reachedLines.getOrDefault(source, Map.of()).get(line);
  }

  /** The types whose members changed. */
  Map<String, Cause> types() {
    return types;
  }

  /**
   * For a function that inlines a changed one. If it is tiny, it may now be inlined where it was
   * not. Returns whether that is news.
   */
  boolean reachHost(Source source, int line, Cause cause, Monitor monitor) {
    List<Piece> tiny =
        source.before.pieces().at(line).stream()
            .filter(
                piece ->
                    piece.isFunction() && piece.isTiny() && !reachedIn(source).containsKey(piece))
            .toList();
    tiny.forEach(piece -> reach(source, piece, cause));
    follow(monitor);
    return !tiny.isEmpty();
  }

  private void start(Source source) {
    Cause cause = source.unknown ? new Cause(Cause.EDITED.reason(), source.path) : Cause.EDITED;
    List<Piece> removed = changes.removed(source);
    removed.forEach(piece -> reach(source, piece, cause));
    for (Piece piece : changes.added(source)) {
      if (!piece.isFunction()) {
        spreadFrom(source, piece, cause);
        continue;
      }
      Piece old =
          removed.stream()
              .filter(each -> each.isFunction() && each.head().equals(piece.head()))
              .findFirst()
              .orElse(null);
      // A new overload or attribute changes its callers, and so does a body that inlining now
      // takes.
      if (old == null) {
        add(piece.name(), Role.OTHER, source, cause);
      } else if (piece.isTiny() || piece.code().length() < old.code().length() * 2 / 3) {
        spreadByInlining(source, piece, cause);
      }
    }
    if (!removed.isEmpty() || !changes.added(source).isEmpty()) {
      Cause included =
          cause.through(
              Notice.info("drift.includesChanged"), String.valueOf(source.path.getFileName()));
      source.includers.forEach(
          (includer, lines) ->
              lines.stream()
                  .flatMap(line -> includer.before.pieces().at(line).stream())
                  .filter(piece -> piece.node() != null)
                  .forEach(piece -> reach(includer, piece, included)));
    }
  }

  private void reach(Source source, Piece piece, Cause cause) {
    if (reached.computeIfAbsent(source, key -> new LinkedHashMap<>()).putIfAbsent(piece, cause)
        == null) {
      spreadFrom(source, piece, cause);
    }
  }

  private void spreadFrom(Source source, Piece piece, Cause cause) {
    if (piece.isFunction()) {
      if (piece.isEvaluatedEarly() && !cause.isByInlining()) {
        add(piece.name(), Role.OTHER, source, cause);
      } else if (piece.isTiny()) {
        spreadByInlining(source, piece, cause);
      }
    } else if (piece.code().startsWith("#include")) {
      spreadFromInclude(source, piece, cause);
    } else if (piece.code().startsWith("#pragma")
        && !piece
            .code()
            .matches("#pragma (once|mark|region|endregion|warning|\\w+ diagnostic).*")) {
      Cause pragma = cause.through(Notice.info("drift.namesChanged"), "a #pragma");
      source.before.pieces().all().stream()
          .filter(Piece::isFunction)
          .forEach(each -> reach(source, each, pragma));
    } else if (piece.definitions().isEmpty() && piece.node() != null) {
      Role role = piece.code().matches("(use|using|mod|namespace) .*") ? Role.LOCAL : Role.OTHER;
      // What stands in braces is a body that was not told apart, and defines nothing for others.
      boolean listsNames =
          role == Role.LOCAL || CodeScanner.isRust(source.path) || piece.head().isEmpty();
      MAYBE_DEFINED
          .matcher(listsNames ? piece.code() : piece.head() + "{")
          .results()
          .forEach(word -> add(word.group(1), role, source, cause));
    } else {
      piece.definitions().forEach(definition -> spreadFrom(source, definition, cause));
    }
  }

  private void spreadFrom(Source source, Definition definition, Cause cause) {
    switch (definition.kind()) {
      // The one macro that changes a standard header's code in everyday use.
      case MACRO ->
          add(
              definition.name().equals("NDEBUG")
                  ? List.of("NDEBUG", "assert")
                  : List.of(definition.name()),
              Role.MACRO,
              source,
              cause);
      case FIELD -> {
        add(definition.name(), Role.FIELD, source, cause);
        add(definition.owners(), Role.LAYOUT, source, cause);
      }
      case TYPE -> add(definition.name(), Role.LAYOUT, source, cause);
      default -> add(definition.name(), Role.OTHER, source, cause);
    }
  }

  /**
   * Code that compiles with and without a header can only test for its macros. One that takes the
   * place of another may define them anew.
   */
  private void spreadFromInclude(Source source, Piece include, Cause cause) {
    boolean replaces =
        Stream.of(changes.removed(source), changes.added(source))
            .allMatch(side -> side.stream().anyMatch(piece -> piece.code().startsWith("#include")));
    for (Source header :
        program.included(source, include.code().replaceAll("^#include ?.|.$", ""))) {
      header.now().pieces().all().stream()
          .filter(piece -> piece.node() == null)
          .forEach(
              macro -> add(macro.name(), replaces ? Role.MACRO : Role.TESTED_MACRO, source, cause));
    }
  }

  /**
   * The binary tells what was inlined, but not of code that left no instruction, or is small only
   * now.
   */
  private void spreadByInlining(Source source, Piece function, Cause cause) {
    if (afterInlining && function.mayBeInlined()) {
      Set<String> owners =
          function.definitions().isEmpty() ? Set.of() : function.definitions().get(0).owners();
      add(new Name(function.name(), Role.CALLEE, source.isShared() ? null : source, owners), cause);
    }
  }

  private void followCalls(Source source) {
    for (StaticCalls.Callee callee :
        new StaticCalls(source, changes, reachedIn(source).keySet(), words).disturbed()) {
      Cause cause = new Cause(Notice.info("drift.callsChanged"), null);
      reach(source, callee.function(), cause);
      if (callee.inlinedOnOneSide()) {
        spreadByInlining(source, callee.function(), cause);
      }
    }
  }

  private void add(Collection<String> names, Role role, Source home, Cause cause) {
    names.forEach(name -> add(name, role, home, cause));
  }

  private void add(String word, Role role, Source home, Cause cause) {
    add(new Name(word, role, home.isShared() && role != Role.LOCAL ? null : home, Set.of()), cause);
  }

  private void add(Name name, Cause cause) {
    String word = name.word();
    Role role = name.role();
    if (!word.isEmpty() && seen.add(name)) {
      Cause passed =
          cause.through(
              role == Role.CALLEE
                  ? Notice.info("drift.mayInlineChanged")
                  : Notice.info("drift.namesChanged"),
              word);
      pending.add(new Step(name, passed));
      words.add(word);
      if (role == Role.LAYOUT && !plainC) {
        types.putIfAbsent(word, passed);
      }
    }
  }

  private void follow(Monitor monitor) {
    while (!pending.isEmpty()) {
      monitor.checkCancelled();
      Step step = pending.remove();
      Name name = step.name();
      for (Source source : sources) {
        // A unit's macros also apply to the headers that it includes.
        boolean sees =
            name.onlyIn() == null
                || name.onlyIn().equals(source)
                || (name.role() == Role.MACRO && source.isShared());
        if (sees && source.before.mayHold(name.word())) {
          source
              .before
              .pieces()
              .syntax()
              .mentionsOf(name.word())
              .forEach(mention -> visit(source, mention, step));
        }
      }
    }
  }

  private void visit(Source source, Syntax.Mention mention, Step step) {
    for (Piece piece : source.before.pieces().dependingOn(mention.line())) {
      if (concerns(step.name(), mention, piece, source.before.pieces().syntax())) {
        if (step.name().role() == Role.MACRO) {
          reachedLines
              .computeIfAbsent(source, key -> new HashMap<>())
              .putIfAbsent(mention.line(), step.cause());
        }
        reach(source, piece, step.cause());
      }
    }
  }

  private boolean concerns(Name name, Syntax.Mention mention, Piece piece, Syntax syntax) {
    boolean isMember = mention.before().equals(".") || mention.before().equals("->");
    Node node = piece.node();
    return switch (name.role()) {
      case MACRO -> true;
      case TESTED_MACRO -> syntax.directives().sectionOpenedAt(mention.line()) != null;
      case CALLEE ->
          (node == null || (piece.isFunction() && !piece.name().equals(name.word())))
              && (name.owners().isEmpty()
                  || node == null
                  || !Collections.disjoint(name.owners(), syntax.ownersAround(node))
                  || name.owners().stream().anyMatch(piece.code()::contains));
      case FIELD -> isMember || (!plainC && piece.isFunction());
      // In C, a type's other members show only in its size. A pointer to a type has no layout.
      case LAYOUT ->
          plainC
              ? takesSizeOf(name.word(), piece)
              : piece.isFunction() || node == null || !"*&".contains(mention.after());
      case LOCAL, OTHER ->
          !(plainC && isMember)
              && (node == null
                  || !piece.isFunction()
                  || syntax.localsOf(node).stream()
                      .noneMatch(local -> local.name().equals(name.word())));
    };
  }

  private static boolean takesSizeOf(String type, Piece piece) {
    return piece.code().contains("sizeof")
        && Pattern.compile("sizeof[ (](?:\\w+ )*(?:\\*|" + Pattern.quote(type) + "\\b(?!\\*))")
            .matcher(piece.code())
            .find();
  }
}
