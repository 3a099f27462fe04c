package dev.hotlens.workspace.remarks;

import static java.util.Objects.requireNonNull;

import dev.hotlens.remarks.RemarkFormat;
import java.time.Duration;
import java.util.Collections;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A remark file, and how near it is to the profiled build. */
record Origin(
    RemarkFile file,
    int sharedFolders,
    boolean isOfBuild,
    Duration distance,
    Set<String> mainSources) {
  private static final Pattern MAIN_SOURCE = Pattern.compile("\\.(c|cc|cpp|cxx|c\\+\\+|C|m|mm)$");

  static Origin of(RemarkFile file, Build build) {
    return new Origin(
        file,
        build.sharedFolders(file.path),
        build.mayHaveWritten(file.path, file.written),
        build.distanceTo(file.written),
        file.bySource.keySet().stream()
            .map(SourcePaths::baseNameOf)
            .filter(MAIN_SOURCE.asPredicate())
            .collect(Collectors.toSet()));
  }

  /** Whether it is the better witness of a function that both compiled. */
  boolean beats(Origin other) {
    if (sharedFolders != other.sharedFolders) {
      return sharedFolders > other.sharedFolders;
    }
    return isOfBuild != other.isOfBuild ? isOfBuild : replaces(other);
  }

  /** Another compiler, or another name for the output, leaves the earlier file lying there. */
  private boolean replaces(Origin other) {
    if (file.path.endsWith(requireNonNull(other.file.path.getFileName()))) {
      return distance.compareTo(other.distance) < 0;
    }
    // A link adds to what its compiles told, and a copy may change the order of their times.
    Duration slack = RemarkFormat.isOfLink(other.file.path) ? Build.SLACK : Duration.ZERO;
    return !RemarkFormat.isOfLink(file.path)
        && !Collections.disjoint(mainSources, other.mainSources)
        && distance.plus(slack).compareTo(other.distance) < 0;
  }
}
