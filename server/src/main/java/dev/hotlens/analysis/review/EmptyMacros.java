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
import java.util.stream.IntStream;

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
        || (!name.isEmpty()
            && !name.equals(except)
            && byName.computeIfAbsent(name, key -> isEmpty(name, source)));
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

  private boolean isEmpty(String name, CountedSource user) {
    // Coverage counts a line even if it has no code, but also counts the definition that was used.
    boolean isExact = scale.measure().accuracy() == Accuracy.EXACT;
    if (!isExact && oldUses(name, user).anyMatch(line -> user.counted(line).isKnown())) {
      return false;
    }
    boolean isStandard = STANDARD.matcher(name).matches();
    boolean mayBeEmpty = isStandard;
    boolean mayHaveCode = isStandard;
    boolean emptyWasCounted = false;
    for (Path path : sources.definingMacro(name)) {
      CountedSource home = requireNonNull(sources.source(path));
      for (Definition macro : home.syntax().definitionsOf(name)) {
        boolean isEmpty = macro.is(Definition.Trait.EMPTY);
        if (!isEmpty && NameUses.isCounted(home, macro)) {
          return false;
        }
        // An #undef is empty too, but has no parameters.
        mayBeEmpty |= isEmpty && macro.is(Definition.Trait.CALLABLE);
        mayHaveCode |= !isEmpty;
        emptyWasCounted |= isEmpty && NameUses.isCounted(home, macro);
      }
    }
    if (!mayBeEmpty || !mayHaveCode || emptyWasCounted) {
      return mayBeEmpty;
    }
    boolean someUseIsInHotCode = false;
    for (Path path : sources.holding(name)) {
      CountedSource source = requireNonNull(sources.source(path));
      if (oldUses(name, source).anyMatch(line -> source.counted(line).isKnown())) {
        return isExact && !isStandard;
      }
      someUseIsInHotCode |=
          oldUses(name, source)
              .anyMatch(
                  line -> source.hasLineCounts(line) && source.estimate(line).heat() == Heat.HOT);
    }
    return someUseIsInHotCode;
  }

  private static IntStream oldUses(String name, CountedSource source) {
    return source.syntax().mentionsOf(name).stream()
        .mapToInt(Syntax.Mention::line)
        .filter(line -> !source.isNew(line) && macroAt(source, line).equals(name));
  }
}
