package dev.hotlens.analysis.review;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.io.Environment;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import dev.hotlens.text.Document;
import dev.hotlens.vcs.Git;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out the whole texts on both sides of a patch: from the files on disk, whether or not the
 * patch is applied to them, or from the version in git that the patch names.
 */
public final class PatchDiff {
  private static final Document EMPTY = Document.of("");

  private final Path root;
  private final @Nullable Git git;
  private final Path top;
  private final Map<Path, Diff.File> files = new LinkedHashMap<>();
  private final List<Diff.Skipped> skipped = new ArrayList<>();
  private final List<Gap> gaps = new ArrayList<>();
  private final Predicate<Path> isSource;

  private PatchDiff(Path root, Predicate<Path> isSource, Environment environment) {
    this.isSource = isSource;
    this.root = root;
    git = Git.containing(root, environment);
    top = git != null && root.startsWith(git.top()) ? git.top() : root;
  }

  /** {@code source} names the patch in messages. */
  public static Diff of(
      Path root, String source, byte[] patch, Predicate<Path> isSource, Environment environment) {
    var diff = new PatchDiff(root, isSource, environment);
    PatchParser.parse(source, patch).forEach(diff::add);
    List<Diff.File> files = List.copyOf(diff.files.values());
    return new Diff(
        "changes in " + source, files, diff.skipped, diff.gaps, Diff.fromDisk(Map.of()));
  }

  private void add(FilePatch patch) {
    Path oldPath = locate(patch.oldName());
    Path newPath = locate(patch.newName());
    Path path = newPath == null ? oldPath : newPath;
    if (path == null) {
      String name = requireNonNullElse(patch.newName(), patch.oldName());
      gaps.add(
          new Gap(
              root, Notice.error("review.patchOutsideRoot").with("file", name).with("root", top)));
    } else if (patch.movesSubmodule()) {
      gaps.add(
          new Gap(
              path,
              Notice.error("review.patchMovesSubmodule")
                  .with("folder", LocalFiles.nameOf(root, path))));
    } else if (!isSource.test(path) && (oldPath == null || !isSource.test(oldPath))) {
      skipped.add(new Diff.Skipped(path, Diff.Reason.NOT_SOURCE));
    } else if (patch.binary()) {
      skipped.add(new Diff.Skipped(path, Diff.Reason.BINARY));
      gaps.add(
          new Gap(
              path, Notice.error("review.notText").with("file", LocalFiles.nameOf(root, path))));
    } else if (!patch.hunks().isEmpty() || !path.equals(oldPath)) {
      Diff.File file = fit(patch, requireNonNullElse(oldPath, path), path);
      if (file == null) {
        skipped.add(new Diff.Skipped(path, Diff.Reason.PATCH_DOES_NOT_FIT));
        gaps.add(new Gap(path, Notice.error("review.patchDoesNotFit").with("file", path)));
      } else {
        files.put(path, file);
      }
    }
  }

  private Diff.@Nullable File fit(FilePatch patch, Path oldPath, Path path) {
    Diff.File earlier = files.get(oldPath);
    if (patch.oldName() == null) {
      return file(path, path, null, patch.applyTo(EMPTY));
    }
    if (patch.newName() == null) {
      Document before = earlier == null ? patch.reversed().applyTo(EMPTY) : earlier.before();
      return file(path, path, before, null);
    }
    if (earlier != null) {
      // A series of commits changes the file again.
      files.remove(oldPath);
      return extend(file(earlier.oldPath(), path, earlier.before(), earlier.after()), patch);
    }
    Document onDisk = read(Files.isRegularFile(path) ? path : oldPath);
    Diff.File file = extend(file(oldPath, path, onDisk, onDisk), patch);
    if (file == null && git != null && patch.oldBlob() != null) {
      byte[] blob = git.blobs(List.of(patch.oldBlob())).get(patch.oldBlob());
      Document stored = blob == null ? null : Document.of(blob);
      return extend(file(oldPath, path, stored, stored), patch);
    }
    return file;
  }

  /** Applies the patch to the newer text, or takes it out of the older. */
  private static Diff.@Nullable File extend(Diff.File file, FilePatch patch) {
    Document after = file.after() == null ? null : patch.applyTo(file.after());
    Document before = file.before() == null ? null : patch.reversed().applyTo(file.before());
    // With little context both may fit. The side that matches more lines is no accident.
    if (before != null && (after == null || patch.grows())) {
      return file(file.oldPath(), file.path(), before, file.after());
    }
    return after == null ? null : file(file.oldPath(), file.path(), file.before(), after);
  }

  private static @Nullable Document read(Path path) {
    return Files.isRegularFile(path) ? Document.of(LocalFiles.read(path)) : null;
  }

  /** Tries the name without and with its first folder. Null if it leads out of the checkout. */
  private @Nullable Path locate(@Nullable String name) {
    if (name == null) {
      return null;
    }
    String stripped = name.substring(name.indexOf('/') + 1);
    List<String> spellings =
        name.indexOf('/') == 1 ? List.of(stripped, name) : List.of(name, stripped);
    try {
      List<Path> candidates =
          spellings.stream()
              .flatMap(spelling -> Stream.of(top.resolve(spelling), root.resolve(spelling)))
              .map(Path::normalize)
              .toList();
      Path likeliest = candidates.get(0);
      return candidates.stream()
          .filter(path -> path.startsWith(top) && Files.isRegularFile(path))
          .findFirst()
          .orElse(likeliest.startsWith(top) ? likeliest : null);
    } catch (InvalidPathException notAName) {
      return null;
    }
  }

  private static Diff.File file(
      Path oldPath, Path path, @Nullable Document before, @Nullable Document after) {
    return new Diff.File(oldPath, path, before, after, null);
  }
}
