package dev.hotlens.analysis.drift;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.FileStamps;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Md5;
import dev.hotlens.io.TextCache;
import dev.hotlens.text.Document;
import dev.hotlens.vcs.History;
import dev.hotlens.vcs.History.Version;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the profiled text of files for which the binary is no witness, such as a header of macros:
 * in the named revision, by the file's time, among kept copies, or in git.
 */
final class EarlierTexts {
  private final History history;
  private final @Nullable String revision;
  private final History.Moment moment;
  private final TextCache cache;
  private final String stamp;

  /** A file that is no newer than this has its profiled text. */
  private Instant untouchedSince;

  /** The time at which git is asked for a text. */
  private History.Moment askedAt;

  /**
   * @param witnesses the files that are as old as the profiled text: the binaries, or the profile
   */
  EarlierTexts(Snapshot snapshot, LoadedProfile profile, List<Path> witnesses) {
    history = new History(snapshot.root(), snapshot.environment());
    revision = profile.spec().revision();
    moment = history.momentOf(witnesses);
    askedAt = moment;
    untouchedSince = moment.commit() == null ? moment.time() : Instant.MIN;
    cache = new TextCache(snapshot.environment().cache(), TextCache.MAX_BYTES);
    stamp = witnesses.stream().map(FileStamps::of).toList().toString();
  }

  /**
   * For a build that was copied here, whose time says nothing. It is no older than the commits of
   * the texts that its checksums confirm, and taking the last of those can only overstate what
   * changed.
   */
  void distrustTimes(List<ProfiledFile> verified, List<Path> copiedAlong) {
    if (moment.commit() != null) {
      return;
    }
    Instant[] latest = {Instant.MIN};
    for (ProfiledFile file : verified) {
      String profiled = file.profiledText().text();
      history.search(
          List.of(file.path()),
          Comparator.naturalOrder(),
          version -> {
            boolean fits =
                version.time().isBefore(moment.time())
                    && Document.of(version.bytes()).text().equals(profiled);
            latest[0] = fits && version.time().isAfter(latest[0]) ? version.time() : latest[0];
            return fits;
          });
    }
    if (latest[0].isAfter(Instant.MIN)) {
      askedAt = new History.Moment(latest[0].plusSeconds(1), null);
    }
    untouchedSince =
        Stream.concat(Stream.of(untouchedSince), copiedAlong.stream().map(EarlierTexts::timeOf))
            .max(Comparator.naturalOrder())
            .orElseThrow();
  }

  boolean hasRevision() {
    return revision != null;
  }

  boolean isNewerThanBuild(Path file) {
    return timeOf(file).isAfter(moment.time());
  }

  /** Null if it is not known. */
  @Nullable Document of(Path file) {
    List<Path> names = List.of(file);
    Version named =
        revision != null
            ? history.at(revision, names)
            : askedAt.equals(moment) && moment.commit() == null ? null : committed(names);
    if (named != null) {
      return Document.of(named.bytes());
    }
    Path kept = cache.folder().resolve(Md5.hex(("drift" + stamp + file).getBytes(UTF_8)));
    // A file that git does not have, such as a generated one, can only go by its time.
    boolean untouched = !timeOf(file).isAfter(untouchedSince);
    byte[] bytes = LocalFiles.readIfPresent(untouched ? file : kept);
    if (untouched && bytes != null && !Files.exists(kept)) {
      keep(kept, bytes);
    }
    Version committed = bytes == null ? committed(names) : null;
    return bytes != null
        ? Document.of(bytes)
        : committed != null ? Document.of(committed.bytes()) : null;
  }

  /** Git counts whole seconds, so a commit of the build's own second may be of a later text. */
  private @Nullable Version committed(List<Path> names) {
    Version before =
        history.at(new History.Moment(askedAt.time().minusSeconds(1), askedAt.commit()), names);
    if (before != null || askedAt.commit() != null) {
      return before;
    }
    Version sameSecond = history.at(askedAt, names);
    List<Version> rivals = new ArrayList<>();
    if (sameSecond != null) {
      history.search(
          names,
          Comparator.naturalOrder(),
          version ->
              version.time().equals(sameSecond.time())
                  && !Arrays.equals(version.bytes(), LocalFiles.readIfPresent(names.get(0)))
                  && rivals.add(version));
    }
    return rivals.isEmpty() ? sameSecond : rivals.get(0);
  }

  private void keep(Path kept, byte[] bytes) {
    try {
      cache.write(kept, bytes);
    } catch (IOException readOnlyCache) {
      // Git or the disk may still have the text next time.
    }
  }

  static Instant timeOf(Path file) {
    return Instant.ofEpochMilli(file.toFile().lastModified());
  }
}
