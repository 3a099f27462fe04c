package dev.hotlens.report.editor;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.compare.Change;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.analysis.compare.ProgramChanges;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.protocol.ProfilePage;
import dev.hotlens.report.compare.ChangeWords;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.workspace.load.LoadedProfile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A profile's call tree as the frames of a flame graph. */
public final class Flames {
  /** Narrower frames would be under a pixel wide even when zoomed in a few times. */
  private static final double MIN_SHARE = 0.0005;

  /** JSON parsers refuse much deeper nesting. */
  private static final int MAX_DEPTH = 120;

  private static final int TOOLTIP_WIDTH = 200;

  private final WorkspaceView workspace;
  private final LoadedProfile profile;
  private final long whole;
  private final @Nullable ProgramChanges changes;
  private final Map<Place, Optional<WorkspaceView.Location>> located = new HashMap<>();

  private Flames(
      WorkspaceView workspace,
      LoadedProfile profile,
      long whole,
      @Nullable ProgramChanges changes) {
    this.changes = changes;
    this.whole = whole;
    this.workspace = workspace;
    this.profile = profile;
  }

  /**
   * Null if no frame has another below it. With a judge, frames tell how their functions changed.
   */
  public static ProfilePage.@Nullable Frame of(
      WorkspaceView workspace, LoadedProfile profile, @Nullable Judge judge, Monitor monitor) {
    List<CallGraph.Node> roots = profile.source().callGraph().roots(MIN_SHARE, monitor);
    if (roots.stream().allMatch(root -> root.children().isEmpty())) {
      return null;
    }
    long whole = Unsigned.max(profile.info().total(), sum(roots));
    ProgramChanges changes =
        judge == null ? null : new ProgramChanges(workspace.snapshot().root(), judge, monitor);
    return new Flames(workspace, profile, whole, changes)
        .frame(new CallGraph.Node(new FunctionRef("all", "all", null), whole, roots), 0);
  }

  private ProfilePage.Frame frame(CallGraph.Node node, int depth) {
    if (node.isSmall()) {
      return merged(
          "small frames",
          "Frames of less than " + Numbers.plain(100 * MIN_SHARE) + "% each",
          node.total());
    }
    Place place = node.function().declaration();
    WorkspaceView.Location at =
        place == null
            ? null
            : located
                .computeIfAbsent(place, key -> Optional.ofNullable(workspace.locate(profile, key)))
                .orElse(null);
    String name = node.function().name();
    List<ProfilePage.Frame> children =
        depth < MAX_DEPTH || node.children().isEmpty()
            ? node.children().stream().map(child -> frame(child, depth + 1)).toList()
            : List.of(
                merged(
                    "deeper frames",
                    "Frames more than " + MAX_DEPTH + " calls deep",
                    sum(node.children())));
    ProgramChanges.Entry entry = changes == null || depth == 0 ? null : changes.named(name);
    Change change = entry == null ? null : entry.total();
    String tooltip =
        tooltip(Names.shorten(name, TOOLTIP_WIDTH), node.total())
            + (entry == null ? "" : " · " + describe(entry));
    return new ProfilePage.Frame(
        Names.brief(name),
        tooltip,
        Numbers.big(node.total()),
        at == null ? null : at.uri(),
        at == null ? 0 : at.line() - 1,
        children,
        false,
        change == null ? null : colourOf(change));
  }

  private ProfilePage.Frame merged(String name, String explanation, long total) {
    return new ProfilePage.Frame(
        name, tooltip(explanation, total), Numbers.big(total), null, 0, List.of(), true, null);
  }

  private String tooltip(String name, long total) {
    return name
        + " · "
        + Grades.amount(profile.scale(), total)
        + " · "
        + Numbers.percent(Unsigned.share(total, whole));
  }

  private static long sum(List<CallGraph.Node> nodes) {
    return nodes.stream().mapToLong(CallGraph.Node::total).reduce(0, Unsigned::saturatingAdd);
  }

  private static ProfilePage.Change colourOf(Change change) {
    return new ProfilePage.Change(
        change.verdict().id(), change.ratio().isPresent() ? change.ratio().getAsDouble() : null);
  }

  /**
   * Without totals, a frame is as wide as all that is inlined in it, but only its own code is
   * judged.
   */
  private String describe(ProgramChanges.Entry entry) {
    return (profile.measure().hasTotals() ? "over all callers, " : "its own code ")
        + ChangeWords.full(entry.total());
  }
}
