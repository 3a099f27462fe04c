package dev.hotlens.analysis.remarks;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.remarks.Remark;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.RemarkText;
import dev.hotlens.workspace.remarks.BuildRemarks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A build's remarks, joined and weighed by one profile. That is done once; each question then only
 * carries them to the text as it is now. Safe for any thread.
 */
public final class Findings {
  private record OnText(RemarkText text, List<Finding> findings) {}

  private final LoadedProfile profile;
  private final BuildRemarks build;
  private final boolean all;
  private final Map<Path, List<OnText>> byFile = new HashMap<>();

  /**
   * @param all every remark, and not only what was missed on hot lines
   */
  public Findings(LoadedProfile profile, BuildRemarks build, boolean all, Monitor monitor) {
    this.profile = profile;
    this.build = build;
    this.all = all;
    List<BuildRemarks.OnText> texts = new ArrayList<>(build.texts());
    texts.sort(Comparator.comparing(BuildRemarks.OnText::ofOtherBuild));
    Set<String> idle = all ? Set.of() : IdleFunctions.of(profile, build);
    var weighers = new Weigher.Factory(profile, monitor);
    for (BuildRemarks.OnText text : texts) {
      monitor.checkCancelled();
      var joiner = new Joiner(build, text, weighers.on(text.text().path(), text.text().document()));
      List<Finding> findings = all ? joiner.all() : joiner.hotMisses(idle);
      if (!findings.isEmpty()) {
        byFile
            .computeIfAbsent(text.text().path(), key -> new ArrayList<>())
            .add(new OnText(text.text(), findings));
      }
    }
  }

  public LoadedProfile profile() {
    return profile;
  }

  public BuildRemarks build() {
    return build;
  }

  /** Why the list may be short or out of date. */
  public List<Notice> notices() {
    List<Notice> notices = new ArrayList<>(build.notices());
    List<Finding> findings =
        byFile.values().stream()
            .flatMap(List::stream)
            .flatMap(text -> text.findings.stream())
            .toList();
    if (findings.stream().anyMatch(Finding::ofOtherBuild)) {
      notices.add(Notice.warning("remarks.otherBuild"));
    }
    if (findings.stream().anyMatch(each -> each.weight().of() == Weight.Of.FUNCTION)) {
      notices.add(Notice.info("remarks.byFunction"));
    }
    if (!all && build.total() > 0 && build.texts().isEmpty() && notices.isEmpty()) {
      notices.add(Notice.warning("remarks.noneOnHotFiles"));
    }
    return notices;
  }

  /** Hottest first. */
  public List<PlacedFinding> ranked(WorkspaceView workspace) {
    List<PlacedFinding> placed = new ArrayList<>();
    byFile.keySet().forEach(path -> placed.addAll(in(path, workspace.open().get(path))));
    Map<Object, List<Remark>> unplaced = new LinkedHashMap<>();
    for (Remark remark : build.unplaced()) {
      unplaced
          .computeIfAbsent(
              Joiner.exactKey(remark, remark.header().line()), key -> new ArrayList<>(1))
          .add(remark);
    }
    for (List<Remark> remarks : unplaced.values()) {
      var finding =
          new Finding(remarks, remarks.get(0).header().line(), Weight.UNKNOWN, false, false);
      placed.add(place(finding, null, line -> new RemarkText.Position(line, false)));
    }
    placed.sort(PlacedFinding.ORDER);
    return placed;
  }

  /**
   * Hottest first, without those whose lines are gone.
   *
   * @param open null for the file on disk
   */
  public List<PlacedFinding> in(Path path, @Nullable Document open) {
    Map<Object, PlacedFinding> distinct = new LinkedHashMap<>();
    for (OnText text : byFile.getOrDefault(path, List.of())) {
      IntFunction<RemarkText.Position> lines = text.text.follow(open);
      for (Finding finding : text.findings) {
        PlacedFinding placed = place(finding, path, lines);
        if (placed.line() != 0) {
          // A header may have been compiled before and after an edit.
          distinct.putIfAbsent(
              all
                  ? Joiner.exactKey(finding.remark(), placed.line())
                  : Joiner.topicKey(finding.remark(), placed.line()),
              placed);
        }
      }
    }
    return distinct.values().stream().sorted(PlacedFinding.ORDER).toList();
  }

  private static PlacedFinding place(
      Finding finding, @Nullable Path path, IntFunction<RemarkText.Position> lines) {
    Remark.Header header = finding.header();
    List<PlacedFinding.Reason> reasons = new ArrayList<>();
    for (Remark reason : finding.reasons()) {
      boolean isHere =
          reason.header().file().equals(header.file())
              && !finding.isInlined()
              && finding.line() == header.line();
      reasons.add(
          new PlacedFinding.Reason(
              reason.readableMessage(), isHere ? lines.apply(reason.header().line()).line() : 0));
    }
    RemarkText.Position now = lines.apply(finding.line());
    return new PlacedFinding(finding, path, now.line(), now.stale(), reasons);
  }
}
