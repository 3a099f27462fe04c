package dev.hotlens.analysis.drift;

import static java.util.Objects.requireNonNull;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.drift.DriftReport.State;
import dev.hotlens.analysis.drift.TextJudge.Site;
import dev.hotlens.heat.drift.CompilerUse;
import dev.hotlens.heat.drift.CompilerUse.Pairing;
import dev.hotlens.heat.drift.FunctionHashes;
import dev.hotlens.heat.drift.FunctionHashes.Fit;
import dev.hotlens.heat.drift.ProfiledFunction;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.vcs.History;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells how much of one loaded profile no longer fits the code. It keeps what it has read, so
 * asking again costs what was edited since. Safe for any thread.
 */
public final class DriftAnalysis {
  /**
   * The hashes of today's code.
   *
   * @param complete whether a function that they lack is gone, and not in a part that they leave
   *     out
   */
  private record NewBuild(FunctionHashes hashes, boolean complete, List<Notice> notices) {
    static final NewBuild NONE = new NewBuild(new FunctionHashes(), false, List.of());
  }

  private final Snapshot snapshot;
  private final LoadedProfile profile;
  private final CompilerUse use;
  private final FunctionHashes loadedHashes = new FunctionHashes();
  private final boolean ofLoadedBuild;

  /** Whether a function that the loaded binaries lack is gone, and not one of another binary. */
  private final boolean rebuilt;

  private final Sources sources;
  private final Sites sites;
  private TextJudge.@Nullable Inlining inlining;
  private NewBuild lastBuild = NewBuild.NONE;
  private Map<Path, String> codeOfLastBuild = Map.of();

  /** The active profile if LLVM takes it, else the first loaded one that does; null if none. */
  public static @Nullable LoadedProfile profileIn(Snapshot snapshot) {
    return snapshot.profiles().stream()
        .filter(profile -> !profile.measure().hasTotals() && profile.source().servesLlvm())
        .findFirst()
        .orElse(null);
  }

  /** Walks the whole program. */
  public DriftAnalysis(Snapshot snapshot, LoadedProfile profile, Monitor monitor) {
    this.snapshot = snapshot;
    this.profile = profile;
    // This decodes all debug info, with progress, before the records ask for it.
    var unused = profile.allFiles(monitor);
    CompilerUse taken = profile.source().compilerUse();
    if (taken == null) {
      throw new BadInputException(
          (profile.source().servesLlvm()
                  ? Notice.error("drift.notForCompilers")
                  : Notice.error("drift.notForLlvm"))
              .with("kind", profile.kind().title())
              .with("file", profile.paths().get(0)));
    }
    use = taken;
    profile.binaries().forEach(binary -> loadedHashes.fillFrom(use.hashesOf(binary)));
    var history = new History(snapshot.root(), snapshot.environment());
    rebuilt =
        !use.namesLoadedBinary()
            && history
                .momentOf(profile.binaries())
                .time()
                .isAfter(history.momentOf(profile.paths()).time());
    ofLoadedBuild =
        use.pairing() == Pairing.LINE_OFFSETS
            ? !rebuilt
            : !loadedHashes.isEmpty() || use.namesLoadedBinary();
    sources = new Sources(snapshot, profile, ofLoadedBuild, monitor);
    sites = new Sites(snapshot.root(), profile, sources);
  }

  public LoadedProfile profile() {
    return profile;
  }

  /** The last exact answer if the code is as it was then, else an upper bound. */
  public synchronized DriftReport latest(WorkspaceView workspace, Monitor monitor) {
    return report(
        workspace,
        codeOf(workspace, monitor).equals(codeOfLastBuild) ? lastBuild : NewBuild.NONE,
        monitor);
  }

  /** An upper bound. */
  public DriftReport byText(WorkspaceView workspace, Monitor monitor) {
    return report(workspace, NewBuild.NONE, monitor);
  }

  /** Goes by builds of today's code that are instrumented as the profiled one was. */
  public DriftReport byBinaries(WorkspaceView workspace, List<Path> binaries, Monitor monitor) {
    return byHashes(
        workspace,
        monitor,
        () -> {
          var hashes = new FunctionHashes();
          for (Path binary : binaries) {
            FunctionHashes own = use.hashesOf(binary);
            if (own.isEmpty()) {
              throw new BadInputException(
                  Notice.error("drift.noHashes")
                      .with("file", binary)
                      .with("flag", use.pairing().flag()));
            }
            hashes.fillFrom(own);
          }
          boolean complete = binaries.size() >= profile.binaries().size();
          return new NewBuild(
              hashes,
              complete,
              complete
                  ? List.of()
                  : List.of(
                      Notice.warning("drift.fewerBinaries")
                          .with("count", profile.binaries().size())));
        });
  }

  /**
   * Runs the user's compiler on the files as they are saved, so the caller must have the user's
   * word.
   */
  public DriftReport byReplay(WorkspaceView workspace, Monitor monitor) {
    return byHashes(
        workspace,
        monitor,
        () -> {
          Set<Path> files =
              Stream.concat(
                      profile.source().mainFiles().stream()
                          .map(profile::localPath)
                          .filter(Objects::nonNull),
                      profile.allFiles(monitor).stream().map(ProfiledFile::path))
                  .filter(file -> !Sources.isOfToolchain(file.toString(), snapshot.root()))
                  .filter(
                      file ->
                          Stream.ofNullable(sources.of(file))
                              .allMatch(source -> source.includers.isEmpty()))
                  .collect(Collectors.toSet());
          CompilerUse.Compiled compiled =
              use.compile(
                  new CompilerUse.Build(
                      snapshot.root(), profile.binaries(), files, snapshot.environment()),
                  sources::mayBeNew,
                  monitor);
          return new NewBuild(
              compiled.hashes(),
              compiled.failures().isEmpty() && !compiled.hashes().isEmpty(),
              compiled.failures());
        });
  }

