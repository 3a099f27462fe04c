package dev.hotlens.report.contents;

import static java.util.Objects.requireNonNull;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.compare.Basis;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.analysis.ranking.Order;
import dev.hotlens.analysis.ranking.ProgramRanking;
import dev.hotlens.analysis.ranking.RankedFunction;
import dev.hotlens.heat.BinaryCorrelator;
import dev.hotlens.heat.Heat;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.protocol.ProfilePage;
import dev.hotlens.protocol.Settings;
import dev.hotlens.protocol.Spot;
import dev.hotlens.report.compare.ChangeWords;
import dev.hotlens.report.editor.Flames;
import dev.hotlens.report.editor.FunctionRows;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.Notes;
import dev.hotlens.report.top.FunctionWording;
import dev.hotlens.report.top.Outside;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import dev.hotlens.workspace.settings.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the page that the editor shows in place of a profile's bytes. */
public final class ProfilePages {
  private static final int FUNCTIONS = 30;

  private ProfilePages() {}

  /** A file that is not loaded gets a load of its own, for its links and its flame graph. */
  public static ProfilePage of(
      Path file, WorkspaceView workspace, @Nullable String folder, Monitor monitor) {
    Snapshot snapshot = workspace.snapshot();
    LoadedProfile profile =
        Stream.concat(snapshot.profiles().stream(), Stream.ofNullable(snapshot.baseline()))
            .filter(each -> each.paths().equals(List.of(file)))
            .findFirst()
            .orElse(null);
    List<Notice> notices = new ArrayList<>();
    if (profile == null) {
      Snapshot own =
          WorkspaceLoader.load(
              snapshot.emptied(),
              snapshot
                  .options()
                  .settings()
                  .overriddenBy(Settings.ofFiles(List.of(file.toString()), List.of())),
              monitor);
      profile = own.active();
      own.notices().stream()
          .filter(notice -> notice.severity() == Notice.Severity.ERROR)
          .forEach(notice -> notices.add(Notice.warning("editor.noLinks").with("cause", notice)));
    }
    var contents =
        ProfileContents.read(
            InputFile.open(Recording.mainFileOf(file)),
            FUNCTIONS,
            BinaryCorrelator.of(profile == null ? List.of() : profile.binaries(), monitor),
            monitor);
    notices.addAll(profile == null ? contents.notices() : profile.notices());
    ProgramRanking ranking =
        profile == null ? null : new ProgramRanking(profile, snapshot.root(), false, monitor);
    Judge judge = judgeOf(profile, snapshot);
    if (judge != null) {
      notices.addAll(judge.notices());
      judge = judge.basis().mismatch() == null ? judge : null;
    }
    return new ProfilePage(
        String.valueOf(file.getFileName()),
        folder,
        snapshot.profiles().stream().anyMatch(each -> holds(each, file)),
        contents.facts(),
        Notes.of(notices),
        curve(contents.summary(), snapshot.options()),
        ranking == null
            ? unplaced(new ContentsReport(contents, snapshot.options()))
            : new FunctionRows(workspace, ranking, Order.SELF).first(FUNCTIONS),
        profile == null ? null : Flames.of(workspace, profile, judge, monitor),
        holds(snapshot.active(), file)
            ? "active"
            : holds(snapshot.baseline(), file) ? "baseline" : null,
        ranking == null ? null : run(ranking, judge == null ? null : comparison(judge, snapshot)));
  }

  /** Null without a baseline, and on the baseline's own page. */
  private static @Nullable Judge judgeOf(@Nullable LoadedProfile profile, Snapshot snapshot) {
    LoadedProfile baseline = snapshot.baseline();
    return profile == null || baseline == null || profile.equals(baseline)
        ? null
        : new Judge(baseline, profile, Basis.of(baseline, profile));
  }

  private static String comparison(Judge judge, Snapshot snapshot) {
    return ChangeWords.headline(judge)
        + " (baseline: "
        + Headline.files(requireNonNull(snapshot.baseline()).paths())
        + ")";
  }

  private static boolean holds(@Nullable LoadedProfile profile, Path file) {
    return profile != null && profile.paths().contains(file);
  }

  private static ProfilePage.Run run(ProgramRanking ranking, @Nullable String comparison) {
    LoadedProfile profile = ranking.profile();
    List<RankedFunction> functions = ranking.counted(Order.SELF);
    String whole =
        Numbers.counted(profile.info().total(), profile.measure().unit().id())
            + Headline.worth(profile);
    String unlisted =
        functions.size() <= FUNCTIONS
            ? null
            : FunctionWording.unlisted(functions.subList(FUNCTIONS, functions.size()));
    return new ProfilePage.Run(whole, Outside.sentence(ranking), unlisted, comparison);
  }

  private static ProfilePage.@Nullable Curve curve(@Nullable Summary summary, Options options) {
    if (summary == null) {
      return null;
    }
    return new ProfilePage.Curve(
        summary.entries().stream()
            .map(
                entry ->
                    new ProfilePage.Point(
                        entry.cutoff(), Numbers.big(entry.minCount()), entry.numCounts()))
            .toList(),
        options.hotCutoff(),
        options.coldCutoff(),
        Numbers.big(summary.threshold(options.hotCutoff())),
        Numbers.big(summary.threshold(options.coldCutoff())));
  }

  private static List<Spot> unplaced(ContentsReport report) {
    ProfileContents contents = report.contents();
    Summary summary = contents.summary();
    long whole =
        summary == null
            ? contents.hottest().stream().mapToLong(ProfileContents.Top::count).sum()
            : summary.totalCount();
    return contents.hottest().stream()
        .map(
            top -> {
              Heat heat = report.heat(top);
              return new Spot(
                  Names.shorten(top.name()),
                  Numbers.counted(top.count(), contents.unit().id()),
                  top.name(),
                  null,
                  0,
                  Numbers.big(top.count()),
                  Unsigned.share(top.count(), whole),
                  heat.id(),
                  heat == Heat.UNKNOWN ? null : heat.id());
            })
        .toList();
  }
}
