package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.OffsetCounts;
import dev.hotlens.io.CacheFolder;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Notice;
import dev.hotlens.text.Document;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.vcs.History;
import dev.hotlens.vcs.History.Version;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the text that was profiled: on disk, among those that Hotlens kept, or in git. A checksum
 * or the fingerprint decides; times only set the order in which texts are tried.
 */
public final class TextSearch {
  private static final int MAX_CHECKSUMS = 300;
  private static final int MAX_JUDGED = 24;

  /** How many texts a lost one is pieced together from. */
  private static final int MAX_PIECED = 6;

  private final Path root;
  private final History history;
  private final KeptTexts kept;
  private final Instant built;
  private final String build;
  private final @Nullable OwnTimeSearch ownTime;
  private TextSources sources;

  public TextSearch(
      Path root, History history, CacheFolder cache, @Nullable String revision, HeatSource source) {
    List<Path> binaries = source.buildFiles();
    this.root = root;
    this.history = history;
    kept = new KeptTexts(cache);
    sources = new TextSources(root, history, kept, revision, SavedTexts.NONE);
    built =
        Instant.ofEpochMilli(
            binaries.stream()
                .mapToLong(binary -> LocalFiles.modifiedMillis(binary))
                .max()
                .orElse(0));
    build = KeptTexts.digest(binaries.stream().map(FileStamps::of).toList().toString());
    OffsetCounts offsets = source.offsetCounts();
    ownTime = offsets == null ? null : new OwnTimeSearch(history, offsets.profiles(), binaries);
  }

  /** Makes these texts the first candidates. Call it before any search. */
  public TextSearch preferring(SavedTexts texts) {
    sources = new TextSources(root, history, kept, sources.revision(), texts);
    return this;
  }

  /** Whether the profile's counts may belong to an earlier text than the binaries' lines do. */
  boolean isOlderThanBuild() {
    return ownTime != null && ownTime.isOlderThanBuild();
  }

  /**
   * The text that the binaries were built from. Also keeps a copy of what it finds.
   *
   * @param names the file's present name, then earlier ones
   * @param md5s those that the binaries record for it
   */
  FoundText findBuilt(List<Path> names, List<String> md5s, Supplier<Fingerprint> fingerprint) {
    Path file = names.get(0);
    Version exact = md5s.isEmpty() ? null : withChecksum(names, md5s);
    FoundText found =
        exact == null
            ? new Judging(names, fingerprint.get(), !md5s.isEmpty()).result()
            : new FoundText(ProfiledText.of(file, exact.bytes()), exact, true, List.of());
    if (found.version() != null) {
      boolean alsoOfProfile = ownTime != null && !ownTime.isOlderThanBuild();
      sources.keep(
          alsoOfProfile ? List.of(build, requireNonNull(ownTime).owner()) : List.of(build),
          file,
          found.version());
    }
    return found;
  }

  /**
   * The text that was profiled, which for a sample profile may be older than the built one.
   *
   * @param offsets see {@link OffsetCounts#offsetsIn}
   */
  FoundText findProfiled(List<Path> names, FoundText built, Supplier<Map<Integer, int[]>> offsets) {
    return ownTime != null && ownTime.isOlderThanBuild()
        ? ownTime.find(sources, names, built, offsets)
        : built;
  }

