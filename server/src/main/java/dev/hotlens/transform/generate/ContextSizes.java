package dev.hotlens.transform.generate;

import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;
import dev.hotlens.transform.sample.Call;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/**
 * The bytes of code that each function has, out of line and wherever it was inlined, without its
 * own inlinees. A tree that leads from a function to ever more of its callers.
 */
final class ContextSizes {
  private static final long UNKNOWN = -1;

  private static final class Node {
    final NavigableMap<Call, Node> callers = new TreeMap<>();
    long size = UNKNOWN;
  }

  private final Node root = new Node();
  private final Map<FunctionName, Long> guids = new HashMap<>();

  /** Measures these out-of-line functions, and what was inlined into them. */
  ContextSizes(Program program, Set<String> functions, Monitor monitor) {
    // As in llvm-profgen, a packed discriminator matches no context's, so another copy stands in.
    ToLongFunction<Frame> location =
        program.byProbes()
            ? frame -> Location.of(Discriminators.probeId(frame.discriminator()), 0)
            : program.code()::storedLocation;
    for (String function : functions) {
      monitor.checkCancelled();
      for (FunctionCode code : program.functions().codeOf(function)) {
        for (FunctionCode.Span span : code.spans()) {
          add(program.code().sitesOf(span.stack(), location), span.end() - span.start());
        }
      }
    }
    if (program.byProbes()) {
      new ProbeMap(program, functions).instances().forEach(this::markKnown);
    }
  }

  /** An inlinee that left nothing but its probes costs nothing. */
  private void markKnown(ProbeMap.Instance instance) {
    if (!instance.node.probes().isEmpty()) {
      List<Site> sites = new ArrayList<>();
      long site = 0;
      for (ProbeMap.Instance at = instance; at != null; site = at.callSite(), at = at.caller) {
        sites.add(0, new Site(at.name, site));
      }
      add(sites, 0);
    }
  }

  private void add(List<Site> sites, long bytes) {
    Node node = root;
    for (int i = sites.size() - 1; i >= 0; i--) {
      FunctionName function = sites.get(i).function();
      long site = i == sites.size() - 1 ? 0 : sites.get(i).location();
      long guid = guids.computeIfAbsent(function, FunctionName::guid);
      node = node.callers.computeIfAbsent(Call.of(site, function, guid), call -> new Node());
    }
    node.size = Math.max(node.size, 0) + bytes;
  }

  /** Of the copy that shares most callers with the context; failing that, of the next best. */
  long sizeOf(ContextTrie.Node context) {
    Node node = root;
    long size = UNKNOWN;
    long site = 0;
    for (ContextTrie.Node at = context; at != null; site = at.site(), at = at.caller()) {
      Node next = node.callers.get(Call.of(site, at.name, at.guid));
      if (next == null) {
        break;
      }
      node = next;
      size = node.size == UNKNOWN ? size : node.size;
    }
    while (size == UNKNOWN && !node.callers.isEmpty()) {
      node = node.callers.firstEntry().getValue();
      size = node.size;
    }
    return Math.max(size, 0);
  }
}
