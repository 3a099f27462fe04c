package dev.hotlens.transform.merge;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Parallel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives the inputs of a merge in order, while other threads read the ones that follow. Adding has
 * to keep the order, but reading is most of the work.
 */
final class ReadAhead {
  /** An input that could be opened. Getting its addend may still find a fault. */
  record Opened(InputFile file, Supplier<Merge.Addend> addend) {}

  /** Small files are handed from thread to thread in batches of about this size. */
  private static final int BATCH_BYTES = 256 << 10;

  private static final int MAX_BATCH_FILES = 64;
  private static final long MAX_HELD_BYTES =
      Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 16);

  private final List<MergeInput> inputs;
  private final Merge.Sum sum;
  private final int batchesAhead;
  private final Deque<FutureTask<@Nullable Opened[]>> pending = new ArrayDeque<>();
  private @Nullable Opened[] batch = {};
  private int nextInBatch;
  private int next;
  private int scheduled;
  private long lastFileBytes = BATCH_BYTES;

  ReadAhead(List<MergeInput> inputs, Merge.Sum sum) {
    this.inputs = inputs;
    this.sum = sum;
    this.batchesAhead = Math.min(sum.threads(), Parallel.threads());
  }

  /** If it throws, the following call gives the input after that one. */
  Opened next() {
    if (nextInBatch == batch.length) {
      batch = takeBatch();
      nextInBatch = 0;
    }
    MergeInput input = inputs.get(next++);
    Opened read = batch[nextInBatch++];
    Opened opened = read != null ? read : opened(input.open());
    lastFileBytes = Math.max(1, opened.file.size());
    return opened;
  }

  private @Nullable Opened[] takeBatch() {
    while (scheduled < inputs.size() && pending.size() < 2 * batchesAhead - 1) {
      schedule();
    }
    var due = pending.remove();
    due.run();
    // While another thread is at it, this one reads on. A task only ever runs once.
    for (var later = pending.iterator(); !due.isDone() && later.hasNext(); ) {
      later.next().run();
    }
    return Parallel.resultOf(due);
  }

  private void schedule() {
    int files = (int) Math.max(1, Math.min(MAX_BATCH_FILES, BATCH_BYTES / lastFileBytes));
    List<MergeInput> some = inputs.subList(scheduled, Math.min(inputs.size(), scheduled + files));
    scheduled += some.size();
    long largest = MAX_HELD_BYTES / (2L * batchesAhead * files);
    var task =
        new FutureTask<>(
            () -> some.stream().map(input -> readEarly(input, largest)).toArray(Opened[]::new));
    if (!pending.isEmpty()) {
      ForkJoinPool.commonPool().execute(task);
    }
    pending.add(task);
  }

  /** Null for an input that is left for its turn, in which any fault is then reported. */
  private @Nullable Opened readEarly(MergeInput input, long largest) {
    if (input.isStandardInput()) {
      return null;
    }
    try {
      Opened opened = opened(InputFile.holdingIfSmall(input.path()));
      if (opened.file.size() > 0 && opened.file.size() <= largest) {
        var unused = opened.addend.get();
      }
      return opened;
    } catch (BadInputException e) {
      return null;
    }
  }

  private Opened opened(InputFile file) {
    return new Opened(file, new Lazy<>(() -> sum.read(file)));
  }
}
