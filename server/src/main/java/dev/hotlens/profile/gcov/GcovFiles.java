package dev.hotlens.profile.gcov;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.LocalFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells which .gcda and .gcno files belong together. */
public final class GcovFiles {
  /** CMake and Meson compile a source once for each target, into folders with these endings. */
  private static final Pattern TARGET_FOLDER = Pattern.compile(".*\\.(dir|p)");

  private GcovFiles() {}

  /** Where the notes of some counts are, or should be. */
  public static Path notesOf(Path counts) {
    String name = String.valueOf(counts.getFileName()).replaceFirst("\\.gcda$", "") + ".gcno";
    Path beside = counts.resolveSibling(name);
    // With -fprofile-dir, the name spells out the object's path.
    Path spelt =
        name.startsWith("#")
            ? LocalFiles.resolve(beside, name.replace('#', '/').replace("^", ".."))
            : null;
    return spelt == null || Files.exists(beside) ? beside : spelt;
  }

  public static boolean hasNotes(Path counts) {
    return Files.isRegularFile(notesOf(counts));
  }

  /**
   * The counts of the newest build tree. Two folders side by side are two trees if they have the
   * counts of one source at the same place.
   */
  public static List<Path> ofNewestBuild(List<Path> newestFirst) {
    Set<Path> olderTrees = new HashSet<>();
    Map<Path, List<Path>> byName = new HashMap<>();
    Map<Path, String> sources = new HashMap<>();
    for (Path file : newestFirst) {
      List<Path> namesakes = byName.computeIfAbsent(file.getFileName(), name -> new ArrayList<>(1));
      for (Path newer : namesakes) {
        Path tree = onlyOtherFolder(file, newer);
        if (tree != null
            && !newestFirst.get(0).startsWith(tree)
            && olderTrees.stream().noneMatch(newer::startsWith)
            && sources
                .computeIfAbsent(file, GcovFiles::sourcesOf)
                .equals(sources.computeIfAbsent(newer, GcovFiles::sourcesOf))) {
          olderTrees.add(tree);
        }
      }
      namesakes.add(file);
    }
    return newestFirst.stream()
        .filter(file -> olderTrees.stream().noneMatch(file::startsWith))
        .toList();
  }

  /** The one folder by which a path differs from another, or that it has more; else null. */
  private static @Nullable Path onlyOtherFolder(Path file, Path other) {
    Path tree = file;
    Path otherTree = other;
    while (tree != null
        && otherTree != null
        && Objects.equals(tree.getFileName(), otherTree.getFileName())) {
      tree = tree.getParent();
      otherTree = otherTree.getParent();
    }
    Path parent = tree == null ? null : tree.getParent();
    boolean sideBySide =
        parent != null
            && otherTree != null
            && (parent.equals(otherTree.getParent()) || parent.equals(otherTree));
    return sideBySide && !TARGET_FOLDER.matcher(String.valueOf(tree)).matches() ? tree : null;
  }

  /** The sources that a unit is named after, as one text. Its other files vary with inlining. */
  private static String sourcesOf(Path counts) {
    try {
      var notes = new Notes(InputFile.open(notesOf(counts)));
      Set<String> files = new TreeSet<>();
      for (Notes.Function function = notes.next(); function != null; function = notes.next()) {
        files.add(function.extent().file());
      }
      String name = String.valueOf(counts.getFileName());
      List<String> own =
          files.stream()
              .filter(
                  file ->
                      name.contains(
                          file.substring(file.lastIndexOf('/') + 1).replaceFirst("\\.[^.]*$", ".")))
              .toList();
      return (own.isEmpty() ? files : own).toString();
    } catch (BadInputException unreadable) {
      return counts.toString();
    }
  }
}
