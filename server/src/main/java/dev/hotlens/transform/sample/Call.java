package dev.hotlens.transform.sample;

import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;

/**
 * An edge in a tree of contexts. Siblings sort by LLVM's hash: the first to reach a record gives it
 * its attributes, and their order decides ties in the pre-inliner.
 */
public record Call(long site, FunctionName function, long rank) implements Comparable<Call> {
  public static Call of(long site, FunctionName function, long guid) {
    return new Call(
        site, function, guid + 33 * (Location.discriminator(site) << 32 | Location.offset(site)));
  }

  @Override
  public int compareTo(Call other) {
    if (rank != other.rank) {
      return Long.compareUnsigned(rank, other.rank);
    }
    return site != other.site ? Long.compare(site, other.site) : function.compareTo(other.function);
  }
}