  private synchronized DriftReport byHashes(
      WorkspaceView workspace, Monitor monitor, Supplier<NewBuild> build) {
    codeOfLastBuild = codeOf(new WorkspaceView(snapshot, Map.of()), monitor);
    lastBuild =
        use.pairing() != Pairing.LINE_OFFSETS
            ? build.get()
            : new NewBuild(
                new FunctionHashes(), false, List.of(Notice.info("drift.linesHaveNoHashes")));
    // A compiler sees only what is saved.
    return latest(workspace, monitor);
  }

  private Map<Path, String> codeOf(WorkspaceView workspace, Monitor monitor) {
    return sources.update(workspace.open(), monitor).stream()
        .filter(Source::isChanged)
        .collect(Collectors.toMap(source -> source.path, source -> source.now().document().text()));
  }

  private synchronized DriftReport report(
      WorkspaceView workspace, NewBuild build, Monitor monitor) {
    var text = new TextJudge(workspace, sources, use.pairing(), () -> inlining(monitor), monitor);
    Map<ProfiledFunction, IntFunction<@Nullable Verdict>> suspects = new HashMap<>();
    boolean exact = true;
    for (ProfiledFunction function : use.functions(monitor)) {
      Fit fit = build.hashes.fitOf(function);
      boolean settled = fit != Fit.ABSENT || build.complete;
      exact &= settled;
      Verdict whole = settled ? verdictOf(fit) : withoutText(function);
      if (whole != null) {
        suspects.put(function, offset -> whole);
      } else if (!settled
          && (text.byName(function) != null
              || sites.of(function).stream().anyMatch(text::suspects))) {
        suspects.put(function, offset -> byText(function, offset, text));
      }
    }
    Map<ProfiledFunction, Verdict> verdicts = new HashMap<>();
    Map<ProfiledFunction, Long> lost =
        use.lost(
            suspects.keySet(),
            (function, offset) -> {
              Verdict verdict = requireNonNull(suspects.get(function)).apply(offset);
              if (verdict != null) {
                verdicts.merge(
                    function,
                    verdict,
                    (first, next) ->
                        first.state() == null || next.state() == State.SHIFTED ? next : first);
              }
              return verdict != null;
            },
            monitor);
    List<Notice> notices = new ArrayList<>(build.notices);
    if (!exact && !ofLoadedBuild && profile.spec().revision() == null) {
      notices.add(
          Notice.warning("drift.notTheTrainedBuild")
              .with("binary", workspace.nameOf(profile.binaries().get(0))));
    }
    return new LossList(profile, use.total(), sites, text).report(lost, verdicts, exact, notices);
  }

  private static @Nullable Verdict verdictOf(Fit fit) {
    return switch (fit) {
      case SAME -> null;
      case DIFFERENT -> new Verdict(State.DISCARDED, Notice.info("drift.hashDiffers"));
      case ABSENT -> new Verdict(State.GONE, Notice.info("drift.notInNewBuild"));
    };
  }

  /** What the loaded binary tells, which may be a later build than the profiled one. */
  private @Nullable Verdict withoutText(ProfiledFunction function) {
    Fit fit = loadedHashes.fitOf(function);
    if (fit == Fit.DIFFERENT || (fit == Fit.ABSENT && rebuilt && !loadedHashes.isEmpty())) {
      return verdictOf(fit);
    } else if (function.definitions().isEmpty() && fit == Fit.SAME && !use.hasSymbol(function)) {
      return null; // It left no code for debug info to describe, so it is judged by its name.
    } else if (function.definitions().isEmpty()) {
      return fit == Fit.ABSENT && rebuilt
          ? verdictOf(fit)
          : new Verdict(null, LossList.NO_DEBUG_INFO);
    }
    return sites.of(function).isEmpty()
        ? sites.ofAbsent(requireNonNull(function.definitions().get(0).declaration()))
        : null;
  }

  /** A function's own edit says more than one that it only depends on. */
  private @Nullable Verdict byText(ProfiledFunction function, int offset, TextJudge text) {
    return Stream.concat(
            sites.of(function).stream().map(site -> text.at(site, offset)),
            Stream.ofNullable(text.byName(function)))
        .filter(Objects::nonNull)
        .min(Comparator.comparing(verdict -> verdict.state() == null))
        .orElse(null);
  }

  private TextJudge.Inlining inlining(Monitor monitor) {
    if (inlining == null) {
      Map<Site, Set<String>> bySite = new LinkedHashMap<>();
      use.inlinedInto(monitor)
          .forEach(
              (place, hosts) ->
                  Optional.ofNullable(sites.of(place, ""))
                      .ifPresent(
                          site ->
                              bySite.computeIfAbsent(site, key -> new HashSet<>()).addAll(hosts)));
      inlining =
          new TextJudge.Inlining(
              bySite,
              use.functions(monitor).stream()
                  .collect(
                      Collectors.groupingBy(
                          ProfiledFunction::linkageName,
                          Collectors.flatMapping(
                              function -> sites.of(function).stream(), Collectors.toList()))));
    }
    return inlining;
  }
}
