package dev.hotlens.binary.probe;

import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.Lazy;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What -fpseudo-probe-for-profiling left in a binary. Safe for any thread. */
public final class PseudoProbes {
  private final Map<Long, ProbeDescriptor> descriptors = new HashMap<>();
  private final Lazy<List<ProbeNode>> roots;

  /** Takes the contents of .pseudo_probe_desc and .pseudo_probe. */
  public PseudoProbes(Cursor descriptions, Supplier<Cursor> probes, Supplier<SymbolTable> symbols) {
    while (descriptions.hasMore()) {
      long guid = descriptions.u64();
      long checksum = descriptions.u64();
      String name = descriptions.string(descriptions.uleb());
      descriptors.putIfAbsent(guid, new ProbeDescriptor(guid, checksum, name));
    }
    roots = new Lazy<>(() -> new ProbeDecoder(probes.get(), symbols.get()).readAll());
  }

  public @Nullable ProbeDescriptor descriptor(long guid) {
    return descriptors.get(guid);
  }

  public Collection<ProbeDescriptor> descriptors() {
    return descriptors.values();
  }

  /** The out-of-line functions, without those whose address no symbol gives. */
  public List<ProbeNode> roots() {
    return roots.get();
  }
}
