package dev.hotlens.transform.generate;

import dev.hotlens.binary.probe.Probe;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;
import dev.hotlens.profile.sample.SampleRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Builds a probe-based profile with one record for each calling context. */
final class ProbeContexts implements ContextCounts {
  private final Program program;
  private final ContextOptions options;
  private final Map<List<Long>, BranchCounts> byCalls = new LinkedHashMap<>();

  ProbeContexts(Program program, ContextOptions options) {
    this.program = program;
    this.options = options;
  }

  /** The counts below these calls, outermost first, to be added to. */
  BranchCounts countsOf(List<Long> calls) {
    return byCalls.computeIfAbsent(options.limits().shorten(calls), key -> new BranchCounts());
  }

  @Override
  public Map<String, BranchCounts> byLabel(long base) {
    Map<String, BranchCounts> labelled = new HashMap<>();
    byCalls.forEach(
        (calls, counts) ->
            labelled.put(
                calls.stream()
                    .map(call -> "0x" + Long.toHexString(call - base))
                    .collect(Collectors.joining(" @ ")),
                counts));
    return labelled;
  }

  @Override
  public Set<String> functions() {
    Functions functions = program.functions();
    Set<String> names = new HashSet<>();
    byCalls.forEach(
        (calls, counts) -> {
          calls.stream().map(functions::nameAt).filter(Objects::nonNull).forEach(names::add);
          names.addAll(counts.functionsTouched(functions));
        });
    return names;
  }

  @Override
  public ContextTrie toTrie(Monitor monitor) {
    var trie = new ContextTrie();
    var probes = new ProbeMap(program, functions());
    var tailCalls = new TailCalls(program, byCalls.values(), options.tailCallDepth());
    byCalls.forEach(
        (calls, counts) -> {
          monitor.checkCancelled();
          var below = new Below(trie, probes, tailCalls, calls);
          counts.forEachStretch(
              program.instructions(),
              (start, end, count) ->
                  probes.forEachIn(start, end, probe -> below.addBlock(probe, count)));
          counts.branches.forEach(below::addCall);
        });
    return trie;
  }

  /** The contexts below one stack of calls. */
  private final class Below {
    private final ContextTrie trie;
    private final ProbeMap probes;
    private final TailCalls tailCalls;
    private final List<Long> calls;
    private final Map<ProbeMap.Instance, ContextTrie.Node> nodes = new HashMap<>();
    private final Set<ProbeMap.Instance> entered = new HashSet<>();

    Below(ContextTrie trie, ProbeMap probes, TailCalls tailCalls, List<Long> calls) {
      this.trie = trie;
      this.probes = probes;
      this.tailCalls = tailCalls;
      this.calls = calls;
    }

    void addBlock(ProbeMap.Placed block, long count) {
      if (block.isCall()) {
        return;
      }
      ProbeMap.Instance instance = block.instance();
      ContextTrie.Node node = nodeOf(block);
      SampleRecord record = node.createRecord();
      // A 0 tells a probe that did not run from one that was optimised away.
      if (entered.add(instance)) {
        for (Probe probe : instance.node.probes()) {
          record.addCount(Location.of(probe.id(), probe.discriminator()), 0);
        }
      }
      record.addCount(block.location(), count);
      record.addTotal(count);
      if (!block.isEntry()) {
        return;
      }
      record.addHead(count);
      ContextTrie.Node above = node.caller();
      if (instance.caller != null && above != null) {
        SampleRecord inliner = above.createRecord();
        inliner.setChecksum(instance.caller.checksum);
        inliner.addCount(node.site(), count);
        inliner.addTotal(count);
        inliner.addTarget(node.site(), node.name, count);
      }
    }

    void addCall(BranchCounts.Pair branch, long count) {
      ProbeMap.Placed call = probes.callAt(branch.from());
      if (call == null) {
        return;
      }
      SampleRecord record = nodeOf(call).createRecord();
      record.addCount(call.callSite(), count);
      record.addTotal(count);
      FunctionName callee = program.functions().entryAt(branch.to());
      if (callee != null) {
        record.addTarget(call.location(), callee, count);
      }
    }

    private ContextTrie.Node nodeOf(ProbeMap.Placed leaf) {
      return nodes.computeIfAbsent(
          leaf.instance(),
          instance -> {
            List<Site> sites = callersOf(leaf.probe().address());
            instance.extend(sites, 0);
            ContextTrie.Node node = trie.nodeOf(options.limits().contextOf(sites));
            SampleRecord record = node.createRecord();
            record.setChecksum(instance.checksum);
            if (instance.caller != null) {
              record.setAttributes(SampleRecord.WAS_INLINED);
            }
            return node;
          });
    }

    /** A call without a probe, as when the compiler merged two, cuts off all above it. */
    private List<Site> callersOf(long leaf) {
      List<Site> sites = new ArrayList<>();
      for (long address : tailCalls.complete(calls, leaf)) {
        ProbeMap.Placed call = probes.callAt(address);
        if (call == null) {
          sites.clear();
        } else {
          call.instance().extend(sites, call.callSite());
        }
      }
      return sites;
    }
  }
}
