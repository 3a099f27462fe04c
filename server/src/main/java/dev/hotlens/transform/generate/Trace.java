package dev.hotlens.transform.generate;

import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.binary.Binary;
import dev.hotlens.binary.code.Instructions;
import dev.hotlens.binary.object.Section;
import dev.hotlens.binary.object.Segment;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.Location;
import dev.hotlens.profile.perf.MappedFile;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.perf.Sample;
import java.util.BitSet;
import java.util.List;

/** The addresses of one sample at a time, as the binary was linked. */
final class Trace {
  /** Newest first, without the branches that lie wholly outside the binary. */
  final LongArrayList sources = new LongArrayList();

  final LongArrayList targets = new LongArrayList();

  final Instructions instructions;

  private final List<Segment> segments;

  /** The linker's stubs count as part of the libraries that they lead to. */
  private final List<Section> stubs;

  /** By the recording's index: the files that are the binary. */
  private final BitSet own = new BitSet();

  private final BitSet unplaced = new BitSet();

  /** For a kernel: the linked address from which its offsets count. */
  private final IntLongHashMap anchors = new IntLongHashMap();

  /**
   * @param isKernel take the binary for the kernel, whatever its name
   */
  Trace(Recording recording, Binary binary, boolean isKernel, Monitor monitor) {
    instructions = new Instructions(binary, monitor);
    stubs =
        binary.object().sections().stream()
            .filter(section -> section.name().startsWith(".plt"))
            .toList();
    segments = binary.object().segments();
    List<MappedFile> files = recording.files();
    List<MappedFile> matching =
        isKernel
            ? kernelOf(recording, binary)
            : recording.filesOf(binary.file().path(), binary.buildId());
    // Text without mapping events has only addresses, which are then taken as they were linked.
    boolean onlyAddresses = matching.isEmpty() && files.stream().noneMatch(Trace::isPlacedBinary);
    if (matching.isEmpty() && !onlyAddresses) {
      throw recording.refusalOf(binary.file().path(), binary.buildId());
    }
    for (int i = 0; i < files.size(); i++) {
      own.set(i, onlyAddresses || matching.contains(files.get(i)));
      unplaced.set(i, onlyAddresses || !files.get(i).isPlaced());
      String anchor = files.get(i).anchor();
      Symbol symbol =
          own.get(i) && anchor != null && !anchor.isEmpty() ? binary.symbols().find(anchor) : null;
      if (symbol != null) {
        anchors.put(i, symbol.address());
      }
    }
  }

  private static List<MappedFile> kernelOf(Recording recording, Binary binary) {
    List<MappedFile> kernels = recording.files().stream().filter(MappedFile::isKernel).toList();
    for (MappedFile kernel : kernels) {
      if (kernel.buildId() != null && !kernel.hasBuildId(binary.buildId())) {
        throw kernel.rebuilt(binary.file().path(), binary.buildId(), recording.file().path());
      }
    }
    if (kernels.isEmpty() && recording.files().stream().anyMatch(Trace::isPlacedBinary)) {
      throw noKernel(recording);
    }
    return kernels;
  }

  static BadInputException noKernel(Recording recording) {
    return new BadInputException(
        Notice.error("generate.noKernel").with("recording", recording.file().name()));
  }

  private static boolean isPlacedBinary(MappedFile file) {
    return file.isBinary() && file.isPlaced();
  }

  void readBranches(Sample sample) {
    sources.elementsCount = 0;
    targets.elementsCount = 0;
    for (int i = 0; i < sample.branchCount(); i++) {
      long source = addressOf(sample.branchSource(i));
      long target = addressOf(sample.branchTarget(i));
      if (source != BranchCounts.OUTSIDE || target != BranchCounts.OUTSIDE) {
        sources.add(source);
        targets.add(target);
      }
    }
  }

  /** {@link BranchCounts#OUTSIDE} unless an instruction of the binary starts there. */
  long addressOf(long location) {
    int file = Location.file(location);
    long offset = Location.offset(location);
    long address = BranchCounts.OUTSIDE;
    if (own.get(file) && (anchors.containsKey(file) || unplaced.get(file))) {
      address = anchors.get(file) + offset;
    } else if (own.get(file)) {
      for (Segment segment : segments) {
        address =
            segment.executable() && segment.holdsOffset(offset)
                ? segment.addressOf(offset)
                : address;
      }
    }
    for (Section section : stubs) {
      address = section.holds(address) ? BranchCounts.OUTSIDE : address;
    }
    return instructions.lengthAt(address) == 0 ? BranchCounts.OUTSIDE : address;
  }
}
