package dev.hotlens.analysis.review;

import static java.util.Objects.requireNonNull;

import dev.hotlens.analysis.review.CodeHeat.Count;
import dev.hotlens.analysis.review.CodeHeat.Mark;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.heat.Place;
import dev.hotlens.text.Document;
import dev.hotlens.text.syntax.Definition;
import dev.hotlens.text.syntax.Directives.Section;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Syntax;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.locate.TrackedFile;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One version of a file, with the profile's counts carried to its lines. Lines are 1-based. */
final class CountedSource {
  private final Path path;
  private final Syntax syntax;
  private final HeatScale scale;
  private final CallingLoops callingLoops;
  private final @Nullable TrackedFile tracked;
  private final LineCounts counts;
  private final NavigableMap<Integer, Declaration> declarations = new TreeMap<>();
  private final BitSet movedLines = new BitSet();
  private final Map<Section, Boolean> leftOutSections = new HashMap<>();
  private final FlowEstimate flow;
  private final boolean recordsZeros;

  /** {@code profiled} is null if the profile has nothing on the file. */
  CountedSource(
      Path path,
      Document text,
      @Nullable ProfiledFile profiled,
      HeatScale scale,
      CallingLoops callingLoops) {
    this.path = path;
    this.scale = scale;
    this.callingLoops = callingLoops;
    syntax = new Syntax(path, text);
    tracked = profiled == null ? null : profiled.track(text);
    FileHeat heat = profiled == null ? FileHeat.EMPTY : profiled.heat();
    counts = heat.lines();
    heat.declarations().forEach(each -> declarations.put(currentLine(each.line()), each));
    declarations.remove(0);
    recordsZeros =
        !scale.measure().hasTotals()
            && IntStream.range(0, counts.size()).anyMatch(i -> counts.count(i) == 0);
    flow = new FlowEstimate(this, syntax, scale);
  }

  Path path() {
    return path;
  }

  Syntax syntax() {
    return syntax;
  }

  FlowEstimate flow() {
    return flow;
  }

  /** Whether code that never ran shows as 0 here, so that no count means no code of its own. */
  boolean recordsZeros() {
    return recordsZeros;
  }

  /** 0 if the line is newer than the profile. */
  int profiledLine(int line) {
    return tracked == null ? 0 : tracked.profiledLine(line);
  }

  /** 0 if the line is gone. */
  int currentLine(int profiledLine) {
    return tracked == null ? 0 : tracked.currentLine(profiledLine);
  }

  /** Whether this text has the profiled line just as it was. */
  boolean hasUnedited(int profiledLine) {
    return tracked != null && currentLine(profiledLine) != 0 && !tracked.isStale(profiledLine);
  }

  /** Drops a line's count, since the line was moved away from where it was counted. */
  void markMoved(int line) {
    movedLines.set(line);
  }

  boolean isNew(int line) {
    return movedLines.get(line) || profiledLine(line) == 0;
  }

  /** The line's own count or, where it has none, an estimate. */
  CodeHeat heatAt(int line) {
    Section opened = syntax.directives().sectionOpenedAt(line);
    if (opened != null) {
      CodeHeat decided = hottestIn(opened.decidedLines()).asEstimate();
      boolean mayAddCode = !opened.isDisabled() && !isLeftOut(opened.outer());
      return mayAddCode && hasLineCounts(line)
          ? decided.orHotter(flow.at(line).asEstimate())
          : decided;
    }
    // rustc may count a match on a bare variable with one of its arms.
    boolean mayBeTooLow = syntax.isRust() && syntax.nodeAt(line).kind() == Node.Kind.SWITCH;
    return mayBeTooLow
        ? measured(line).orHotter(estimate(line))
        : measured(line).orElse(() -> estimate(line));
  }

  /** The line's count, or its function's where the profile says no more than that. */
  CodeHeat measured(int line) {
    return counted(line)
        .orElse(
            () ->
                hasLineCounts(line) || syntax.isNeverInProgram(line)
                    ? CodeHeat.UNKNOWN
                    : functionHeat(line));
  }

  /** How often code on this line runs, going by the rest of its function. */
  CodeHeat estimate(int line) {
    if (isLeftOut(syntax.directives().sectionAt(line)) || isMacro(line)) {
      return CodeHeat.UNKNOWN;
    }
    CodeHeat whole = functionHeat(line);
    if (!hasLineCounts(line)) {
      return whole;
    }
    CodeHeat estimate =
        syntax.nodeAt(line).function() == null ? nearestCounts(line) : flow.at(line);
    // No line is hotter than its function, but a hot function may well have cold lines.
    return estimate.orElse(() -> whole.heat() == Heat.HOT ? CodeHeat.UNKNOWN : whole).asEstimate();
  }

