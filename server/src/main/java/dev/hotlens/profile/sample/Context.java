package dev.hotlens.profile.sample;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The key of a top-level record: a function, after its callers if the profile is context-sensitive.
 * Frames run from the outermost caller to the function itself, the leaf. Immutable.
 */
public final class Context implements Comparable<Context> {
  private static final long[] LEAF_ONLY = {0};

  private final FunctionName[] names;
  private final long[] sites;
  private final int hash;

  private Context(FunctionName[] names, long[] sites) {
    this.names = names;
    this.sites = sites;
    this.hash = 31 * Arrays.hashCode(names) + Arrays.hashCode(sites);
  }

  public static Context of(FunctionName function) {
    Context key = function.asKey;
    if (key == null) {
      key = new Context(new FunctionName[] {function}, LEAF_ONLY);
      function.asKey = key;
    }
    return key;
  }

  /** {@code sites[i]} is the {@link Location} where {@code names[i]} calls the next frame. */
  public static Context of(List<FunctionName> names, long[] sites) {
    long[] own = Arrays.copyOf(sites, names.size());
    own[own.length - 1] = 0;
    return new Context(names.toArray(FunctionName[]::new), own);
  }

  public int size() {
    return names.length;
  }

  public FunctionName name(int frame) {
    return names[frame];
  }

  /** The leaf's is 0. */
  public long site(int frame) {
    return sites[frame];
  }

  public FunctionName leaf() {
    return names[names.length - 1];
  }

  /** The frames from {@code from} up to, but without, {@code to}. */
  public Context frames(int from, int to) {
    return of(Arrays.asList(names).subList(from, to), Arrays.copyOfRange(sites, from, to));
  }

  Context renamed(UnaryOperator<FunctionName> rename) {
    return of(Arrays.stream(names).map(rename).toList(), sites);
  }

  @Override
  public int compareTo(Context other) {
    for (int i = 0; i < Math.min(size(), other.size()); i++) {
      int order = names[i].compareTo(other.names[i]);
      if (order != 0) {
        return order;
      }
      if (sites[i] != other.sites[i]) {
        return Long.compare(sites[i], other.sites[i]);
      }
    }
    return Integer.compare(size(), other.size());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Context context
        && hash == context.hash
        && Arrays.equals(names, context.names)
        && Arrays.equals(sites, context.sites);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** As between the brackets of a text profile: "main:3.1 @ foo". */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < names.length - 1; i++) {
      text.append(names[i]).append(':').append(Location.text(sites[i])).append(" @ ");
    }
    return text.append(leaf()).toString();
  }
}
