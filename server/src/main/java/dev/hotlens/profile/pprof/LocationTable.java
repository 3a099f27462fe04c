package dev.hotlens.profile.pprof;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.hotlens.io.Cursor;
import dev.hotlens.profile.pprof.PprofProfile.Location;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The locations of a profile by id. Cuts stacks at the frames that the profile wants dropped. */
final class LocationTable {
  private final List<Location> all = new ArrayList<>();
  private final LongIntHashMap indexById = new LongIntHashMap();

  /** Where a stack ends: with the location, or just before it. */
  private final BitSet endsWith = new BitSet();

  private final BitSet endsBefore = new BitSet();

  /** Returns false if the id is taken. */
  boolean add(long id, Location location, DroppedFrames dropped) {
    if (!indexById.putIfAbsent(id, all.size())) {
      return false;
    }
    List<PprofProfile.Line> lines = location.lines();
    int outermost = lines.size() - 1;
    while (outermost >= 0 && !dropped.includes(lines.get(outermost).function().name())) {
      outermost--;
    }
    boolean inlined = outermost >= 0 && outermost < lines.size() - 1;
    endsWith.set(all.size(), inlined);
    endsBefore.set(all.size(), outermost >= 0 && !inlined);
    all.add(
        inlined
            ? new Location(location.binary(), lines.subList(outermost + 1, lines.size()))
            : location);
    return true;
  }

  List<Location> all() {
    return all;
  }

  /** As in pprof, nothing is cut above the outermost frame that is kept. */
  void resolve(LongArrayList ids, IntArrayList stack, Cursor sample) {
    stack.elementsCount = 0;
    for (int i = 0; i < ids.size(); i++) {
      int index = indexById.getOrDefault(ids.get(i), -1);
      if (index < 0) {
        throw sample.error("a sample names the location " + ids.get(i) + ", which is not defined");
      }
      stack.add(index);
    }
    boolean belowKept = false;
    for (int i = stack.size() - 1; i >= 0; i--) {
      int index = stack.get(i);
      if (!endsWith.get(index) && !endsBefore.get(index)) {
        belowKept = true;
      } else if (belowKept) {
        stack.removeRange(0, endsWith.get(index) ? i : i + 1);
        return;
      }
    }
  }
}