  /** The line's own count. */
  CodeHeat counted(int line) {
    int index = isNew(line) ? -1 : counts.indexOf(profiledLine(line));
    if (index < 0 || counts.has(index, LineCounts.Mark.UNDERFLOWED) || countsTheBlockAbove(line)) {
      return CodeHeat.UNKNOWN;
    }
    Set<Mark> marks = EnumSet.noneOf(Mark.class);
    if (!hasUnedited(profiledLine(line))) {
      marks.add(Mark.STALE);
    }
    if (counts.has(index, LineCounts.Mark.APPROXIMATE)) {
      marks.add(Mark.APPROXIMATE);
    }
    long rank = scale.rank(counts, index);
    var count = new Count(counts.count(index), counts.total(index), counts.weight(index), rank);
    return new CodeHeat(scale.heat(rank), count, marks);
  }

  CodeHeat hottestIn(Definition.Lines lines) {
    return IntStream.rangeClosed(lines.first(), lines.last())
        .mapToObj(this::measured)
        .reduce(CodeHeat.UNKNOWN, CodeHeat::orHotter);
  }

  /** What the profile says of the function around a line. */
  @Nullable Declaration declarationAround(int line) {
    Node function = syntax.nodeAt(line).function();
    if (function == null) {
      Map.Entry<Integer, Declaration> above = declarations.floorEntry(line);
      return above != null && currentLine(above.getValue().endLine()) >= line
          ? above.getValue()
          : null;
    }
    Map.Entry<Integer, Declaration> inHead = declarations.floorEntry(function.bodyLine());
    if (inHead != null && inHead.getKey() >= function.firstLine()) {
      return inHead.getValue();
    }
    // A profile of stacks that records no start lines declares a function within its body.
    Map.Entry<Integer, Declaration> inBody = declarations.higherEntry(function.bodyLine());
    return scale.measure().hasTotals() && inBody != null && inBody.getKey() <= function.lastLine()
        ? inBody.getValue()
        : null;
  }

  CodeHeat functionHeat(int line) {
    Declaration function = declarationAround(line);
    if (function == null) {
      return CodeHeat.UNKNOWN;
    }
    long rank = scale.rank(function);
    Heat heat = scale.heat(function.evidence(), rank);
    var count = new Count(function.count(), function.total(), function.weight(), rank);
    return function.evidence() == Evidence.COUNTED
        ? new CodeHeat(
            heat,
            count,
            hasUnedited(function.line())
                ? Set.of(Mark.ESTIMATED)
                : Set.of(Mark.ESTIMATED, Mark.STALE))
        : CodeHeat.of(heat);
  }

  /** As the profile names it, or else as the source does. */
  @Nullable String functionName(int line) {
    Declaration declaration = declarationAround(line);
    if (declaration != null) {
      return declaration.hottest().name();
    }
    Node function = syntax.nodeAt(line).function();
    Definition definition = function == null ? null : syntax.definitionOf(function);
    return definition == null ? null : definition.name();
  }

  CallingLoops.Calls callsOf(Node function) {
    return callingLoops.of(this, function);
  }

  /** Whether the function around the line has counts on its lines, not only as a whole. */
  boolean hasLineCounts(int line) {
    Declaration function = declarationAround(line);
    if (function == null) {
      return counts.size() > 0;
    }
    int first = counts.firstIndexFrom(function.line());
    return first < counts.size() && counts.line(first) <= function.endLine();
  }

  /** Coverage gives a line such as "} else {" the count of the block that it closes. */
  private boolean countsTheBlockAbove(int line) {
    return scale.measure().isTraining()
        && syntax.code(line).startsWith("}")
        && !syntax.isOnlyBrackets(line);
  }

  private boolean isMacro(int line) {
    return syntax.definitionsAt(line).stream()
        .anyMatch(each -> each.kind() == Definition.Kind.MACRO);
  }

  /** Whether a section had statements when the profile was taken, and none of them got a count. */
  private boolean isLeftOut(@Nullable Section innermost) {
    for (Section section = innermost; section != null; section = section.outer()) {
      if (section.isDisabled()
          || leftOutSections.computeIfAbsent(section, this::hasOnlyUncountedCode)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasOnlyUncountedCode(Section section) {
    Definition.Lines lines = section.lines();
    return !hottestIn(lines).isKnown()
        && IntStream.rangeClosed(lines.first(), lines.last())
            .anyMatch(
                line ->
                    !isNew(line)
                        && !syntax.directives().holds(line)
                        && !syntax.isOnlyBrackets(line));
  }

  /** For a function whose statements are not known, as in assembly. */
  private CodeHeat nearestCounts(int line) {
    CodeHeat nearest = CodeHeat.UNKNOWN;
    Declaration function = declarationAround(line);
    for (int step : new int[] {-1, 1}) {
      int at = line + step;
      while (isIn(function, at) && !counted(at).isKnown()) {
        at += step;
      }
      nearest = isIn(function, at) ? nearest.orHotter(counted(at)) : nearest;
    }
    return nearest;
  }

  private boolean isIn(@Nullable Declaration function, int line) {
    return function != null
        && line >= currentLine(function.line())
        && line <= currentLine(function.endLine());
  }

  Place placeOf(Declaration function) {
    return requireNonNull(tracked).file().recordedLines().placeOf(function.line());
  }

  /** Where a place of the profile stands now; 0 if it is gone. */
  int currentLine(Place place) {
    return tracked == null ? 0 : currentLine(tracked.file().recordedLines().lineOf(place));
  }
}
