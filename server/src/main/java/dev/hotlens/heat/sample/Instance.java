package dev.hotlens.heat.sample;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.StoredRecord;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A top-level record, a context or an inlined copy.
 *
 * @param host the instance that it is inlined into, at location {@code site}
 */
record Instance(SampleRecord record, Context key, @Nullable Instance host, long site) {
  /** A calling function, and the location of the call in it. */
  record Caller(FunctionName name, long site) {}

  /** Visits all that hold data, but not the copies whose samples a top-level record has too. */
  static void forEach(List<StoredRecord> records, Consumer<Instance> visitor) {
    for (StoredRecord stored : records) {
      if (stored.total() != 0) {
        new Instance(stored.decode(), stored.key(), null, 0).visit(visitor);
      }
    }
  }

  private void visit(Consumer<Instance> visitor) {
    visitor.accept(this);
    for (int i = 0; i < record.inlineeCount(); i++) {
      if (!record.inlinee(i).isCopiedToBase()) {
        new Instance(record.inlinee(i), key, this, record.site(i)).visit(visitor);
      }
    }
  }

  FunctionName name() {
    return record.name();
  }

  /** Outermost first. */
  List<Caller> callers() {
    Deque<Caller> callers = new ArrayDeque<>();
    for (Instance inner = this; inner.host != null; inner = inner.host) {
      callers.addFirst(new Caller(inner.host.name(), inner.site));
    }
    for (int frame = key.size() - 2; frame >= 0; frame--) {
      callers.addFirst(new Caller(key.name(frame), key.site(frame)));
    }
    return List.copyOf(callers);
  }

  /** Without inlinees. */
  long ownCounts() {
    return ownCounts(record);
  }

  static long ownCounts(SampleRecord record) {
    long sum = 0;
    for (int i = 0; i < record.bodySize(); i++) {
      sum = Unsigned.saturatingAdd(sum, record.count(i));
    }
    return sum;
  }
}
