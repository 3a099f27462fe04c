package dev.hotlens.analysis.ranking;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.annotate.WorkspaceView.Location;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Parallel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A ranked function with its places in the texts as they are now.
 *
 * @param declaration null if its source is not at hand
 * @param call null unless it is a library's, and a line of the user's leads to it
 */
public record PlacedFunction(
    RankedFunction ranked, @Nullable Location declaration, @Nullable Call call) {
  /** A line of the user's own, and the function that holds it. */
  public record Call(FunctionRef caller, Location line) {}

  public static PlacedFunction of(
      RankedFunction function, ProgramRanking ranking, WorkspaceView workspace) {
    RankedFunction.OwnCall call = ranking.ownCallOf(function);
    Location line = call == null ? null : workspace.locate(ranking.profile(), call.line());
    return new PlacedFunction(
        function,
        workspace.locate(ranking.profile(), function.function().declaration()),
        call == null || line == null ? null : new Call(call.caller(), line));
  }

  /** In the same order. Finding each file's profiled text takes long, so this uses all cores. */
  public static List<PlacedFunction> all(
      List<RankedFunction> functions, ProgramRanking ranking, WorkspaceView workspace) {
    PlacedFunction[] placed = new PlacedFunction[functions.size()];
    Parallel.forEach(
        placed.length,
        Monitor.NONE,
        () -> i -> placed[i] = of(functions.get(i), ranking, workspace));
    return List.of(placed);
  }

  /** Where a click should lead: to the line that the user can change. */
  public @Nullable Location link() {
    return call == null ? declaration : call.line;
  }
}
