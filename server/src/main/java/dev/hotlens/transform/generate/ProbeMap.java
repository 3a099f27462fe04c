package dev.hotlens.transform.generate;

import dev.hotlens.binary.probe.Probe;
import dev.hotlens.binary.probe.ProbeDescriptor;
import dev.hotlens.binary.probe.ProbeNode;
import dev.hotlens.binary.probe.PseudoProbes;
import dev.hotlens.io.BadInputException;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the addresses of a binary their places in a probe-based profile. */
final class ProbeMap {
  /** One copy of a function in the code: out of line, or inlined into {@link #caller}. */
  static final class Instance {
    final FunctionName name;
    final long checksum;
    final ProbeNode node;
    final @Nullable Instance caller;

    private Instance(FunctionName name, long checksum, ProbeNode node, @Nullable Instance caller) {
      this.name = name;
      this.checksum = checksum;
      this.node = node;
      this.caller = caller;
    }

    /** False also if the compiler lost the probe of the inlined call, which leaves it no place. */
    boolean hasCallSite() {
      return caller != null && node.callProbe() != 0;
    }

    /** Where the caller called it. */
    long callSite() {
      return Location.of(node.callProbe(), 0);
    }

    /**
     * Appends its inline stack, down to a location of its own. Where a call has no probe, the
     * context starts anew.
     */
    void extend(List<Site> context, long location) {
      if (caller != null && hasCallSite()) {
        caller.extend(context, callSite());
      } else if (caller != null) {
        context.clear();
      }
      context.add(new Site(name, location));
    }
  }

  /** A probe, and the copy of its function that it is in. */
  record Placed(Probe probe, Instance instance) {
    boolean isEntry() {
      return probe.id() == 1;
    }

    boolean isCall() {
      return probe.kind() != Probe.Kind.BLOCK;
    }

    long location() {
      return Location.of(probe.id(), probe.discriminator());
    }

    /** A call has one site, whatever discriminator its copies have. */
    long callSite() {
      return Location.of(probe.id(), 0);
    }
  }

  private final PseudoProbes probes;
  private final String file;
  private final NavigableMap<Long, List<Placed>> byAddress = new TreeMap<>(Long::compareUnsigned);
  private final Map<Long, List<Instance>> lastTrees = new HashMap<>();
  private final Map<Long, FunctionName> names = new HashMap<>();

  /**
   * Takes the probes of these out-of-line functions. An inlined probe whose callers the compiler
   * lost passes for its function's own, so it is taken only if that function is.
   */
  ProbeMap(Program program, Set<String> functions) {
    probes = program.binary().probes();
    file = program.binary().file().name();
    Set<Long> wanted = new HashSet<>();
    for (String function : functions) {
      wanted.add(program.functions().recordName(function).guid());
    }
    for (ProbeNode root : probes.roots()) {
      if (wanted.contains(root.guid())) {
        List<Instance> instances = new ArrayList<>();
        add(root, null, instances);
        lastTrees.put(root.guid(), instances);
      }
    }
  }

  private void add(ProbeNode node, @Nullable Instance caller, List<Instance> instances) {
    ProbeDescriptor descriptor = probes.descriptor(node.guid());
    if (descriptor == null) {
      throw new BadInputException(
          file,
          "no descriptor names the function %016x, which has pseudo-probes".formatted(node.guid()),
          BadInputException.DAMAGED);
    }
    FunctionName name =
        names.computeIfAbsent(node.guid(), guid -> FunctionName.of(descriptor.name()));
    var instance = new Instance(name, descriptor.checksum(), node, caller);
    instances.add(instance);
    for (Probe probe : node.probes()) {
      byAddress
          .computeIfAbsent(probe.address(), key -> new ArrayList<>(2))
          .add(new Placed(probe, instance));
    }
    node.inlinees().forEach(inlinee -> add(inlinee, instance, instances));
  }

  /** From {@code start} up to, but without, {@code end}. */
  void forEachIn(long start, long end, Consumer<Placed> visitor) {
    byAddress.subMap(start, end).values().forEach(placed -> placed.forEach(visitor));
  }

  @Nullable Placed callAt(long address) {
    return byAddress.getOrDefault(address, List.of()).stream()
        .filter(Placed::isCall)
        .findFirst()
        .orElse(null);
  }

  /**
   * The functions and all that was inlined into them. Of several trees of probes for one function,
   * only the last counts: llvm-profgen's sizes, and so its inlining, follow from that.
   */
  Stream<Instance> instances() {
    return lastTrees.values().stream().flatMap(List::stream);
  }
}
