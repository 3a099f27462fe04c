package dev.hotlens.heat.perf;

import dev.hotlens.binary.Binary;
import dev.hotlens.heat.stacks.StackCounts;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** Says which of a recording's binaries give no source lines, and why. */
final class BinaryNotices {
  private static final int LISTED_LIBRARIES = 5;
  private static final int LISTED_PROBLEMS = 10;

  private final BinaryFinder finder;
  private final List<MappedBinary> busiestFirst;

  private final StackCounts stacks;

  BinaryNotices(BinaryFinder finder, StackCounts stacks) {
    this.stacks = stacks;
    this.finder = finder;
    busiestFirst = new ArrayList<>(finder.all());
    busiestFirst.sort(Comparator.comparingLong(mapped -> -stacks.samplesIn(mapped.module)));
  }

  List<Notice> all() {
    List<Notice> notices = new ArrayList<>(finder.notices());
    int problems = 0;
    for (MappedBinary mapped : busiestFirst) {
      if (mapped.problem != null && !isMinorTool(mapped) && problems++ < LISTED_PROBLEMS) {
        notices.add(mapped.problem.notice().asWarning());
      }
      if (mapped.debugInfo != null) {
        for (Binary binary : mapped.binaries) {
          notices.addAll(binary.notices());
        }
      }
    }
    String outside = librariesWithoutSource();
    if (!outside.isEmpty()) {
      notices.add(
          Notice.info("perf.withoutSource")
              .with("samples", stacks.whole().samples())
              .with("libraries", outside));
    }
    return notices;
  }

  /** The likeliest cause of a recording in which no stack reaches a line. */
  BadInputException nothingToShow(String recording) {
    BadInputException misnamed = finder.misnamed();
    if (misnamed != null) {
      return misnamed;
    }
    for (MappedBinary mapped : busiestFirst) {
      if (mapped.problem != null) {
        return mapped.problem;
      }
    }
    var binaries = new StringJoiner(", ", " of ", "").setEmptyValue("");
    finder.named().forEach(binary -> binaries.add(binary.file().name()));
    String outside = librariesWithoutSource();
    return new BadInputException(
        recording,
        "none of its samples reaches a source line"
            + binaries
            + (outside.isEmpty() ? "" : "; they are in " + outside),
        "Record a program that was built with -g, for longer, and name it as the binary");
  }

  /** A shell or the like that ran beside the user's program is not expected to have debug info. */
  private boolean isMinorTool(MappedBinary mapped) {
    return mapped.file.path().matches("(/usr)?/s?bin/[^/]+")
        && finder.named().stream()
            .noneMatch(binary -> mapped.file.isNamedLike(binary.file().path()))
        && stacks.samplesIn(mapped.module) < stacks.whole().samples() / 2.0;
  }

  private String librariesWithoutSource() {
    var list = new StringJoiner(", ");
    int listed = 0;
    long rest = 0;
    for (MappedBinary mapped : busiestFirst) {
      if (mapped.debugInfo == null && stacks.samplesIn(mapped.module) != 0) {
        if (listed++ < LISTED_LIBRARIES) {
          list.add(mapped.name() + " " + stacks.samplesIn(mapped.module));
        } else {
          rest += stacks.samplesIn(mapped.module);
        }
      }
    }
    return (rest == 0 ? list : list.add("others " + rest)).toString();
  }

  /** Whether some samples are in a program of the user's that was found, if without debug info. */
  boolean hasSymbolsOfProgram() {
    return finder.misnamed() == null
        && busiestFirst.stream()
            .anyMatch(mapped -> !mapped.file.isSystem() && !mapped.binaries.isEmpty());
  }
}
