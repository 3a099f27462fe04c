package dev.hotlens.analysis.remarks;

import static java.util.Objects.requireNonNull;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.Heat;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.remarks.Topic;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.locate.TrackedFile;
import dev.hotlens.workspace.remarks.BuildPair;
import dev.hotlens.workspace.remarks.Decision;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The hot loops that are no longer vectorised, and the hot calls that are no longer inlined. */
public final class LostOptimisations {

  /**
   * A loop or a call, on the text as it is now.
   *
   * @param callee empty for a loop
   * @param reason in the compiler's words; empty if it gave none
   * @param weight in the later profile
   */
  public record Lost(
      Path path, int line, String callee, String function, String reason, Weight weight) {}

  private record Site(int line, String callee) {}

  /** One build's decisions on a file, and its heat. */
  private record Side(Map<Site, List<Decision>> sites, Weigher weigher) {}

  private final WorkspaceView workspace;
  private final List<Lost> lost = new ArrayList<>();
  private final List<Notice> notices;
  private final boolean compared;

  public LostOptimisations(WorkspaceView workspace, BuildPair builds, Monitor monitor) {
    this.workspace = workspace;
    notices = new ArrayList<>(builds.notices());
    compared = !builds.before().isEmpty() && !builds.after().isEmpty();
    if (compared) {
      compare(builds, monitor);
    }
  }

  /** False if the remarks of both builds are not known, so that an empty list says nothing. */
  public boolean wereCompared() {
    return compared;
  }

  /** Hottest first. */
  public List<Lost> lost() {
    return lost;
  }

  public List<Notice> notices() {
    return notices;
  }

  private void compare(BuildPair builds, Monitor monitor) {
    LoadedProfile was = requireNonNull(workspace.snapshot().baseline());
    LoadedProfile is = requireNonNull(workspace.snapshot().active());
    var earlier = new Weigher.Factory(was, monitor);
    var later = new Weigher.Factory(is, monitor);
    List<String> oneSided = new ArrayList<>();
    Set<Path> paths = new TreeSet<>(builds.before().keySet());
    paths.addAll(builds.after().keySet());
    for (Path path : paths) {
      monitor.checkCancelled();
      Side before = sideOf(was, earlier, path, builds.before().get(path));
      Side after = sideOf(is, later, path, builds.after().get(path));
      if (before != null && after != null) {
        before.sites.forEach((site, decisions) -> compare(path, site, before, after));
      } else if (was.file(path) != null
          && is.file(path) != null
          && (hasHot(after, false) || hasHot(before, true))) {
        oneSided.add(workspace.nameOf(path));
      }
    }
    lost.sort(
        Comparator.comparing(
            (Lost each) -> each.weight.weight(), (a, b) -> Long.compareUnsigned(b, a)));
    if (!oneSided.isEmpty()) {
      notices.add(Notice.info("remarks.partlyCompared").withFirst("files", oneSided));
    }
  }

  private static boolean hasHot(@Nullable Side side, boolean done) {
    return side != null
        && side.sites.entrySet().stream()
            .filter(site -> site.getValue().stream().anyMatch(each -> each.done() == done))
            .anyMatch(site -> weigh(side, site.getKey()).heat() == Heat.HOT);
  }

  private @Nullable Side sideOf(
      LoadedProfile profile,
      Weigher.Factory weighers,
      Path path,
      @Nullable List<Decision> decisions) {
    ProfiledFile file = decisions == null ? null : profile.file(path);
    if (decisions == null || file == null) {
      return null;
    }
    TrackedFile tracked = workspace.track(file);
    Weigher weigher = requireNonNull(weighers.on(path, tracked.document()));
    Map<Site, List<Decision>> sites = new LinkedHashMap<>();
    for (Decision decision : decisions) {
      int line = tracked.currentLine(decision.line());
      if (line != 0) {
        // gcc names a loop by its exit, which an edit of its body may move.
        line = decision.callee().isEmpty() ? weigher.headOf(line, decision.mayBeInBody()) : line;
        sites
            .computeIfAbsent(new Site(line, decision.callee()), key -> new ArrayList<>())
            .add(decision);
      }
    }
    return new Side(sites, weigher);
  }

  private void compare(Path path, Site site, Side before, Side after) {
    List<Decision> then = requireNonNull(before.sites.get(site));
    List<Decision> now = after.sites.getOrDefault(site, List.of());
    Set<String> wasDoneIn = functionsWhereDone(then);
    Set<String> isDoneIn = functionsWhereDone(now);
    // Of a template's or an inlined function's copies, only some may have changed.
    Decision miss =
        now.stream()
            .filter(each -> !each.done() && !isDoneIn.contains(each.function()))
            .filter(each -> isDoneIn.isEmpty() || wasDoneIn.contains(each.function()))
            .reduce((first, last) -> last)
            .orElse(null);
    // With the vectoriser off there is no remark at all. A call without one may just be gone.
    boolean isPassedOver =
        now.isEmpty() && site.callee.isEmpty() && after.weigher.isLoopHead(site.line);
    if (wasDoneIn.isEmpty() || (miss == null && !isPassedOver)) {
      return;
    }
    Weight weight = weigh(after, site);
    if (weight.heat() == Heat.HOT || weigh(before, site).heat() == Heat.HOT) {
      Decision telling = miss != null ? miss : then.get(0);
      lost.add(
          new Lost(
              path,
              site.line,
              site.callee,
              telling.function(),
              miss == null ? "" : miss.reason(),
              weight));
    }
  }

  private static Set<String> functionsWhereDone(List<Decision> decisions) {
    return decisions.stream()
        .filter(Decision::done)
        .map(Decision::function)
        .collect(Collectors.toSet());
  }

  private static Weight weigh(Side side, Site site) {
    return side.weigher.weigh(site.callee.isEmpty() ? Topic.LOOP : Topic.CALL, site.line, false);
  }
}
