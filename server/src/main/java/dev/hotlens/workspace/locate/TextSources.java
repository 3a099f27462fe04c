package dev.hotlens.workspace.locate;

import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.vcs.History;
import dev.hotlens.vcs.History.Version;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The places that may hold a version of a file; each gives null if it has none. A file's {@code
 * names} are its present one, then earlier ones.
 *
 * @param revision the commit that the user says was profiled
 */
record TextSources(
    Path root, History history, KeptTexts kept, @Nullable String revision, SavedTexts ofRun) {
  @Nullable Version onDisk(List<Path> names) {
    Path file = names.get(0);
    byte[] bytes = LocalFiles.readIfPresent(file);
    return bytes == null
        ? null
        : new Version(
            "the text on disk", Instant.ofEpochMilli(LocalFiles.modifiedMillis(file)), bytes);
  }

  @Nullable Version saved(List<Path> names) {
    return names.stream()
        .map(ofRun::of)
        .filter(Objects::nonNull)
        .findFirst()
        .map(bytes -> new Version("the text saved with the run", Instant.EPOCH, bytes))
        .orElse(null);
  }

  @Nullable Version stated(List<Path> names) {
    return revision == null || !names.get(0).startsWith(root) ? null : history.at(revision, names);
  }

  /** The texts that the file may have had at a moment, the likeliest first. */
  List<Version> around(History.Moment moment, List<Path> names) {
    return Stream.concat(
            Stream.of(
                onDisk(names), history.at(moment, names), history.at(History.Moment.LATEST, names)),
            kept.versionsOf(names).stream())
        .filter(Objects::nonNull)
        .sorted(Comparator.comparing(Version::time, TextSearch.nearestTo(moment.time())))
        .toList();
  }

  /** Leaves out the files of toolchains, which nobody edits. */
  void keep(List<String> owners, Path file, Version version) {
    if (file.startsWith(root)
        || !FileCandidates.isForeign(new RecordedFile(file.toString(), null))) {
      kept.keep(owners, file, version);
    }
  }
}
