package dev.hotlens.analysis.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.syntax.Definition;
import dev.hotlens.text.syntax.Definition.Kind;
import dev.hotlens.text.syntax.Definition.Trait;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Syntax;
import dev.hotlens.text.syntax.Syntax.Mention;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/** Tells the mentions of one definition from those of others with the same name. */
final class NameScopes {
  private static final Set<String> TAG_KEYWORDS = Set.of("struct", "union", "enum", "class");

  private final ProgramSources sources;
  private final Path home;
  private final Definition definition;

  /** The files that give the name another meaning. */
  private final Set<Path> rivals = new HashSet<>();

  private final Map<Syntax, Set<String>> ownerNames = new WeakHashMap<>();

  NameScopes(ProgramSources sources, Path home, Definition definition) {
    this.sources = sources;
    this.home = home;
    this.definition = definition;
    boolean isCMacro = definition.kind() == Kind.MACRO && !CodeScanner.isRust(home);
    for (Path path :
        isCMacro ? sources.definingMacro(definition.name()) : sources.holding(definition.name())) {
      CountedSource source = isSameLanguage(path) ? sources.source(path) : null;
      if (source != null
          && source.syntax().definitionsOf(definition.name()).stream()
              .anyMatch(
                  other ->
                      isRival(path, other)
                          && !source.syntax().isNeverInProgram(other.lines().first()))) {
        rivals.add(path);
      }
    }
  }

  static boolean isMemberAccess(Mention mention) {
    return mention.before().equals(".") || mention.before().equals("->");
  }

  boolean isVisibleIn(Path file) {
    if (!isSameLanguage(file)) {
      return false;
    }
    if (file.equals(home) || (definition.isMember() && CodeScanner.isRust(file))) {
      return true;
    }
    if (CodeScanner.isRust(file)) {
      return rivals.isEmpty()
          || (!rivals.contains(file) && sources.holding(moduleName()).contains(file));
    }
    if (sources.includes(file, home)) {
      return definition.isMember() || !rivals.contains(file);
    }
    // A header may be included by a flag or rely on the file that includes it, and globals are
    // linked.
    boolean isLinked =
        (definition.kind() == Kind.VALUE || definition.kind() == Kind.FUNCTION)
            && !definition.is(Trait.STATIC);
    return (isLinked || CodeScanner.isHeader(home) || sources.includes(home, file))
        && rivals.stream().noneMatch(rival -> sources.includes(file, rival));
  }

  boolean isMeantBy(Mention mention, Syntax syntax) {
    String name = definition.name();
    for (Definition around : syntax.definitionsAt(mention.line())) {
      boolean isParameter =
          around.kind() == Kind.MACRO && !syntax.isRust() && around.type().contains(name);
      if (isParameter || (around.name().equals(name) && around.kind() != Kind.FUNCTION)) {
        return false;
      }
    }
    if (definition.kind() == Kind.MACRO) {
      return !syntax.isRust() || mention.after().equals("!");
    }
    Node node = syntax.nodeAt(mention.line());
    if (definition.isMember()) {
      return isMemberMeant(mention, node, syntax);
    }
    // In Rust, an arrow leads to a type and dots may be those of a range.
    boolean isAccess =
        isMemberAccess(mention) && !(syntax.isRust() && Character.isUpperCase(name.charAt(0)));
    boolean isOfAnother =
        mention.qualifier().equals("std")
            || (syntax.isRust()
                && !mention.qualifier().equals(mention.qualifier().toLowerCase(Locale.ROOT)));
    boolean isCalled =
        definition.kind() != Kind.FUNCTION
            || mention.after().equals("(")
            || mention.after().equals("<");
    return TAG_KEYWORDS.contains(mention.before())
        ? definition.kind() == Kind.TYPE
        : !isAccess && !isOfAnother && isCalled && !isHiddenByLocal(node, syntax);
  }

  private boolean isMemberMeant(Mention mention, Node node, Syntax syntax) {
    boolean isMethodCall = mention.after().equals("(") && !definition.is(Trait.CALLABLE);
    if (definition.kind() == Kind.FIELD && isMethodCall && isMemberAccess(mention)) {
      return false;
    }
    boolean insideOwner = !Collections.disjoint(syntax.ownersAround(node), definition.owners());
    if (!isMemberAccess(mention) && !mention.before().equals("::")) {
      return insideOwner && !syntax.isRust() && !isHiddenByLocal(node, syntax);
    }
    // A library's types may have methods and aliases of any name, so those need their owner named.
    boolean isUnique =
        rivals.isEmpty() && (definition.kind() == Kind.FIELD || definition.kind() == Kind.VALUE);
    if (mention.before().equals("::")) {
      return isUnique
          || (insideOwner && mention.qualifier().equals("Self"))
          || ownerNames(syntax).anyMatch(mention.qualifier()::equals);
    }
    return insideOwner || isUnique || namesOwner(node, syntax);
  }

  /** Whether the function names the member's type, or a variable of the file that has that type. */
  private boolean namesOwner(Node node, Syntax syntax) {
    Node holder = requireNonNullElse(node.function(), node);
    var lines = new Definition.Lines(holder.firstLine(), holder.lastLine());
    return ownerNames(syntax).anyMatch(name -> !syntax.mentionsOf(name, lines).isEmpty());
  }

  private Stream<String> ownerNames(Syntax syntax) {
    return ownerNames
        .computeIfAbsent(
            syntax,
            key ->
                definition.owners().stream()
                    .flatMap(owner -> Stream.concat(Stream.of(owner), valuesOfType(owner, syntax)))
                    .collect(toSet()))
        .stream();
  }

  private static Stream<String> valuesOfType(String type, Syntax syntax) {
    return syntax.mentionsOf(type).stream()
        .flatMap(mention -> syntax.definitionsAt(mention.line()).stream())
        .filter(
            each ->
                each.kind() == Kind.VALUE || each.kind() == Kind.ALIAS || each.kind() == Kind.FIELD)
        .map(Definition::name);
  }

  private boolean isHiddenByLocal(Node node, Syntax syntax) {
    Node function = node.function();
    return function != null
        && syntax.localsOf(function).stream()
            .anyMatch(local -> local.name().equals(definition.name()) && !local.is(Trait.EXTERN));
  }

  private boolean isRival(Path path, Definition other) {
    if (other.isMember() || definition.isMember()) {
      return other.isMember() == definition.isMember()
          && Collections.disjoint(other.owners(), definition.owners());
    }
    if (path.equals(home)) {
      return false;
    }
    boolean onlyDeclared = definition.is(Trait.EXTERN) || definition.kind() == Kind.PROTOTYPE;
    return !other.is(Trait.EXTERN)
        && other.kind() != Kind.PROTOTYPE
        && (!onlyDeclared || other.is(Trait.STATIC));
  }

  private boolean isSameLanguage(Path file) {
    return CodeScanner.isRust(file) == CodeScanner.isRust(home);
  }

  private String moduleName() {
    String name = String.valueOf(home.getFileName()).replace(".rs", "");
    return name.equals("mod")
        ? String.valueOf(requireNonNull(home.getParent()).getFileName())
        : name;
  }
}
