package dev.hotlens.analysis.drift;

import static java.util.Objects.requireNonNull;

import dev.hotlens.analysis.drift.DriftReport.State;
import dev.hotlens.analysis.drift.TextJudge.Site;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.drift.ProfiledFunction;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import dev.hotlens.text.LineMap;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the profile's functions in the profiled texts, or says why one is not there. */
final class Sites {
  private final Path root;
  private final LoadedProfile profile;
  private final Sources sources;
  private final Map<ProfiledFunction, List<Site>> known = new HashMap<>();
  private final Map<Source, IntUnaryOperator> toEarlierText = new HashMap<>();
  private final Map<Source, Map<String, List<Integer>>> declared = new HashMap<>();

  Sites(Path root, LoadedProfile profile, Sources sources) {
    this.root = root;
    this.profile = profile;
    this.sources = sources;
  }

  /** Several for namesakes; none if its source is not here, or is the toolchain's. */
  List<Site> of(ProfiledFunction function) {
    return known.computeIfAbsent(
        function,
        key ->
            function.definitions().stream()
                .map(each -> of(requireNonNull(each.declaration()), each.linkageName()))
                .filter(Objects::nonNull)
                .toList());
  }

  @Nullable Site of(Place place, String linkageName) {
    Path path = profile.localPath(place.file());
    Source source = path == null ? null : sources.of(path);
    ProfiledFile file = source == null ? null : source.profiled;
    if (source == null || file == null) {
      return null;
    }
    // The binary's line is not that of the profiled text if the profile is older than the binary.
    int built = file.recordedLines().lineOf(place);
    int line =
        !file.isOlderThanBuild()
            ? built
            : declared
                .computeIfAbsent(source, key -> linesByName(file))
                .getOrDefault(linkageName, List.of())
                .stream()
                .min(Comparator.comparingInt(each -> Math.abs(each - built)))
                .orElse(0);
    return new Site(
        source,
        line == 0
            ? 0
            : toEarlierText.computeIfAbsent(source, key -> mapOf(source, file)).applyAsInt(line));
  }

  /**
   * For a function with a declaration and no site. Null if it is the toolchain's, which stays as it
   * is.
   */
  @Nullable Verdict ofAbsent(Place place) {
    String recorded = place.file().path();
    Path local = profile.localPath(place.file());
    if (Sources.isOfToolchain(local != null ? local.toString() : recorded, root)) {
      return null;
    }
    boolean wasHere =
        local == null
            && Stream.concat(
                    Stream.of(root.toString(), LocalFiles.real(root).toString()),
                    profile.inferredPaths().keySet().stream())
                .anyMatch(folder -> folder.length() > 1 && recorded.startsWith(folder + "/"));
    return wasHere
        ? new Verdict(
            State.GONE, Notice.info("drift.fileDeleted").with("file", place.file().baseName()))
        : new Verdict(null, Notice.warning("drift.sourceAbsent"));
  }

  private static IntUnaryOperator mapOf(Source source, ProfiledFile file) {
    return source.before.hasSameLines(file.profiledText())
        ? line -> line
        : LineMap.between(source.path, file.profiledText(), source.before.document())::newLine;
  }

  private static Map<String, List<Integer>> linesByName(ProfiledFile file) {
    return file.heat().declarations().stream()
        .flatMap(each -> each.functions().stream())
        .collect(
            Collectors.groupingBy(
                FunctionHeat::linkageName,
                Collectors.mapping(FunctionHeat::line, Collectors.toList())));
  }
}
