package dev.hotlens.analysis.review;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.Accuracy;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.text.syntax.Definition;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Syntax;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds statements that make no code, such as assertions and tracing in a release build. */
final class EmptyMacros {
  /** The standard libraries define these, as nothing or not by the build's flags. */
  private static final Pattern STANDARD = Pattern.compile("assert|debug_assert(_eq|_ne)?");

  private static final Pattern BY_CUSTOM_A_MACRO = Pattern.compile("[A-Z_][A-Z0-9_]+");

  private final ProgramSources sources;
  private final HeatScale scale;
  private final Map<String, Boolean> byName = new HashMap<>();

  EmptyMacros(ProgramSources sources, HeatScale scale) {
    this.sources = sources;
    this.scale = scale;
  }

  /** Whether the line is in a statement that is only such a macro, other than the one named. */
  boolean hide(CountedSource source, int line, String except) {
    String name = macroAt(source, line);
    return source.syntax().nodeAt(line).soleCall().matches("_?[Ss]tatic_assert")
        || (!name.isEmpty() && !name.equals(except) && byName.computeIfAbsent(name, this::isEmpty));
  }

  private static String macroAt(CountedSource source, int line) {
    Node statement = source.syntax().nodeAt(line);
    if (statement.kind() != Node.Kind.STATEMENT || source.syntax().directives().holds(line)) {
      return "";
    }
    String name = statement.soleCall();
    boolean isAlone =
        source.syntax().code(statement.firstLine()).startsWith(name) && statement.endsItsLine();
    return isAlone
            && (STANDARD.matcher(name).matches() || BY_CUSTOM_A_MACRO.matcher(name).matches())
        ? name
        : "";
  }

  private boolean isEmpty(String name) {
    boolean mayBeEmpty = STANDARD.matcher(name).matches();
    boolean mayHaveCode = mayBeEmpty;
    boolean codeWasCounted = false;
    boolean emptyWasCounted = false;
    boolean someUseRan = false;
    boolean someUseWasCounted = false;
    for (Path path : sources.holding(name)) {
      CountedSource source = requireNonNull(sources.source(path));
      for (Definition macro : source.syntax().definitionsOf(name)) {
        // An #undef is empty too, but has no parameters.
        boolean isEmpty = macro.is(Definition.Trait.EMPTY);
        mayBeEmpty |= isEmpty && macro.is(Definition.Trait.CALLABLE);
        mayHaveCode |= !isEmpty;
        emptyWasCounted |= isEmpty && NameUses.isCounted(source, macro);
        codeWasCounted |= !isEmpty && NameUses.isCounted(source, macro);
      }
      for (Syntax.Mention use : source.syntax().mentionsOf(name)) {
        if (!source.isNew(use.line()) && macroAt(source, use.line()).equals(name)) {
          someUseWasCounted |= source.counted(use.line()).isKnown();
          someUseRan |=
              source.hasLineCounts(use.line()) && source.estimate(use.line()).heat() == Heat.HOT;
        }
      }
    }
    if (!mayBeEmpty || !mayHaveCode) {
      return mayBeEmpty;
    }
    // Coverage counts a line even if it has no code, but also counts the definition that was used.
    boolean isCoverage =
        scale.measure().accuracy() == Accuracy.EXACT && (emptyWasCounted || someUseWasCounted);
    return !codeWasCounted
        && (isCoverage ? !STANDARD.matcher(name).matches() : someUseRan && !someUseWasCounted);
  }
}