  private @Nullable Version withChecksum(List<Path> names, List<String> md5s) {
    List<Version> tried = new ArrayList<>();
    int[] count = {0};
    Predicate<Version> isEnough =
        version ->
            (Checksums.matches(version.bytes(), md5s) && tried.add(version))
                || ++count[0] > MAX_CHECKSUMS;
    Stream<Supplier<@Nullable Version>> near =
        Stream.of(
            () -> sources.onDisk(names),
            () -> sources.saved(names),
            () ->
                md5s.stream()
                    .map(kept::withChecksum)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null),
            () -> kept.foundFor(build, names),
            () -> history.at(new History.Moment(built, null), names));
    if (near.map(Supplier::get).filter(Objects::nonNull).noneMatch(isEnough)) {
      history.search(names, nearestTo(built), isEnough);
    }
    Version stated = tried.isEmpty() ? sources.stated(names) : null;
    return stated != null && Checksums.matches(stated.bytes(), md5s)
        ? stated
        : tried.stream().findFirst().orElse(null);
  }

  /**
   * The newest that is no newer than the time comes first, and the oldest of the later ones next.
   */
  static Comparator<Instant> nearestTo(Instant time) {
    return Comparator.comparing((Instant each) -> each.isAfter(time))
        .thenComparing(each -> Duration.between(each, time).abs());
  }

  /** One file's texts, judged by the fingerprint until one fits. */
  private final class Judging {
    private final List<Path> names;
    private final Path file;
    private final Fingerprint fingerprint;

    /** The binaries record a checksum that none of the texts has. */
    private final boolean allDiffer;

    private final Set<String> seen = new HashSet<>();
    private final List<Version> versions = new ArrayList<>();
    private TextFit.Whole bestFit = TextFit.Whole.NO;
    private @Nullable Version best;

    Judging(List<Path> names, Fingerprint fingerprint, boolean allDiffer) {
      this.names = names;
      this.file = names.get(0);
      this.fingerprint = fingerprint;
      this.allDiffer = allDiffer;
    }

    FoundText result() {
      Version stated = sources.stated(names);
      if (stated != null && judge(stated) != TextFit.Whole.NO) {
        return new FoundText(ProfiledText.of(file, stated.bytes()), stated, false, List.of());
      }
      Version disk = sources.onDisk(names);
      Version unchanged = disk == null || disk.time().isAfter(built) ? null : disk;
      boolean fits =
          Stream.of(sources.saved(names), kept.foundFor(build, names), unchanged)
              .anyMatch(version -> version != null && judge(version) != TextFit.Whole.NO);
      if (!fits
          && sources.around(new History.Moment(built, null), names).stream()
              .noneMatch(this::isEnough)) {
        history.search(names, nearestTo(built), this::isEnough);
      }
      List<Notice> notices = new ArrayList<>(history.failures());
      if (stated != null) {
        notices.add(named(Notice.warning("text.otherRevision")).with("revision", stated.label()));
      }
      Version whole = best != null ? best : preprocessed(kept.foundFor(build, names), disk);
      if (whole != null && !allDiffer) {
        notices.add(named(Notice.info("text.unverified")).with("version", whole.label()));
        return new FoundText(ProfiledText.of(file, whole.bytes()), whole, false, notices);
      }
      return lost(notices);
    }

    /** That is weak evidence, so it counts only for a file that was there before the build. */
    private @Nullable Version preprocessed(@Nullable Version earlier, @Nullable Version disk) {
      return Stream.of(earlier, disk)
          .filter(
              each ->
                  each != null && !each.time().isAfter(built) && fitOf(each).fitsOncePreprocessed())
          .findFirst()
          .orElse(null);
    }

    /** A text that fits though its checksum does not has an edit that could be on any line. */
    private FoundText lost(List<Notice> notices) {
      PiecedText pieced =
          bestFit == TextFit.Whole.YES || versions.isEmpty()
              ? null
              : new PiecedText(piecedFrom().stream().map(this::fitOf).toList());
      if (pieced == null || pieced.isEmpty()) {
        byte[] nearest =
            best != null
                ? best.bytes()
                : versions.isEmpty() ? new byte[0] : versions.get(0).bytes();
        notices.add(named(Notice.warning("text.lost")));
        return new FoundText(ProfiledText.of(file, nearest).doubtingAll(), null, false, notices);
      }
      List<String> unfitting = pieced.unfitting();
      notices.add(
          unfitting.isEmpty()
              ? named(Notice.info("text.pieced"))
              : named(Notice.warning("text.partlyLost")).withFirst("functions", unfitting));
      Version disk = sources.onDisk(names);
      if (disk != null && kept.foundFor(build, names) == null) {
        // It has the functions that a further edit would lose.
        sources.keep(List.of(build), file, disk);
      }
      return new FoundText(pieced.toText(file), null, false, notices);
    }

    /** The likeliest texts, and always the one on disk. */
    private List<Version> piecedFrom() {
      return Stream.concat(
              versions.stream().limit(MAX_PIECED),
              Stream.ofNullable(versions.size() > MAX_PIECED ? sources.onDisk(names) : null))
          .toList();
    }

    private boolean isEnough(Version version) {
      return judge(version) == TextFit.Whole.YES || versions.size() >= MAX_JUDGED;
    }

    private TextFit.Whole judge(Version version) {
      if (!seen.add(Md5.hex(version.bytes()))) {
        return TextFit.Whole.NO;
      }
      versions.add(version);
      TextFit.Whole fit = fitOf(version).whole();
      if (fit.compareTo(bestFit) > 0) {
        bestFit = fit;
        best = version;
      }
      return fit;
    }

    private TextFit fitOf(Version version) {
      return new TextFit(fingerprint, FunctionOutline.of(file, Document.of(version.bytes())));
    }

    private Notice named(Notice notice) {
      return notice.with("file", LocalFiles.nameOf(root, file));
    }
  }
}
