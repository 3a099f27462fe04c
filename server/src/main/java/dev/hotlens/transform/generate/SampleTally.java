package dev.hotlens.transform.generate;

import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.Location;
import dev.hotlens.profile.perf.MappedFile;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.perf.Sample;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** Counts the samples of a recording that go into a profile, and tells where the others were. */
final class SampleTally {
  private static final int PLACES_NAMED = 4;

  private final Recording recording;
  private final long[] taken;
  private final long[] used;

  /** By position in the recording: a branch stack may serve several binaries, and counts once. */
  private final BitSet served = new BitSet();

  private int position;
  private int passes;

  SampleTally(Recording recording) {
    this.recording = recording;
    taken = new long[recording.files().size()];
    used = new long[taken.length];
  }

  /** The recording is read once for each binary. */
  void endPass() {
    passes++;
    position = 0;
  }

  void countTaken(Sample sample) {
    taken[fileOf(sample)] += sample.count();
  }

  void count(Sample sample, boolean isUsed) {
    if (passes == 0) {
      countTaken(sample);
    }
    if (isUsed && !served.get(position)) {
      served.set(position);
      used[fileOf(sample)] += sample.count();
    }
    position++;
  }

  long takenIn(int file) {
    return taken[file];
  }

  long taken() {
    return LongStream.of(taken).sum();
  }

  long used() {
    return LongStream.of(used).sum();
  }

  /** Empty if every sample was used. */
  List<Notice> leftOut() {
    Map<Notice, Long> byPlace = new LinkedHashMap<>();
    for (int i = 0; i < taken.length; i++) {
      if (taken[i] > used[i]) {
        byPlace.merge(placeOf(i), taken[i] - used[i], Long::sum);
      }
    }
    List<Notice> places =
        byPlace.entrySet().stream()
            .sorted(Map.Entry.<Notice, Long>comparingByValue().reversed())
            .limit(PLACES_NAMED)
            .map(place -> place.getKey().with("count", place.getValue()))
            .toList();
    long count = taken() - used();
    Notice notice =
        Notice.info("generate.samplesLeftOut")
            .with("count", count)
            .with("all", taken())
            .with("recording", String.valueOf(recording.file().path().getFileName()))
            .with("places", places);
    return count == 0 ? List.of() : List.of(count > used() ? notice.asWarning() : notice);
  }

  private Notice placeOf(int index) {
    MappedFile file = recording.files().get(index);
    if (index == Location.UNMAPPED) {
      return Notice.info("generate.inNoFile");
    } else if (file.isKernel()) {
      return Notice.info("generate.inKernel");
    }
    return (used[index] > 0
            ? Notice.info("generate.withoutDebugInfo")
            : Notice.info("generate.inOtherFile"))
        .with("file", file.baseName());
  }

  private static int fileOf(Sample sample) {
    if (sample.depth() > 0) {
      return Location.file(sample.frame(0));
    }
    return sample.branchCount() > 0 ? Location.file(sample.branchTarget(0)) : Location.UNMAPPED;
  }
}
