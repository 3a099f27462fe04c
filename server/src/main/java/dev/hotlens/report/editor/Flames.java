package dev.hotlens.report.editor;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.protocol.ProfilePage;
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

  private final WorkspaceView workspace;
  private final LoadedProfile profile;
  private final Map<Place, Optional<WorkspaceView.Location>> located = new HashMap<>();

  private Flames(WorkspaceView workspace, LoadedProfile profile) {
    this.workspace = workspace;
    this.profile = profile;
  }

  /** Null if no frame has another below it. */
  public static ProfilePage.@Nullable Frame of(
      WorkspaceView workspace, LoadedProfile profile, Monitor monitor) {
    List<CallGraph.Node> roots = profile.source().callGraph().roots(MIN_SHARE, monitor);
    if (roots.stream().allMatch(root -> root.children().isEmpty())) {
      return null;
    }
    long total = roots.stream().mapToLong(CallGraph.Node::total).reduce(0, Unsigned::saturatingAdd);
    return new Flames(workspace, profile)
        .frame(new CallGraph.Node(new FunctionRef("all", "all", null), total, roots), total, 0);
  }

  private ProfilePage.Frame frame(CallGraph.Node node, long whole, int depth) {
    Place place = node.function().declaration();
    WorkspaceView.Location at =
        place == null
            ? null
            : located
                .computeIfAbsent(place, key -> Optional.ofNullable(workspace.locate(profile, key)))
                .orElse(null);
    String name = node.function().name();
    String tooltip =
        Names.shorten(name, 200)
            + " · "
            + Grades.amount(profile.scale(), node.total())
            + " · "
            + Numbers.percent(Unsigned.share(node.total(), whole));
    List<ProfilePage.Frame> children =
        depth == MAX_DEPTH
            ? List.of()
            : node.children().stream().map(child -> frame(child, whole, depth + 1)).toList();
    return new ProfilePage.Frame(
        Names.brief(name),
        tooltip,
        Numbers.big(node.total()),
        at == null ? null : at.uri(),
        at == null ? 0 : at.line() - 1,
        children);
  }
}
