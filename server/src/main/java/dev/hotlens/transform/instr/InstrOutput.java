package dev.hotlens.transform.instr;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Destination;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.instr.FrontEndHashes;
import dev.hotlens.profile.instr.IndexedVersion;
import dev.hotlens.profile.instr.IndexedWriter;
import dev.hotlens.profile.instr.InstrFile;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.instr.Marker;
import dev.hotlens.profile.instr.TextWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * Writes a profile so that its compiler reads it rightly.
 *
 * @param llvmVersion the release that must read it; 0 for the one that made the inputs
 */
public record InstrOutput(boolean text, int llvmVersion) {
  private static final int FIRST_RELEASE_WITH_LOOP_ENTRIES = 20;

  /** Returns what was written, in a few words. */
  public String write(
      InstrProfile merged, Destination output, Consumer<Notice> listener, Monitor monitor) {
    for (InstrFile file : merged.files()) {
      if (file.flags().contains(InstrFlag.MEMPROF)) {
        throw HeapProfiles.refusal(file.name());
      }
    }
    int version = versionFor(merged, output.name());
    InstrProfile profile = merged;
    if (version < IndexedVersion.SHORT_MARKERS
        && merged.records().stream().anyMatch(record -> record.marker() != null)) {
      profile = withPortableMarkers(profile);
    }
    // Copies that were counted once are put back, also in text.
    if ((!text || hasHashes(profile, FrontEndHashes.BOTH))
        && version < IndexedVersion.NARROW_HASHES
        && hasHashes(profile, FrontEndHashes.NARROW)) {
      profile = OlderHashes.addTo(profile);
      listener.accept(Notice.info("merge.olderHashesAdded"));
    }
    (text ? TextWriter.losses(profile) : losses(profile, version)).forEach(listener);
    InstrProfile shaped = profile;
    output.write(
        monitor,
        out -> {
          if (text) {
            TextWriter.write(shaped, out, monitor);
          } else {
            IndexedWriter.write(shaped, version, out, monitor);
          }
        });
    String format =
        text
            ? "text"
            : "indexed version %d, which LLVM %d and later read"
                .formatted(version, IndexedVersion.firstRelease(version));
    return "%s, %d records, %s"
        .formatted(InstrFile.kind(profile.flags()), merged.records().size(), format);
  }

  /** Whether the compiler takes a marker in the first counter alone, and knows the warm one. */
  public boolean takesShortMarkers(InstrProfile profile) {
    return versionFor(profile, "the output") >= IndexedVersion.SHORT_MARKERS;
  }

  private int versionFor(InstrProfile profile, String output) {
    int readable =
        llvmVersion == 0
            ? Math.min(readByInputs(profile), IndexedVersion.NEWEST_BY_DEFAULT)
            : IndexedVersion.readBy(llvmVersion);
    if (readable < IndexedVersion.OLDEST) {
      throw new BadInputException(
          output,
          "LLVM " + llvmVersion + " reads none of the versions that Hotlens writes",
          "Use LLVM " + IndexedVersion.firstRelease(IndexedVersion.OLDEST) + " or later");
    }
    if (llvmVersion != 0
        && llvmVersion < FIRST_RELEASE_WITH_LOOP_ENTRIES
        && profile.is(InstrFlag.LOOP_ENTRIES)) {
      throw new BadInputException(
          output,
          "LLVM " + llvmVersion + " does not know the loop-entry counters of the inputs",
          "Train again with that compiler");
    }
    // Clang picks its hash function by the file's version.
    if (hasHashes(profile, FrontEndHashes.WIDE)) {
      return Math.min(readable, IndexedVersion.NARROW_HASHES - 1);
    }
    return llvmVersion == 0 && hasHashes(profile, FrontEndHashes.NARROW)
        ? IndexedVersion.NARROW_HASHES
        : readable;
  }

  /** Text does not tell its compiler, so it gets the oldest version that holds all of it. */
  private static int readByInputs(InstrProfile profile) {
    return profile.files().stream()
        .filter(file -> file.format() != ProfileFormat.INSTR_TEXT)
        .mapToInt(
            file ->
                file.format() == ProfileFormat.INSTR_RAW
                    ? IndexedVersion.readByWriterOf(file.version())
                    : file.version())
        .min()
        .orElseGet(
            () -> {
              int version =
                  profile.traceCount() > 0 ? IndexedVersion.TRACES : IndexedVersion.OLDEST;
              for (InstrRecord record : profile.records()) {
                boolean shortMarker =
                    record.marker() != null
                        && Arrays.stream(record.counters())
                            .anyMatch(count -> count != Unsigned.MAX);
                version =
                    Math.max(
                        version,
                        !record.values().vtables().isEmpty()
                            ? IndexedVersion.VTABLES
                            : record.hasBitmap()
                                ? IndexedVersion.BITMAPS
                                : shortMarker ? IndexedVersion.SHORT_MARKERS : 0);
              }
              return version;
            });
  }

  private static boolean hasHashes(InstrProfile profile, FrontEndHashes kind) {
    return profile.files().stream()
        .anyMatch(file -> file.hashes() == kind || file.hashes() == FrontEndHashes.BOTH);
  }

  /** Before LLVM 16, hot is every counter at its largest, and only a missing record is not cold. */
  private static InstrProfile withPortableMarkers(InstrProfile profile) {
    return profile.withRecords(
        profile.records().stream()
            .filter(record -> record.marker() != Marker.WARM)
            .map(
                record ->
                    record.marker() == null
                        ? record
                        : record.withCounters(
                            LongStream.generate(Marker.HOT::counter)
                                .limit(record.size())
                                .toArray()))
            .toList());
  }

  private static List<Notice> losses(InstrProfile profile, int version) {
    List<String> lost = new ArrayList<>();
    if (version < IndexedVersion.TRACES && profile.traceCount() > 0) {
      lost.add("temporal traces");
    }
    if (version < IndexedVersion.BITMAPS
        && profile.records().stream().anyMatch(InstrRecord::hasBitmap)) {
      lost.add("MC/DC bitmaps");
    }
    if (version < IndexedVersion.VTABLES
        && profile.records().stream().anyMatch(record -> !record.values().vtables().isEmpty())) {
      lost.add("vtable counts");
    }
    return lost.isEmpty()
        ? List.of()
        : List.of(
            Notice.warning("merge.versionLeavesOut")
                .with("version", version)
                .with("what", String.join(" and ", lost)));
  }
}
