package dev.hotlens.analysis.review;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.review.Change.Use;
import dev.hotlens.io.Lazy;
import dev.hotlens.text.Document;
import dev.hotlens.text.syntax.Definition;
import dev.hotlens.text.syntax.Definition.Kind;
import dev.hotlens.text.syntax.Definition.Trait;
import dev.hotlens.text.syntax.Directives;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a changed line defines, and the profiled lines that this change reaches by name. */
final class IndirectHeat {
  /** One side of a changed file, and the other. */
  record Sides(CountedSource own, CountedSource other, boolean ownIsHead) {}

  private final NameUses uses;
  private final Lazy<WordIndex<Diff.File>> changedFiles;
  private final Map<Document, Syntax> parsed = new HashMap<>();

  IndirectHeat(Diff diff, ProgramSources sources) {
    uses = new NameUses(sources);
    changedFiles = new Lazy<>(() -> index(diff));
  }

  /** The code of some lines with the #if that they stand under: equal if they were merely moved. */
  static String identity(Syntax syntax, Definition.Lines lines) {
    Directives.Section section = syntax.directives().sectionAt(lines.first());
    return (section == null ? "" : syntax.code(section.lines().first()))
        + "\n"
        + syntax.code(lines.first(), lines.last());
  }

  /** A type's head and an enumerator share their lines with others, so they go by their tokens. */
  private static String identity(Syntax syntax, Definition definition) {
    boolean sharesLines = definition.kind() == Kind.TYPE || definition.is(Trait.ENUMERATOR);
    return sharesLines && !definition.type().contains("\"")
        ? definition.type().toString()
        : identity(syntax, definition.lines());
  }

  /** The uses of what these lines define, by name. */
  Map<String, List<Use>> of(List<Integer> lines, Sides sides) {
    Syntax syntax = sides.own.syntax();
    Map<String, List<Use>> byName = new LinkedHashMap<>();
    Set<Definition> seen = new HashSet<>();
    Set<Definition> searched = new HashSet<>();
    for (int line : lines) {
      for (Definition definition : syntax.definitionsAt(line)) {
        if (reachesUses(definition, line, sides)
            && seen.add(definition)
            && isChanged(definition, sides)) {
          List<Definition> affected = affectedBy(definition, sides);
          boolean changesRecord = definition.kind() == Kind.FIELD && affected.size() > 1;
          String name = changesRecord ? Collections.min(definition.owners()) : definition.name();
          List<Use> found = byName.computeIfAbsent(name, key -> new ArrayList<>());
          affected.stream()
              .filter(searched::add)
              .forEach(each -> found.addAll(uses.of(NameUses.Target.of(sides.own, each))));
        }
      }
      Node function = syntax.nodeAt(line).function();
      for (Definition local :
          function == null || !sides.ownIsHead
              ? List.<Definition>of()
              : syntax.localsOf(function)) {
        if (function != null
            && local.lines().holds(line)
            && seen.add(local)
            && isChangedLocal(local, function, sides)) {
          byName
              .computeIfAbsent(local.name(), name -> new ArrayList<>())
              .addAll(NameUses.ofLocal(sides.own, function, local, false));
        }
      }
    }
    return byName;
  }

  /**
   * The function on the other side that has this name; of overloads, the one with this signature or
   * else the nearest.
   */
  static @Nullable Node counterpartOf(Node function, Sides sides) {
    Definition own = sides.own.syntax().definitionOf(function);
    Syntax other = sides.other.syntax();
    return own == null
        ? null
        : other.definitionsOf(own.name()).stream()
            .filter(each -> each.kind() == Kind.FUNCTION && each.owners().equals(own.owners()))
            .min(
                Comparator.comparing((Definition each) -> !each.type().equals(own.type()))
                    .thenComparingInt(each -> Math.abs(each.lines().first() - own.lines().first())))
            .map(each -> other.nodeAt(each.lines().first()).function())
            .orElse(null);
  }

  private static boolean reachesUses(Definition definition, int line, Sides sides) {
    CountedSource source = sides.own;
    if (definition.kind() == Kind.FUNCTION) {
      // The profile lacks a function that the compiler folded away, so its callers stand for it.
      Node node = source.syntax().nodeAt(line);
      return !definition.isMember()
          && source.declarationAround(line) == null
          && node.depthIn(Node.Kind.ARM) == 0
          && isFoldable(definition, source)
          && !source.hottestIn(definition.lines()).isKnown();
    }
    // A line of a macro may have a count of its own, which is more exact than those of its uses.
    boolean isCounted =
        definition.kind() == Kind.MACRO
            && definition.is(Trait.CALLABLE)
            && source.counted(line).isKnown();
    return !isCounted && !NameUses.wasNotCompiled(source, definition);
  }

  private static boolean isFoldable(Definition function, CountedSource source) {
    Set<String> keywords =
        source.syntax().isRust()
            ? Set.of("inline", "const")
            : Set.of("inline", "constexpr", "consteval", "static");
    return source.syntax().definitionsOf(function.name()).stream()
                .filter(each -> each.kind() == Kind.FUNCTION)
                .count()
            == 1
        && !Collections.disjoint(function.type(), keywords);
  }

