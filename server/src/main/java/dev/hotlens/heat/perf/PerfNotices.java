package dev.hotlens.heat.perf;

import dev.hotlens.binary.Binary;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.Event;
import dev.hotlens.profile.perf.Recording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** Says what a recording cannot show, and why. */
final class PerfNotices {
  private static final int LISTED_LIBRARIES = 5;
  private static final int LISTED_PROBLEMS = 10;

  private final Images images;
  private final List<Image> busiestFirst;

  PerfNotices(Images images) {
    this.images = images;
    busiestFirst = new ArrayList<>(images.all());
    busiestFirst.sort(Comparator.comparingLong(image -> -image.samples));
  }

  static List<Notice> aboutStacks(Recording recording, Event event) {
    String name = recording.file().name();
    if (event.stackCopies()) {
      return List.of(Notice.warning("perf.notUnwound").with("recording", name));
    }
    if (!event.callChains()) {
      return List.of(Notice.info("perf.noCallChains").with("recording", name));
    }
    return List.of();
  }

  List<Notice> aboutBinaries(long samples) {
    List<Notice> notices = new ArrayList<>(images.notices());
    int problems = 0;
    for (Image image : busiestFirst) {
      if (image.problem != null && problems++ < LISTED_PROBLEMS) {
        notices.add(image.problem.notice().asWarning());
      }
      if (image.debugInfo != null) {
        for (Binary binary : image.binaries) {
          notices.addAll(binary.notices());
        }
      }
    }
    String outside = librariesWithoutSource();
    if (!outside.isEmpty()) {
      notices.add(
          Notice.info("perf.withoutSource").with("samples", samples).with("libraries", outside));
    }
    return notices;
  }

  /** The likeliest cause of a recording in which no stack reaches a line. */
  BadInputException nothingToShow(String recording) {
    BadInputException misnamed = images.misnamed();
    if (misnamed != null) {
      return misnamed;
    }
    for (Image image : busiestFirst) {
      if (image.problem != null) {
        return image.problem;
      }
    }
    var binaries = new StringJoiner(", ", " of ", "").setEmptyValue("");
    images.named().forEach(binary -> binaries.add(binary.file().name()));
    String outside = librariesWithoutSource();
    return new BadInputException(
        recording,
        "none of its samples reaches a source line"
            + binaries
            + (outside.isEmpty() ? "" : "; they are in " + outside),
        "Record a program that was built with -g, for longer, and name it as the binary");
  }

  private String librariesWithoutSource() {
    var list = new StringJoiner(", ");
    int listed = 0;
    long rest = 0;
    for (Image image : busiestFirst) {
      if (image.debugInfo == null && image.samples != 0) {
        if (listed++ < LISTED_LIBRARIES) {
          list.add(image.name() + " " + image.samples);
        } else {
          rest += image.samples;
        }
      }
    }
    return (rest == 0 ? list : list.add("others " + rest)).toString();
  }
}
