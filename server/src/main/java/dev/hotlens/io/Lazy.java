package dev.hotlens.io;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that the first thread to ask works out. Bad input is remembered like a result. */
public final class Lazy<T> implements Supplier<T> {
  private final Supplier<T> source;
  private volatile @Nullable T value;
  private @Nullable BadInputException failure;

  public Lazy(Supplier<T> source) {
    this.source = source;
  }

  @Override
  public T get() {
    T known = value;
    return known != null ? known : compute();
  }

  private synchronized T compute() {
    if (failure != null) {
      throw failure;
    }
    T known = value;
    if (known == null) {
      try {
        known = source.get();
      } catch (BadInputException e) {
        failure = e;
        throw e;
      }
      value = known;
    }
    return known;
  }
}
