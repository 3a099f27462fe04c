package dev.hotlens.protocol;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one source of settings says: {@code .hotlens.json}, the editor or the flags. Null is unset,
 * and so is an empty list or map. Paths are relative to the workspace root.
 */
public record Settings(
    @Nullable List<String> profiles,
    @Nullable List<String> binaries,
    @Nullable List<String> baseline,
    @Nullable List<String> debugPaths,
    @Nullable Map<String, String> pathMap,
    @Nullable String revision,
    @Nullable Integer hotCutoff,
    @Nullable Integer coldCutoff,
    @Nullable Double perfHotPercent,
    @Nullable String perfEvent,
    @Nullable List<String> perfProcesses,
    @Nullable List<String> perfThreads,
    @Nullable Long symbolListCutoff,
    @Nullable Boolean sampleAccurate,
    @Nullable Hints hints,
    @Nullable Boolean lenses,
    @Nullable Boolean reviewDiagnostics,
    @Nullable String reviewBase,
    @Nullable Boolean replay,
    @Nullable List<String> baselineBinaries,
    @Nullable Boolean compareWithPreviousRun,
    @Nullable List<String> remarks) {

  /**
   * How inlay hints look.
   *
   * @param format {@code compact}, {@code exact} or {@code percent}
   * @param show {@code nonzero}, {@code all}, {@code hot} or {@code none}
   */
  public record Hints(@Nullable String format, @Nullable String show) {}

  public static final Settings NONE = ofFiles(List.of(), List.of());

  public Settings {
    profiles = copy(profiles);
    binaries = copy(binaries);
    baseline = copy(baseline);
    baselineBinaries = copy(baselineBinaries);
    remarks = copy(remarks);
    debugPaths = copy(debugPaths);
    perfProcesses = copy(perfProcesses);
    perfThreads = copy(perfThreads);
    pathMap =
        pathMap == null || pathMap.isEmpty()
            ? null
            : Collections.unmodifiableMap(new LinkedHashMap<>(pathMap));
  }

  /** Without {@code remarks}. */
  public Settings(
      @Nullable List<String> profiles,
      @Nullable List<String> binaries,
      @Nullable List<String> baseline,
      @Nullable List<String> debugPaths,
      @Nullable Map<String, String> pathMap,
      @Nullable String revision,
      @Nullable Integer hotCutoff,
      @Nullable Integer coldCutoff,
      @Nullable Double perfHotPercent,
      @Nullable String perfEvent,
      @Nullable List<String> perfProcesses,
      @Nullable List<String> perfThreads,
      @Nullable Long symbolListCutoff,
      @Nullable Boolean sampleAccurate,
      @Nullable Hints hints,
      @Nullable Boolean lenses,
      @Nullable Boolean reviewDiagnostics,
      @Nullable String reviewBase,
      @Nullable Boolean replay,
      @Nullable List<String> baselineBinaries,
      @Nullable Boolean compareWithPreviousRun) {
    this(
        profiles,
        binaries,
        baseline,
        debugPaths,
        pathMap,
        revision,
        hotCutoff,
        coldCutoff,
        perfHotPercent,
        perfEvent,
        perfProcesses,
        perfThreads,
        symbolListCutoff,
        sampleAccurate,
        hints,
        lenses,
        reviewDiagnostics,
        reviewBase,
        replay,
        baselineBinaries,
        compareWithPreviousRun,
        null);
  }

  /** The settings of release 0.1. */
  public Settings(
      @Nullable List<String> profiles,
      @Nullable List<String> binaries,
      @Nullable List<String> baseline,
      @Nullable List<String> debugPaths,
      @Nullable Map<String, String> pathMap,
      @Nullable String revision,
      @Nullable Integer hotCutoff,
      @Nullable Integer coldCutoff,
      @Nullable Double perfHotPercent,
      @Nullable String perfEvent,
      @Nullable List<String> perfProcesses,
      @Nullable List<String> perfThreads,
      @Nullable Long symbolListCutoff,
      @Nullable Boolean sampleAccurate,
      @Nullable Hints hints,
      @Nullable Boolean lenses,
      @Nullable Boolean reviewDiagnostics,
      @Nullable String reviewBase,
      @Nullable Boolean replay) {
    this(
        profiles,
        binaries,
        baseline,
        debugPaths,
        pathMap,
        revision,
        hotCutoff,
        coldCutoff,
        perfHotPercent,
        perfEvent,
        perfProcesses,
        perfThreads,
        symbolListCutoff,
        sampleAccurate,
        hints,
        lenses,
        reviewDiagnostics,
        reviewBase,
        replay,
        null,
        null);
  }

  /** Sets these two and nothing else. */
  public static Settings ofFiles(List<String> profiles, List<String> binaries) {
    return new Settings(
        profiles, binaries, null, null, null, null, null, null, null, null, null, null, null, null,
        null, null, null, null, null);
  }

  /** What {@code later} sets wins. {@code pathMap} and {@code hints} are joined key by key. */
  public Settings overriddenBy(Settings later) {
    return new Settings(
        last(profiles, later.profiles),
        last(binaries, later.binaries),
        last(baseline, later.baseline),
        last(debugPaths, later.debugPaths),
        join(pathMap, later.pathMap),
        last(revision, later.revision),
        last(hotCutoff, later.hotCutoff),
        last(coldCutoff, later.coldCutoff),
        last(perfHotPercent, later.perfHotPercent),
        last(perfEvent, later.perfEvent),
        last(perfProcesses, later.perfProcesses),
        last(perfThreads, later.perfThreads),
        last(symbolListCutoff, later.symbolListCutoff),
        last(sampleAccurate, later.sampleAccurate),
        join(hints, later.hints),
        last(lenses, later.lenses),
        last(reviewDiagnostics, later.reviewDiagnostics),
        last(reviewBase, later.reviewBase),
        last(replay, later.replay),
        last(baselineBinaries, later.baselineBinaries),
        last(compareWithPreviousRun, later.compareWithPreviousRun),
        last(remarks, later.remarks));
  }

  private static @Nullable List<String> copy(@Nullable List<String> list) {
    return list == null || list.isEmpty() ? null : List.copyOf(list);
  }

  private static <T> @Nullable T last(@Nullable T earlier, @Nullable T later) {
    return later == null ? earlier : later;
  }

  private static @Nullable Hints join(@Nullable Hints earlier, @Nullable Hints later) {
    return earlier == null || later == null
        ? last(earlier, later)
        : new Hints(last(earlier.format, later.format), last(earlier.show, later.show));
  }

  private static @Nullable Map<String, String> join(
      @Nullable Map<String, String> earlier, @Nullable Map<String, String> later) {
    if (earlier == null || later == null) {
      return last(earlier, later);
    }
    Map<String, String> joined = new LinkedHashMap<>(earlier);
    joined.putAll(later);
    return joined;
  }
}
