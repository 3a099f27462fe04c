package dev.hotlens.analysis.review;

import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.text.Outline;
import dev.hotlens.workspace.locate.TrackedFile;
import java.util.Arrays;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The base or the head of one profiled file: each line's function, own heat and estimate. */
final class Side {
  private final TrackedFile tracked;
  private final HeatScale scale;
  private final Outline outline;
  private final LineCounts counts;
  private final @Nullable Declaration[] functions;
  private Touch @Nullable [] estimates;

  Side(TrackedFile tracked, HeatScale scale, Outline outline) {
    this.tracked = tracked;
    this.scale = scale;
    this.outline = outline;
    this.counts = tracked.file().heat().lines();
    this.functions = new Declaration[outline.lineCount() + 1];
    findFunctions();
  }

  @Nullable Declaration function(int line) {
    return functions[line];
  }

  Touch functionHeat(int line) {
    Declaration function = functions[line];
    if (function == null) {
      return Touch.UNKNOWN;
    }
    long rank = scale.rank(function);
    Heat heat = scale.heat(function.evidence(), rank);
    return function.evidence() == Evidence.COUNTED
        ? new Touch(
            heat, OptionalLong.of(function.count()), function.total(), rank, true, false, false)
        : Touch.of(heat);
  }

  /** The line's count, or its function's where the profile says no more than that. */
  Touch own(int line) {
    Touch counted = counted(line);
    Declaration function = functions[line];
    if (counted.isKnown() || function == null) {
      return counted;
    }
    int first = counts.firstIndexFrom(function.line());
    boolean hasLines = first < counts.size() && counts.line(first) <= function.endLine();
    return hasLines ? counted : functionHeat(line);
  }

  /** How often new code on this line would run, going by the other lines of its function. */
  Touch estimate(int line) {
    if (functions[line] == null) {
      return Touch.UNKNOWN;
    }
    if (estimates == null) {
      estimates = estimateAll();
    }
    return (estimates[line].isKnown() ? estimates[line] : functionHeat(line)).asEstimate();
  }

  private Touch counted(int line) {
    int profiledLine = tracked.profiledLine(line);
    int index = profiledLine == 0 ? -1 : counts.indexOf(profiledLine);
    if (index < 0 || counts.has(index, LineCounts.Mark.UNDERFLOWED)) {
      return Touch.UNKNOWN;
    }
    long rank = scale.rank(counts, index);
    return new Touch(
        scale.heat(rank),
        OptionalLong.of(counts.count(index)),
        counts.total(index),
        rank,
        false,
        tracked.isStale(profiledLine),
        counts.has(index, LineCounts.Mark.APPROXIMATE));
  }

  /** A function reaches from its declaration to the end of the first block that opens after it. */
  private void findFunctions() {
    for (Declaration declaration : tracked.file().heat().declarations()) {
      int line = tracked.currentLine(declaration.line());
      if (line > 0) {
        functions[line] = declaration;
      }
    }
    Declaration awaitingBody = null;
    for (int line = 1; line < functions.length; line++) {
      awaitingBody = functions[line] == null ? awaitingBody : functions[line];
      functions[line] = awaitingBody == null ? functions[outline.block(line)] : awaitingBody;
      if (outline.opensBlock(line) || outline.endsStatement(line)) {
        awaitingBody = null;
      }
    }
  }

  /**
   * The rest of a statement goes by its start. A statement goes by the hotter of its nearest
   * neighbours in the same block, so that neither a loop nor an error path next to it misleads;
   * with no such neighbour it goes by the line that opens the block.
   */
  private Touch[] estimateAll() {
    Touch[] all = nearestStatements(1);
    Touch[] below = nearestStatements(-1);
    for (int line = 1; line < all.length; line++) {
      int from = outline.continues(line);
      all[line] = from == 0 ? all[line].orHotter(below[line]) : Touch.UNKNOWN;
      from = from == 0 ? outline.block(line) : from;
      if (!all[line].isKnown() && functions[from] != null) {
        Touch counted = counted(from);
        all[line] = counted.isKnown() ? counted : all[from];
      }
    }
    return all;
  }

  /** For each line, the nearest counted statement of its block above it (step 1) or below (-1). */
  private Touch[] nearestStatements(int step) {
    Touch[] nearest = new Touch[functions.length];
    Arrays.fill(nearest, Touch.UNKNOWN);
    Touch[] lastInBlock = nearest.clone();
    int first = step > 0 ? 1 : outline.lineCount();
    for (int line = first; line > 0 && line < nearest.length; line += step) {
      int block = outline.block(line);
      if (functions[block] == null) {
        continue;
      }
      nearest[line] = lastInBlock[block];
      Touch counted = outline.runsWithItsBlock(line) ? counted(line) : Touch.UNKNOWN;
      if (outline.isLabel(line)) {
        lastInBlock[block] = step > 0 ? counted : Touch.UNKNOWN;
      } else if (counted.isKnown()) {
        lastInBlock[block] = counted;
      }
    }
    return nearest;
  }
}
