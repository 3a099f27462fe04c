package dev.hotlens.workspace.load;

import dev.hotlens.binary.object.BinaryKind;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.TreeWalk;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.instr.BinaryIds;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** The profiles and binaries below a folder, newest first. */
public record Discovery(List<Candidate> profiles, List<Candidate> binaries, boolean isComplete) {
  public record Candidate(Path path, ProfileFormat format, long size, FileTime modified) {}

  private static final int HEAD_BYTES = 4096;

  /** Files with these endings are not even opened, since a tree holds thousands of them. */
  private static final Set<String> SOURCES_AND_OBJECTS =
      Set.of(
          "c", "h", "cc", "cpp", "cxx", "hh", "hpp", "hxx", "inc", "rs", "S", "s", "ll", "td", "m",
          "mm", "py", "sh", "js", "ts", "java", "go", "md", "rst", "html", "css", "xml", "yaml",
          "yml", "toml", "json", "cmake", "dts", "dtsi", "png", "svg", "jpg", "o", "a", "d", "dwo",
          "cmd", "rlib", "rmeta", "class");

  /**
   * With equal times, a merge comes before its raw files, and a binary before cargo's link in deps.
   */
  private static final Comparator<Candidate> NEWEST_FIRST =
      Comparator.comparing(Candidate::modified)
          .reversed()
          .thenComparing(each -> each.format() == ProfileFormat.INSTR_RAW)
          .thenComparingInt(each -> each.path().getNameCount())
          .thenComparing(Candidate::path);

  public static Discovery search(Path root, Monitor monitor) {
    List<Candidate> profiles = new ArrayList<>();
    List<Candidate> binaries = new ArrayList<>();
    monitor.progress("Searching for profiles and binaries", 0, 0);
    boolean complete =
        TreeWalk.visit(
            root,
            monitor,
            (path, attributes) -> {
              String name = path.getFileName().toString();
              int dot = name.lastIndexOf('.');
              if (attributes.size() == 0
                  || name.startsWith(".hotlens")
                  || (dot > 0 && SOURCES_AND_OBJECTS.contains(name.substring(dot + 1)))) {
                return;
              }
              byte[] head = headOf(path);
              ProfileFormat format = ProfileFormat.discover(head, head.length == attributes.size());
              var candidate =
                  new Candidate(path, format, attributes.size(), attributes.lastModifiedTime());
              if (BinaryKind.sniff(new Cursor(name, "", 0, head, 0, head.length))
                  == BinaryKind.PROGRAM) {
                binaries.add(candidate);
              } else if (format.family() != ProfileFormat.Family.FOREIGN
                  && format != ProfileFormat.PERF_SCRIPT) {
                profiles.add(candidate);
              }
            });
    profiles.sort(NEWEST_FIRST);
    binaries.sort(NEWEST_FIRST);
    return new Discovery(profiles, binaries, complete);
  }

  private static byte[] headOf(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      return in.readNBytes(HEAD_BYTES);
    } catch (IOException unreadable) {
      return new byte[0];
    }
  }

  /** The newest profile or, if that is a raw file, all the raw files of its binary. */
  List<Path> choice() {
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
