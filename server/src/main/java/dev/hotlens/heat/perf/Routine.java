package dev.hotlens.heat.perf;

import com.carrotsearch.hppc.BitMixer;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import java.util.LinkedHashMap;
import java.util.Map;

/** A function that some stack holds, or a whole library that has no names for its functions. */
final class Routine {
  /** The calls from one function to another. */
  static final class Edge {
    final Tally tally = new Tally();
    final Map<SourceLine, Tally> bySite = new LinkedHashMap<>(2);
    boolean alwaysInlined = true;
  }

  final FunctionRef ref;
  final Tally tally = new Tally();

  /** Shared by the functions that are declared on one line. */
  final Tally declarationTally;

  final Map<Routine, Edge> callers = new LinkedHashMap<>(2);
  final Map<Routine, Edge> callees = new LinkedHashMap<>(2);

  Routine(FunctionRef ref, Tally declarationTally) {
    this.ref = ref;
    this.declarationTally = declarationTally;
  }

  /** The hash of a chain of callers after this one is added. It is the same in every load. */
  long extend(long chainHash) {
    Place place = ref.declaration();
    long where = place == null ? 0 : place.file().path().hashCode() * 31L + place.line();
    return BitMixer.mix64(BitMixer.mix64(chainHash + where) + ref.linkageName().hashCode());
  }

  Edge edgeTo(Routine callee) {
    Edge edge = callees.get(callee);
    if (edge == null) {
      edge = new Edge();
      callees.put(callee, edge);
      callee.callers.put(this, edge);
    }
    return edge;
  }
}
