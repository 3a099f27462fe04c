package dev.hotlens.heat.stacks;

import com.carrotsearch.hppc.BitMixer;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import java.util.LinkedHashMap;
import java.util.Map;

/** A function that some stack holds, or a whole library that has no names for its functions. */
final class CountedFunction {
  /** The calls from one function to another. */
  static final class Edge {
    final Tally tally = new Tally();
    final Map<CountedLine, Tally> bySite = new LinkedHashMap<>(2);
    boolean alwaysInlined = true;
  }

  final FunctionRef ref;
  final Tally tally = new Tally();

  /** Shared by the functions that are declared on one line, such as a template's instantiations. */
  final Tally declarationTally;

  final Map<CountedFunction, Edge> callers = new LinkedHashMap<>(2);
  final Map<CountedFunction, Edge> callees = new LinkedHashMap<>(2);

  CountedFunction(FunctionRef ref, Tally declarationTally) {
    this.ref = ref;
    this.declarationTally = declarationTally;
  }

  /** Adds this function to the hash of a chain of callers. The result is the same in every load. */
  long extendChainHash(long chainHash) {
    Place place = ref.declaration();
    long where = place == null ? 0 : place.file().path().hashCode() * 31L + place.line();
    return BitMixer.mix64(BitMixer.mix64(chainHash + where) + ref.linkageName().hashCode());
  }

  Edge edgeTo(CountedFunction callee) {
    Edge edge = callees.get(callee);
    if (edge == null) {
      edge = new Edge();
      callees.put(callee, edge);
      callee.callers.put(this, edge);
    }
    return edge;
  }
}
