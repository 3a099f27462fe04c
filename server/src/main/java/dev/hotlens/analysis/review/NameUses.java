package dev.hotlens.analysis.review;

import dev.hotlens.analysis.review.Change.Use;
import dev.hotlens.io.Unsigned;
import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.syntax.Definition;
import dev.hotlens.text.syntax.Definition.Kind;
import dev.hotlens.text.syntax.Definition.Trait;
import dev.hotlens.text.syntax.Directives.Section;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Syntax;
import dev.hotlens.text.syntax.Syntax.Mention;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the profiled lines that use a definition, be it through other macros, aliases or constants.
 */
final class NameUses {
  /**
   * A definition, in its file.
   *
   * @param doubtful it is one of several under #if, and may not be the one that was compiled
   * @param viaCondition it was reached through an #if. Only one is followed, or a macro that
   *     detects some other compiler would reach the whole program.
   */
  record Target(Path file, Definition definition, boolean doubtful, boolean viaCondition) {
    static Target of(CountedSource home, Definition definition) {
      boolean hasAlternatives =
          home.syntax().directives().sectionAt(definition.lines().first()) != null
              && home.syntax().definitionsOf(definition.name()).size() > 1;
      return new Target(
          home.path(), definition, hasAlternatives && !definition.is(Trait.EMPTY), false);
    }
  }

  /** The lines that name a definition, and the definitions that do. */
  private record Mentions(List<Use> uses, List<Target> dependents) {}

  private record Search(Target target, Path file) {}

  private static final class Found {
    final List<Use> uses = new ArrayList<>();
    long highestRank;

    void add(Use use) {
      uses.add(use);
      highestRank = Unsigned.less(highestRank, use.heat().rank()) ? use.heat().rank() : highestRank;
    }
  }

  /** Past this many uses, only headers and files that may have a hotter one are parsed. */
  private static final int ENOUGH_USES = 500;

  private final ProgramSources sources;
  private final Map<Search, Mentions> searched = new HashMap<>();
  private final Map<Target, NameScopes> scopes = new HashMap<>();
  private final Map<Path, Long> highestRanks = new HashMap<>();

  NameUses(ProgramSources sources) {
    this.sources = sources;
  }

  /** Whether the profile shows that this definition was left out of the build. */
  static boolean wasNotCompiled(CountedSource home, Definition definition) {
    Section section = home.syntax().directives().sectionAt(definition.lines().first());
    // A coverage profile counts the lines of a macro, and so tells which of several was expanded.
    return home.syntax().isNeverInProgram(definition.lines().first())
        || (section != null
            && definition.kind() == Kind.MACRO
            && !home.isNew(definition.lines().first())
            && !isCounted(home, definition)
            && home.syntax().definitionsOf(definition.name()).stream()
                .anyMatch(other -> isCounted(home, other)));
  }

  /** The lines of a function that name one of its parameters or variables. */
  static List<Use> ofLocal(
      CountedSource source, Node function, Definition local, boolean doubtful) {
    List<Use> uses = new ArrayList<>();
    Node declared = source.syntax().nodeAt(local.lines().first());
    Node scope = declared.kind() == Node.Kind.STATEMENT ? declared.parent() : declared;
    int last = Math.min(function.lastLine(), scope.lastLine());
    for (Mention mention :
        source
            .syntax()
            .mentionsOf(local.name(), new Definition.Lines(local.lines().last() + 1, last))) {
      if (!NameScopes.isMemberAccess(mention)) {
        addUse(source, mention.line(), doubtful, uses);
      }
    }
    return uses;
  }

  /** In no order, and perhaps with a line more than once. */
  List<Use> of(Target target) {
    var found = new Found();
    Set<Target> seen = new HashSet<>(List.of(target));
    for (Deque<Target> pending = new ArrayDeque<>(seen); !pending.isEmpty(); ) {
      Target next = pending.remove();
      List<Path> files = new ArrayList<>(sources.holding(next.definition.name()));
      files.sort((a, b) -> Long.compareUnsigned(highestRankIn(b), highestRankIn(a)));
      for (Path file : files) {
        if (found.uses.size() < ENOUGH_USES
            || CodeScanner.isHeader(file)
            || Unsigned.less(found.highestRank, highestRankIn(file))) {
          Mentions mentions = searched.computeIfAbsent(new Search(next, file), this::search);
          mentions.uses.forEach(found::add);
          mentions.dependents.stream().filter(seen::add).forEach(pending::add);
        }
      }
    }
    return found.uses;
  }

