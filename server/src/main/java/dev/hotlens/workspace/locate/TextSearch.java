package dev.hotlens.workspace.locate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.CacheFolder;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Notice;
import dev.hotlens.text.Document;
import dev.hotlens.vcs.History;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the text that was profiled: on disk, among those that Hotlens kept, or in git. */
public final class TextSearch {
  /**
   * @param lost nothing fits, so {@code text} is only the nearest
   * @param keep stores the text, so that it outlasts a save and a restart
   */
  record Found(
      Document text, boolean verified, boolean lost, List<Notice> notices, Runnable keep) {}

  private static final int RECENT_COMMITS = 20;
  private static final String ON_DISK = "the text on disk";

  private final Path root;
  private final History history;
  private final CacheFolder cache;
  private final @Nullable String revision;
  private final Instant built;
  private final String buildStamp;
  private final boolean linesAreBraces;
  private SavedTexts saved = SavedTexts.NONE;

  public TextSearch(
      Path root, History history, CacheFolder cache, @Nullable String revision, HeatSource source) {
    ProfileInfo info = source.info();
    this.cache = cache;
    this.root = root;
    this.history = history;
    this.revision = revision;
    built =
        Instant.ofEpochMilli(
            info.binaries().stream()
                .mapToLong(binary -> binary.toFile().lastModified())
                .max()
                .orElse(0));
    buildStamp = info.binaries().stream().map(FileStamps::of).toList().toString();
    linesAreBraces = source.declaresAtBraces();
  }

  /** Makes these texts the first candidates. Call it before any search. */
  public TextSearch preferring(SavedTexts texts) {
    saved = texts;
    return this;
  }

  /**
   * @param names the file's present name, then earlier ones
   */
  Found find(List<Path> names, List<RecordedFile> spellings, FileHeat heat) {
    Path file = names.get(0);
    List<String> md5s =
        spellings.stream()
            .map(RecordedFile::md5)
            .filter(Objects::nonNull)
            .distinct()
            .sorted()
            .toList();
    Path kept =
        cache
            .path()
            .resolve("texts")
            .resolve(md5s.isEmpty() ? Md5.hex((buildStamp + file).getBytes(UTF_8)) : md5s.get(0));
    List<History.Version> candidates = new ArrayList<>();
    Optional.ofNullable(saved.of(file))
        .ifPresent(
            bytes ->
                candidates.add(new History.Version("the text saved with the run", built, bytes)));
    Optional.ofNullable(LocalFiles.readIfPresent(file))
        .ifPresent(
            bytes ->
                candidates.add(
                    new History.Version(
                        ON_DISK, Instant.ofEpochMilli(file.toFile().lastModified()), bytes)));
    Optional.ofNullable(LocalFiles.readIfPresent(kept))
        .ifPresent(
            bytes ->
                candidates.add(
                    new History.Version("the text as it was first opened", built, bytes)));
    History.Version exact = matching(candidates, md5s);
    if (exact == null && !md5s.isEmpty()) {
      history.search(
          names,
          Comparator.reverseOrder(),
          version -> candidates.add(version) && Checksums.matches(version.bytes(), md5s));
      exact = matching(candidates, md5s);
    }
    if (exact != null) {
      return found(exact, true, kept, List.of());
    }
    History.Version stated =
        revision == null || !file.startsWith(root) ? null : history.at(revision, names);
    if (stated != null) {
      boolean fits = !md5s.isEmpty() && Checksums.matches(stated.bytes(), md5s);
      return new Found(Document.of(stated.bytes()), fits, false, List.of(), () -> {});
    }
    return guess(names, candidates, new SourceFit(heat, linesAreBraces), md5s.isEmpty(), kept);
  }

  private static History.@Nullable Version matching(
      List<History.Version> versions, List<String> md5s) {
    return md5s.isEmpty()
        ? null
        : versions.stream()
            .filter(version -> Checksums.matches(version.bytes(), md5s))
            .findFirst()
            .orElse(null);
  }

  /** Of the texts that fit best, the newest that is no newer than the binary, else the oldest. */
  private Found guess(
      List<Path> names,
      List<History.Version> candidates,
      SourceFit fit,
      boolean withoutMd5,
      Path kept) {
    IdentityHashMap<History.Version, SourceFit.Fit> fits = new IdentityHashMap<>();
    Function<History.Version, SourceFit.Fit> fitOf =
        version -> fits.computeIfAbsent(version, key -> fit.fitOf(Document.of(key.bytes())));
    if (withoutMd5
        && candidates.stream()
            .noneMatch(
                version -> !version.time().isAfter(built) && fitOf.apply(version).misses() == 0)) {
      history.search(
          names,
          Comparator.reverseOrder(),
          version -> candidates.add(version) && candidates.size() > RECENT_COMMITS);
    }
    History.Version best =
        candidates.stream()
            .min(
                Comparator.comparingInt((History.Version version) -> -fitOf.apply(version).hits())
                    .thenComparing(version -> version.time().isAfter(built))
                    .thenComparing(version -> Duration.between(version.time(), built).abs()))
            .orElse(new History.Version(ON_DISK, built, new byte[0]));
    String name = LocalFiles.nameOf(root, names.get(0));
    if (!withoutMd5 || !fitOf.apply(best).isPlausible()) {
      Notice lost = Notice.warning("text.lost").with("file", name);
      return new Found(Document.of(best.bytes()), false, true, List.of(lost), () -> {});
    }
    return found(
        best,
        false,
        kept,
        List.of(Notice.info("text.unverified").with("file", name).with("version", best.label())));
  }

  private static Found found(
      History.Version version, boolean verified, Path kept, List<Notice> notices) {
    byte[] bytes = version.label().equals(ON_DISK) && !Files.exists(kept) ? version.bytes() : null;
    return new Found(
        Document.of(version.bytes()),
        verified,
        false,
        notices,
        () -> {
          try {
            if (bytes != null) {
              CacheFolder.store(kept, bytes);
            }
          } catch (BadInputException readOnlyCache) {
            // Git or the disk may still have the text next time.
          }
        });
  }
}
