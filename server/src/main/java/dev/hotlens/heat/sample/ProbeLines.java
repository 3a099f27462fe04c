package dev.hotlens.heat.sample;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.Binary;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.probe.Probe;
import dev.hotlens.binary.probe.ProbeDescriptor;
import dev.hotlens.binary.probe.ProbeNode;
import dev.hotlens.io.Lazy;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleRecord;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The source lines of pseudo-probes, from the code that they stand on. Safe for any thread. */
final class ProbeLines {
  /** A call stands on its own line; a block on that of whatever instruction follows it. */
  record Spot(int line, boolean isCall) {
    static final Spot NOWHERE = new Spot(0, false);
  }

  /** A copy of a function, {@code depth} inlined calls deep. */
  private record Copy(Binary binary, ProbeNode node, int depth) {}

  private final List<Binary> binaries;
  private final Lazy<LongObjectHashMap<List<Copy>>> copies = new Lazy<>(this::indexCopies);
  private final Map<FunctionName, Map<Integer, Spot>> spots = new ConcurrentHashMap<>();

  ProbeLines(List<Binary> binaries) {
    this.binaries = binaries.stream().filter(Binary::hasProbes).toList();
  }

  boolean isEmpty() {
    return binaries.isEmpty();
  }

  boolean isMismatched(SampleRecord record) {
    ProbeDescriptor described = descriptorOf(record.name().guid());
    return described != null && described.checksum() != record.checksum();
  }

  private @Nullable ProbeDescriptor descriptorOf(long guid) {
    return binaries.stream()
        .map(binary -> binary.probes().descriptor(guid))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  Spot spotOf(FunctionName function, int id) {
    return spots.computeIfAbsent(function, this::locate).getOrDefault(id, Spot.NOWHERE);
  }

  /**
   * Where the copies of a probe disagree on the line, most of them decide, and a tie gives none.
   */
  private Map<Integer, Spot> locate(FunctionName function) {
    ProbeDescriptor described = descriptorOf(function.guid());
    if (described == null) {
      return Map.of();
    }
    Map<Integer, Map<Spot, Integer>> votes = new HashMap<>();
    for (Copy copy : copies.get().getOrDefault(described.guid(), List.of())) {
      for (Probe probe : copy.node().probes()) {
        int line = lineAt(copy, described, probe.address(), null);
        vote(votes, probe.id(), new Spot(line, probe.kind() != Probe.Kind.BLOCK));
      }
      // An inlined call has lost its probe, but DWARF has its line above the inlinee's code.
      for (ProbeNode inlinee : copy.node().inlinees()) {
        for (Probe probe : inlinee.probes()) {
          vote(
              votes,
              inlinee.callProbe(),
              new Spot(lineAt(copy, described, probe.address(), inlinee), true));
        }
      }
    }
    Map<Integer, Spot> located = new HashMap<>();
    votes.forEach(
        (id, tally) -> {
          int most = Collections.max(tally.values());
          tally.values().removeIf(count -> count < most);
          located.put(id, tally.size() == 1 ? tally.keySet().iterator().next() : Spot.NOWHERE);
        });
    return located;
  }

  private static void vote(Map<Integer, Map<Spot, Integer>> votes, int id, Spot spot) {
    if (spot.line() != 0) {
      votes.computeIfAbsent(id, key -> new HashMap<>()).merge(spot, 1, Integer::sum);
    }
  }

  /** 0 unless the code there is the function's own or, given a {@code callee}, that very call's. */
  private static int lineAt(
      Copy copy, ProbeDescriptor function, long address, @Nullable ProbeNode callee) {
    List<Frame> stack = copy.binary().debugInfo().stackAt(address);
    int level = stack.size() - 1 - copy.depth();
    if (level < 0) {
      return 0;
    }
    Frame frame = stack.get(level);
    boolean fits =
        Suffixes.stem(frame.function().linkageName()).equals(Suffixes.stem(function.name()))
            && Objects.equals(frame.file(), frame.function().file());
    return fits
            && (callee == null
                || (level > 0 && probeIdIn(frame.discriminator()) == callee.callProbe()))
        ? frame.line()
        : 0;
  }

  private static int probeIdIn(int discriminator) {
    boolean narrow = (discriminator & 1 << 28) != 0;
    return (discriminator & 7) != 7 ? 0 : discriminator >> 3 & (narrow ? 0x1fff : 0xffff);
  }

  private LongObjectHashMap<List<Copy>> indexCopies() {
    var index = new LongObjectHashMap<List<Copy>>();
    Deque<Copy> pending = new ArrayDeque<>();
    binaries.forEach(
        binary -> binary.probes().roots().forEach(root -> pending.add(new Copy(binary, root, 0))));
    while (!pending.isEmpty()) {
      Copy copy = pending.remove();
      if (!index.containsKey(copy.node().guid())) {
        index.put(copy.node().guid(), new ArrayList<>(1));
      }
      index.get(copy.node().guid()).add(copy);
      copy.node()
          .inlinees()
          .forEach(inlinee -> pending.add(new Copy(copy.binary(), inlinee, copy.depth() + 1)));
    }
    return index;
  }
}
