package dev.hotlens.binary.probe;

import dev.hotlens.binary.object.Symbol;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Md5;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads .pseudo_probe, in which each address is a distance from the one before it. */
final class ProbeDecoder {
  private static final int SENTINEL = 0x20;
  private static final int HAS_DISCRIMINATOR = 0x40;
  private static final int DELTA = 0x80;
  private static final List<Probe.Kind> KINDS = List.of(Probe.Kind.values());

  private final Cursor in;
  private final Map<Long, Long> functionAddresses = new HashMap<>();
  private long address;
  private boolean addressKnown;

  /** From LLVM 16 on, each function starts from its symbol; before, addresses run on. */
  private boolean startsFromSymbols = true;

  ProbeDecoder(Cursor in, SymbolTable symbols) {
    this.in = in;
    for (Symbol symbol : symbols.functions()) {
      functionAddresses.putIfAbsent(Md5.guid(symbol.name()), symbol.address());
    }
  }

  List<ProbeNode> readAll() {
    List<ProbeNode> roots = new ArrayList<>();
    while (in.hasMore()) {
      ProbeNode root = readNode(0, 0);
      if (!root.probes().isEmpty() || !root.inlinees().isEmpty()) {
        roots.add(root);
      }
    }
    if (roots.isEmpty() && in.size() > 0) {
      throw new BadInputException(
          in.file(),
          "its pseudo-probes cannot be placed without its symbol table",
          "Use the binary from before it was stripped");
    }
    return roots;
  }

  private ProbeNode readNode(int callProbe, int depth) {
    if (depth > Limits.MAX_NESTING) {
      throw Limits.exceeded(in.file(), "the inlining in .pseudo_probe", Limits.MAX_NESTING);
    }
    long guid = in.u64();
    if (depth == 0 && startsFromSymbols) {
      startFrom(guid);
    }
    int probeCount = in.count(in.uleb(), 3, "probes");
    int inlineeCount = in.count(in.uleb(), 11, "inlined functions");
    List<Probe> probes = new ArrayList<>();
    for (int i = 0; i < probeCount; i++) {
      readProbe(probes);
    }
    List<ProbeNode> inlinees = new ArrayList<>();
    for (int i = 0; i < inlineeCount; i++) {
      ProbeNode inlinee = readNode((int) in.uleb(), depth + 1);
      if (!inlinee.probes().isEmpty() || !inlinee.inlinees().isEmpty()) {
        inlinees.add(inlinee);
      }
    }
    return new ProbeNode(guid, callProbe, List.copyOf(probes), List.copyOf(inlinees));
  }

  private void readProbe(List<Probe> probes) {
    int id = (int) in.uleb();
    int flags = in.u8();
    if ((flags & 0xf) >= KINDS.size()) {
      throw in.error("probe kind " + (flags & 0xf) + " is not known");
    }
    if ((flags & DELTA) != 0) {
      address += in.sleb();
    } else if ((flags & SENTINEL) != 0) {
      startFrom(in.u64());
    } else {
      address = in.u64();
      // The linker leaves 0 for a function that it discarded.
      addressKnown = address != 0;
      startsFromSymbols = false;
    }
    int discriminator = (flags & HAS_DISCRIMINATOR) != 0 ? (int) in.uleb() : 0;
    if ((flags & SENTINEL) == 0 && addressKnown) {
      probes.add(new Probe(id, KINDS.get(flags & 0xf), address, discriminator));
    }
  }

  private void startFrom(long guid) {
    addressKnown = functionAddresses.containsKey(guid);
    address = functionAddresses.getOrDefault(guid, 0L);
  }
}
