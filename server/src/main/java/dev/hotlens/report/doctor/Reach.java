package dev.hotlens.report.doctor;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.binary.Demangler;
import dev.hotlens.heat.Attribution;
import dev.hotlens.heat.Losses;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.report.Grades;
import dev.hotlens.report.Names;
import dev.hotlens.report.Numbers;
import dev.hotlens.report.WorkspaceView;
import dev.hotlens.report.doctor.Diagnosis.Finding;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What share of a profile's counts reached the workspace's source, and why not the rest. */
record Reach(WorkspaceView workspace, LoadedProfile profile) {
  private static final Losses.Reason OUTSIDE =
      new Losses.Reason(
          "in source outside the workspace, which shows its counts when opened", null);
  private static final Losses.Reason ABSENT =
      new Losses.Reason(
          "in source that was not found here",
          "If you have it, map its folder with the pathMap setting or --path-map");

  List<Finding> findings(Monitor monitor) {
    Attribution attribution = profile.source().attribution(monitor);
    var elsewhere = new Losses();
    long reached = 0;
    for (Attribution.FileShare share : attribution.files()) {
      Path local = profile.localPath(share.file());
      if (local != null && local.startsWith(workspace.snapshot().root())) {
        reached = Unsigned.saturatingAdd(reached, share.count());
      } else {
        elsewhere.lose(
            local == null ? ABSENT : OUTSIDE,
            requireNonNullElse(share.library(), share.file().path()),
            share.count());
      }
    }
    boolean hasLines =
        profile.allFiles(monitor).stream().anyMatch(file -> file.heat().lines().size() > 0);
    List<Finding> findings = new ArrayList<>();
    findings.add(
        Finding.of(
            share(reached, attribution)
                + " reached a "
                + (hasLines ? "line" : "function")
                + " in the workspace"));
    Stream.concat(attribution.losses().stream(), elsewhere.build().losses().stream())
        .filter(loss -> loss.count() != 0)
        .sorted((a, b) -> Long.compareUnsigned(b.count(), a.count()))
        .forEach(
            loss ->
                findings.add(
                    new Finding(
                        share(loss.count(), attribution) + ": " + loss.reason(),
                        loss.fix(),
                        examples(loss, attribution))));
    return findings;
  }

  private String share(long count, Attribution attribution) {
    return Numbers.percent(Unsigned.share(count, attribution.total()))
        + " ("
        + Grades.amount(profile.scale(), count)
        + ")";
  }

  private static List<String> examples(Attribution.Loss loss, Attribution attribution) {
    List<Attribution.Item> items = loss.hottest().stream().limit(Doctor.MAX_EXAMPLES).toList();
    Map<String, String> readable =
        Demangler.demangle(items.stream().map(Attribution.Item::name).toList());
    return items.stream()
        .map(
            item ->
                Numbers.percent(Unsigned.share(item.count(), attribution.total()))
                    + " "
                    + Names.shorten(readable.getOrDefault(item.name(), item.name()), 160))
        .toList();
  }
}