  private long highestRankIn(Path file) {
    return highestRanks.computeIfAbsent(file, sources::highestRankIn);
  }

  private Mentions search(Search search) {
    Target target = search.target;
    var mentions = new Mentions(new ArrayList<>(), new ArrayList<>());
    NameScopes scope =
        scopes.computeIfAbsent(
            target, key -> new NameScopes(sources, target.file, target.definition));
    CountedSource source = scope.isVisibleIn(search.file) ? sources.source(search.file) : null;
    if (source != null) {
      for (Mention mention : source.syntax().mentionsOf(target.definition.name())) {
        // A table that holds only a variable's address does not change with its value.
        boolean isAddress =
            mention.before().equals("&")
                && target.definition.kind() == Kind.VALUE
                && !source.syntax().isRust()
                && !target.definition.is(Trait.CONSTANT)
                && !target.definition.is(Trait.ENUMERATOR)
                && source.syntax().nodeAt(mention.line()).kind() == Node.Kind.DECLARATION;
        if (!isAddress && scope.isMeantBy(mention, source.syntax())) {
          follow(source, mention.line(), target, mentions);
        }
      }
    }
    return mentions;
  }

  private void follow(CountedSource source, int line, Target target, Mentions mentions) {
    Syntax syntax = source.syntax();
    Section section = syntax.directives().sectionOpenedAt(line);
    if ((section != null && target.viaCondition)
        || sources.emptyMacros().hide(source, line, target.definition.name())) {
      return;
    }
    Node function = syntax.nodeAt(line).function();
    List<Definition> dependents = new ArrayList<>(syntax.definitionsAt(line));
    if (section != null) {
      IntStream.rangeClosed(line, section.decidedLines().last())
          .forEach(at -> dependents.addAll(syntax.definitionsAt(at)));
    }
    boolean inMacro =
        section == null && dependents.stream().anyMatch(each -> each.kind() == Kind.MACRO);
    if (!inMacro && (section != null || function != null)) {
      addUse(source, line, target.doubtful, mentions.uses);
    }
    for (Definition local :
        function == null || inMacro ? List.<Definition>of() : syntax.localsOf(function)) {
      boolean depends = local.is(Trait.CONSTANT) || local.type().contains(target.definition.name());
      if (depends
          && !local.name().equals(target.definition.name())
          && local.lines().holds(line)
          && function != null) {
        mentions.uses.addAll(ofLocal(source, function, local, target.doubtful));
      }
    }
    for (Definition dependent : dependents) {
      boolean passesItOn = dependent.kind() != Kind.FUNCTION && dependent.kind() != Kind.PROTOTYPE;
      if (passesItOn
          && !dependent.name().equals(target.definition.name())
          && !wasNotCompiled(source, dependent)) {
        boolean doubtful =
            target.doubtful || (section == null && Target.of(source, dependent).doubtful);
        mentions.dependents.add(
            new Target(source.path(), dependent, doubtful, target.viaCondition || section != null));
      }
    }
  }

  /**
   * Had a doubtful definition been compiled, its uses would have code, and so counts of their own.
   */
  private static void addUse(CountedSource source, int line, boolean doubtful, List<Use> uses) {
    CodeHeat heat = doubtful ? source.measured(line) : source.heatAt(line);
    if (heat.isKnown()) {
      uses.add(new Use(source.path(), line, source.syntax().document().line(line).strip(), heat));
    }
  }

  static boolean isCounted(CountedSource home, Definition macro) {
    return IntStream.rangeClosed(macro.lines().first(), macro.lines().last())
        .anyMatch(line -> home.counted(line).isKnown());
  }
}