  /**
   * A new or deleted name changes only lines that are in the diff themselves, unless it is a macro,
   * which may stand in for anything, or a field, which moves its neighbours.
   */
  private boolean isChanged(Definition definition, Sides sides) {
    Syntax own = sides.own.syntax();
    if (definition.kind() == Kind.FIELD) {
      Node record = recordOf(definition, own);
      String code = own.code(record.firstLine(), record.lastLine());
      List<String> others =
          definition.owners().stream()
              .flatMap(
                  owner ->
                      counterparts(owner, sides).stream()
                          .flatMap(
                              other ->
                                  other.definitionsOf(owner).stream()
                                      .filter(each -> each.kind() == Kind.TYPE)
                                      .map(each -> other.nodeAt(each.lines().first()))
                                      .map(node -> other.code(node.firstLine(), node.lastLine()))))
              .toList();
      return !others.isEmpty() && !others.contains(code);
    }
    List<String> others =
        counterparts(definition.name(), sides).stream()
            .flatMap(
                other ->
                    other.definitionsOf(definition.name()).stream()
                        .filter(
                            each -> each.kind() == definition.kind() || each.kind() == Kind.MACRO)
                        .filter(each -> each.owners().equals(definition.owners()))
                        .map(each -> identity(other, each)))
            .toList();
    boolean isNewOverload =
        definition.kind() == Kind.PROTOTYPE
            && own.definitionsOf(definition.name()).stream()
                    .filter(each -> each.kind() == Kind.PROTOTYPE)
                    .count()
                > others.size();
    return (others.isEmpty() || isNewOverload)
        ? definition.kind() == Kind.MACRO
        : !others.contains(identity(own, definition));
  }

  /**
   * The texts on the other side of the diff that define a name: this file's, or one it moved to or
   * from.
   */
  private List<Syntax> counterparts(String name, Sides sides) {
    if (!sides.other.syntax().definitionsOf(name).isEmpty()) {
      return List.of(sides.other.syntax());
    }
    List<Syntax> found = new ArrayList<>();
    for (Diff.File file : changedFiles.get().holding(name)) {
      Syntax there = parse(file, sides.ownIsHead ? file.before() : file.after());
      Syntax here = parse(file, sides.ownIsHead ? file.after() : file.before());
      if (!there.definitionsOf(name).isEmpty() && here.definitionsOf(name).isEmpty()) {
        found.add(there);
      }
    }
    return found;
  }

  /** A change to a record's layout reaches the uses of the type and of each of its fields. */
  private static List<Definition> affectedBy(Definition definition, Sides sides) {
    Syntax syntax = sides.own.syntax();
    Node record = recordOf(definition, syntax);
    boolean onlyDefaultChanged =
        definition.kind() == Kind.FIELD
            && definition.is(Trait.CONSTANT)
            && sides.other.syntax().definitionsOf(definition.name()).stream()
                .anyMatch(other -> other.type().equals(definition.type()));
    boolean changesLayout =
        (definition.kind() == Kind.FIELD && !onlyDefaultChanged) || definition.kind() == Kind.TYPE;
    if (!changesLayout || record.kind() != Node.Kind.RECORD) {
      return List.of(definition);
    }
    Stream<Integer> lines =
        Stream.concat(
            Stream.of(record.firstLine(), record.lastLine()),
            record.children().stream().map(Node::firstLine));
    return lines
        .flatMap(line -> syntax.definitionsAt(line).stream())
        .filter(
            each ->
                each.kind() == Kind.FIELD
                    || (each.kind() == Kind.TYPE && record.equals(recordOf(each, syntax))))
        .distinct()
        .toList();
  }

  private static Node recordOf(Definition definition, Syntax syntax) {
    Node node = syntax.nodeAt(definition.lines().first());
    return node.kind() == Node.Kind.DECLARATION && definition.kind() == Kind.FIELD
        ? node.parent()
        : node;
  }

  /** Other edits to a variable's first value are no more than edits to a statement. */
  private static boolean isChangedLocal(Definition local, Node function, Sides sides) {
    Node old = counterpartOf(function, sides);
    Syntax before = sides.other.syntax();
    List<Definition> namesakes =
        old == null
            ? List.of()
            : before.localsOf(old).stream()
                .filter(each -> each.name().equals(local.name()))
                .toList();
    String code = sides.own.syntax().code(local.lines().first(), local.lines().last());
    return !namesakes.isEmpty()
        && namesakes.stream()
            .noneMatch(
                each ->
                    each.type().equals(local.type())
                        && (!each.is(Trait.CONSTANT)
                            || code.equals(
                                before.code(each.lines().first(), each.lines().last()))));
  }

  private Syntax parse(Diff.File file, @Nullable Document text) {
    return parsed.computeIfAbsent(
        requireNonNullElse(text, Document.of("")), key -> new Syntax(file.path(), key));
  }

  private static WordIndex<Diff.File> index(Diff diff) {
    var index = new WordIndex<Diff.File>();
    for (Diff.File file : diff.files().size() > 1 ? diff.files() : List.<Diff.File>of()) {
      Stream.of(file.before(), file.after())
          .filter(Objects::nonNull)
          .forEach(text -> index.add(file, text));
    }
    return index;
  }
}
