package dev.hotlens.heat.perf;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts equal call chains, so that each is resolved to lines once and not once for each sample.
 * Most chains differ only in their sampled location, so the lists of callers are kept apart.
 */
final class ChainTable {
  /** The samples of one chain. */
  final class Chain {
    /** The sampled location. */
    final long leaf;

    /** The number of its list of callers. Lists are numbered in the order of their chains. */
    final int callers;

    long samples;
    double period;
    private @Nullable Chain nextInBucket;

    private Chain(long leaf, int callers) {
      this.leaf = leaf;
      this.callers = callers;
    }

    int depth() {
      return 1 + callerLists.length(callers);
    }

    long location(int frame) {
      return frame == 0 ? leaf : callerLists.get(callers, frame - 1);
    }
  }

  private static final int EMPTY_ROOM = 5_000;

  private final LongSequences callerLists = new LongSequences();
  private final List<Chain> chains = new ArrayList<>();
  private @Nullable Chain[] buckets = new Chain[1 << 12];

  /** The number of a list of callers, the innermost first. It holds until the table is cleared. */
  int numberOfCallers(long[] locations, int from, int to) {
    return callerLists.numberOf(locations, from, to);
  }

  void add(long leaf, int callers, long samples, double period) {
    Chain chain = buckets[bucketOf(leaf, callers)];
    while (chain != null && (chain.leaf != leaf || chain.callers != callers)) {
      chain = chain.nextInBucket;
    }
    if (chain == null) {
      chain = newChain(leaf, callers);
    }
    chain.samples += samples;
    chain.period += period;
  }

  void addAll(ChainTable other) {
    int[] callersHere = callerLists.numbersOf(other.callerLists);
    for (Chain chain : other.chains) {
      add(chain.leaf, callersHere[chain.callers], chain.samples, chain.period);
    }
  }

  /** In the order of their first samples. */
  List<Chain> chains() {
    return chains;
  }

  int callerLists() {
    return callerLists.size();
  }

  /** Roughly what the table takes, in units of one location. */
  int room() {
    return EMPTY_ROOM + callerLists.totalLength() + 2 * callerLists.size() + 8 * chains.size();
  }

  void clear() {
    callerLists.clear();
    chains.clear();
    buckets = new Chain[buckets.length];
  }

  private int bucketOf(long leaf, int callers) {
    return LongSequences.hash(leaf, callers) & (buckets.length - 1);
  }

  private Chain newChain(long leaf, int callers) {
    if (2 * chains.size() == buckets.length) {
      buckets = new Chain[4 * buckets.length];
      chains.forEach(this::link);
    }
    var chain = new Chain(leaf, callers);
    chains.add(chain);
    link(chain);
    return chain;
  }

  private void link(Chain chain) {
    int bucket = bucketOf(chain.leaf, chain.callers);
    chain.nextInBucket = buckets[bucket];
    buckets[bucket] = chain;
  }
}
