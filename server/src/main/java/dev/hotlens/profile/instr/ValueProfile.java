package dev.hotlens.profile.instr;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** A function's value sites. A site is known by its place in its list, so empty ones stay. */
public record ValueProfile(
    List<ValueSite> callTargets, List<ValueSite> memorySizes, List<ValueSite> vtables) {
  public static final ValueProfile NONE = new ValueProfile(List.of(), List.of(), List.of());

  public List<ValueSite> sites(ValueKind kind) {
    return switch (kind) {
      case CALL_TARGET -> callTargets;
      case MEMORY_SIZE -> memorySizes;
      case VTABLE -> vtables;
    };
  }

  public ValueProfile with(ValueKind kind, List<ValueSite> sites) {
    return switch (kind) {
      case CALL_TARGET -> new ValueProfile(sites, memorySizes, vtables);
      case MEMORY_SIZE -> new ValueProfile(callTargets, sites, vtables);
      case VTABLE -> new ValueProfile(callTargets, memorySizes, sites);
    };
  }

  @SuppressWarnings("ReferenceEquality") // A short cut for nearly every record of a merge.
  public boolean isEmpty() {
    return this == NONE || kindsInUse() == 0;
  }

  /** Whether it has these numbers of sites, by {@link ValueKind}. */
  boolean hasSites(int[] sites) {
    return callTargets.size() == sites[0]
        && memorySizes.size() == sites[1]
        && vtables.size() == sites[2];
  }

  int kindsInUse() {
    return (callTargets.isEmpty() ? 0 : 1)
        + (memorySizes.isEmpty() ? 0 : 1)
        + (vtables.isEmpty() ? 0 : 1);
  }

  ValueProfile mapCounts(LongUnaryOperator change) {
    return mapSites(site -> site.mapCounts(change));
  }

  ValueProfile mapSites(UnaryOperator<ValueSite> change) {
    ValueProfile changed = this;
    for (ValueKind kind : ValueKind.ALL) {
      List<ValueSite> sites = new ArrayList<>(sites(kind));
      sites.replaceAll(change);
      changed = changed.with(kind, List.copyOf(sites));
    }
    return changed;
  }
}
