package dev.hotlens.analysis.review;

import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.text.syntax.Definition;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Node.Kind;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a function is called from a loop. A recording shows where time went but not how
 * often code ran, so this follows its callers up to main and looks at their source.
 */
final class CallingLoops {
  /** From the least to the most often. */
  enum Calls {
    OUTSIDE_LOOPS,
    UNKNOWN,
    IN_A_LOOP
  }

  private static final int MAX_DEPTH = 30;

  private final LoadedProfile profile;
  private final Function<Path, @Nullable CountedSource> sources;
  private final Map<String, Calls> byLinkageName = new HashMap<>();
  private int depth;

  CallingLoops(LoadedProfile profile, Function<Path, @Nullable CountedSource> sources) {
    this.profile = profile;
    this.sources = sources;
  }

  /** Whether the node may run many times in one call of its function. */
  static boolean isRepeated(Node node) {
    return node.outwards()
        .anyMatch(
            each ->
                each.kind() == Kind.LOOP
                    || each.kind() == Kind.MACRO_BLOCK
                    || each.kind() == Kind.CLOSURE);
  }

  Calls of(CountedSource source, Node function) {
    Definition definition = source.syntax().definitionOf(function);
    if (definition != null && definition.name().equals("main") && !definition.isMember()) {
      return Calls.OUTSIDE_LOOPS;
    }
    Declaration declaration = source.declarationAround(function.firstLine());
    if (declaration == null || depth >= MAX_DEPTH) {
      return Calls.UNKNOWN;
    }
    FunctionHeat heat = declaration.hottest();
    // A function that is met again on the way up is recursive, which is as good as a loop.
    Calls known = byLinkageName.putIfAbsent(heat.linkageName(), Calls.IN_A_LOOP);
    if (known != null) {
      return known;
    }
    Place place = source.placeOf(declaration);
    depth++;
    Calls calls =
        profile
            .source()
            .callGraph()
            .callers(new FunctionRef(heat.name(), heat.linkageName(), place))
            .stream()
            .map(call -> at(call.site()))
            .max(Comparator.naturalOrder())
            .orElse(Calls.UNKNOWN);
    depth--;
    byLinkageName.put(heat.linkageName(), calls);
    return calls;
  }

  private Calls at(@Nullable Place site) {
    Path path = site == null ? null : profile.localPath(site.file());
    CountedSource caller = path == null ? null : sources.apply(path);
    int line = site == null || caller == null ? 0 : caller.currentLine(site);
    if (caller == null || line == 0) {
      return Calls.UNKNOWN;
    }
    Node statement = caller.syntax().nodeAt(line);
    Node function = statement.function();
    boolean loopOnLine =
        statement.children().stream()
            .anyMatch(child -> child.firstLine() == line && isRepeated(child));
    if (isRepeated(statement) || loopOnLine) {
      return Calls.IN_A_LOOP;
    }
    return function == null ? Calls.UNKNOWN : of(caller, function);
  }
}
