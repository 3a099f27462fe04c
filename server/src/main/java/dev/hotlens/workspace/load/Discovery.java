package dev.hotlens.workspace.load;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.gcov.GcovFiles;
import dev.hotlens.profile.instr.BinaryIds;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HexFormat;
import java.util.List;

/**
 * The profiles and binaries below a folder, newest first.
 *
 * @param unusable files that are named like profiles, but are empty or may not be read
 */
public record Discovery(
    List<Candidate> profiles,
    List<Candidate> binaries,
    List<Candidate> unusable,
    boolean isComplete) {
  public record Candidate(Path path, ProfileFormat format, long size, FileTime modified) {}

  public static Discovery search(Path root, Monitor monitor) {
    return new FileSearch(root).find(monitor);
  }

  /**
   * The newest profile. A raw file brings all those of its binary, and a .gcda file those of its
   * build.
   */
  List<Path> choice() {
    // Without notes, as from -fprofile-generate alone, .gcda files must not hide a usable profile.
    List<Candidate> usable =
        profiles.stream()
            .filter(each -> each.format() != ProfileFormat.GCDA || GcovFiles.hasNotes(each.path()))
            .toList();
    if (!usable.isEmpty() && usable.get(0).format() == ProfileFormat.GCDA) {
      return GcovFiles.ofNewestBuild(
          usable.stream()
              .filter(each -> each.format() == ProfileFormat.GCDA)
              .map(Candidate::path)
              .toList());
    }
    return newestWithRawFiles(usable.isEmpty() ? profiles : usable);
  }

  private static List<Path> newestWithRawFiles(List<Candidate> profiles) {
    if (profiles.isEmpty() || profiles.get(0).format() != ProfileFormat.INSTR_RAW) {
      return profiles.stream().limit(1).map(Candidate::path).toList();
    }
    String writer = writerOf(profiles.get(0).path());
    return profiles.stream()
        .filter(each -> each.format() == ProfileFormat.INSTR_RAW)
        .map(Candidate::path)
        .filter(path -> writerOf(path).equals(writer))
        .toList();
  }

  /** The unusable files that are no older than any profile, and so are likely the ones wanted. */
  List<Candidate> unusableOfLate() {
    return unusable.stream()
        .filter(
            each ->
                profiles.isEmpty() || each.modified().compareTo(profiles.get(0).modified()) >= 0)
        .toList();
  }

  /**
   * The build ids and, since those may be missing, the header's numbers of records and counters.
   */
  private static String writerOf(Path raw) {
    try {
      InputFile file = InputFile.open(raw);
      return BinaryIds.of(file) + HexFormat.of().formatHex(file.head(64).array());
    } catch (BadInputException cutShort) {
      return raw.toString();
    }
  }
}
