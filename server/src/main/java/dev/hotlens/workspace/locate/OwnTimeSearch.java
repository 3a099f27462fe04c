package dev.hotlens.workspace.locate;

import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.FunctionPairs;
import dev.hotlens.text.FunctionSpan;
import dev.hotlens.text.LineMap;
import dev.hotlens.vcs.History;
import dev.hotlens.vcs.History.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds the text of a sample profile's own time, once the binary has been built again. Such a
 * profile has no checksum and no columns: only that each of its counts must fall on code.
 */
final class OwnTimeSearch {
  /** A count further past a function's end is from a file that its body includes. */
  private static final int MAX_OVERRUN = 50;

  /**
   * A text with the functions of the binaries on its lines, and the declarations that do not fit.
   */
  private record Trial(ProfiledText text, IntUnaryOperator lineThen, List<Integer> misfits) {}

  private final String profile;
  private final Lazy<History.Moment> taken;
  private final Lazy<Boolean> isOlder;

  OwnTimeSearch(History history, List<Path> profiles, List<Path> binaries) {
    profile = KeptTexts.digest(profiles.stream().map(FileStamps::of).toList().toString());
    taken = new Lazy<>(() -> history.momentOf(profiles));
    isOlder = new Lazy<>(() -> history.momentOf(binaries).time().isAfter(taken.get().time()));
  }

  boolean isOlderThanBuild() {
    return isOlder.get();
  }

  /** What the texts of this profile's time are kept under. */
  String owner() {
    return profile;
  }

  /** For a profile older than the build. Starts from the text that it was {@code built} from. */
  FoundText find(
      TextSources sources,
      List<Path> names,
      FoundText built,
      Supplier<Map<Integer, int[]>> offsets) {
    Path file = names.get(0);
    Version compiled = built.version();

    List<Version> candidates = candidates(sources, names);
    if (!candidates.isEmpty()
        && compiled != null
        && Arrays.equals(candidates.get(0).bytes(), compiled.bytes())) {
      sources.keep(List.of(profile), file, compiled);
      return built;
    }
    Map<Integer, int[]> counted = offsets.get();
    if (counted.isEmpty()) {
      return built;
    }
    Trial best = trial(built.text(), line -> line, counted);
    Version chosen = null;
    for (Version candidate : candidates) {
      ProfiledText text = ProfiledText.of(file, candidate.bytes());
      Trial trial = trial(text, linesThen(file, text, built.text()), counted);
      if (trial.misfits.size() < best.misfits.size() + (chosen == null ? 1 : 0)) {
        best = trial;
        chosen = candidate;
      }
    }
    String name = LocalFiles.nameOf(sources.root(), file);
    List<Notice> notices = new ArrayList<>(sources.history().failures());
    if (chosen != null && best.misfits.isEmpty()) {
      sources.keep(List.of(profile), file, chosen);
    }
    if (!best.misfits.isEmpty()) {
      notices.add(
          Notice.warning("text.ownTimeLost").with("file", name).with("count", best.misfits.size()));
    }
    if (chosen == null || best.text.document().readsLike(built.text().document())) {
      notices.addAll(built.notices());
      return new FoundText(
          doubtingMisfits(best, counted),
          compiled,
          built.verified() && best.misfits.isEmpty(),
          notices);
    }
    notices.add(Notice.info("text.ownTime").with("file", name).with("version", chosen.label()));
    return new FoundText(doubtingMisfits(best, counted), chosen, false, notices, best.lineThen);
  }

  /** The likeliest first. A file that was written after the profile tells nothing of it. */
  private List<Version> candidates(TextSources sources, List<Path> names) {
    History.Moment moment = taken.get();
    Version disk = sources.onDisk(names);
    List<Version> known =
        Stream.of(
                sources.saved(names),
                sources.history().notices(sources.revision()).isEmpty()
                    ? sources.stated(names)
                    : null,
                sources.kept().foundFor(profile, names),
                disk == null || disk.time().isAfter(moment.time()) ? null : disk)
            .filter(Objects::nonNull)
            .toList();
    return known.isEmpty()
        ? sources.around(moment, names).stream()
            .filter(each -> !each.time().isAfter(moment.time()))
            .limit(3)
            .toList()
        : known;
  }

  private static IntUnaryOperator linesThen(Path file, ProfiledText then, ProfiledText built) {
    FunctionPairs pairs = FunctionPairs.of(then.outline(), built.outline());
    LineMap lines = LineMap.between(file, built.document(), built::outline, then.document());
    return line -> {
      FunctionSpan function = built.outline().around(line);
      FunctionSpan old =
          function == null || function.nameLine() != line ? null : pairs.oldOf(function);
      return old == null ? lines.newLine(line) : old.nameLine();
    };
  }

  private static Trial trial(
      ProfiledText text, IntUnaryOperator lineThen, Map<Integer, int[]> counted) {
    List<Integer> misfits = new ArrayList<>();
    counted.forEach(
        (declared, offsets) -> {
          int line = lineThen.applyAsInt(declared);
          if (line == 0
              || Arrays.stream(offsets)
                  .anyMatch(offset -> isOffCode(text.outline(), line, offset))) {
            misfits.add(declared);
          }
        });
    return new Trial(text, lineThen, misfits);
  }

  private static boolean isOffCode(FunctionOutline text, int declared, int offset) {
    FunctionSpan function = text.around(declared);
    int line = declared + offset;
    if (function == null || offset < 0) {
      return false;
    }
    return function.holds(line)
        ? text.code(line).isEmpty()
        : line - function.lastLine() <= MAX_OVERRUN;
  }

  private static ProfiledText doubtingMisfits(Trial trial, Map<Integer, int[]> counted) {
    var lines = new BitSet();
    for (int declared : trial.misfits) {
      int line = trial.lineThen.applyAsInt(declared);
      if (line != 0) {
        lines.set(line);
        Arrays.stream(counted.getOrDefault(declared, new int[0]))
            .filter(offset -> offset > 0)
            .forEach(offset -> lines.set(line + offset));
      }
    }
    return trial.text.doubting(lines);
  }
}
