package dev.hotlens.transform.merge;

import dev.hotlens.io.HostPaths;
import dev.hotlens.io.InputFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/**
 * Opens the inputs of a merge in order. Small files cost more to open than to add, so another
 * thread reads the next batch of them while this one is added.
 */
final class ReadAhead {
  private static final int BATCH = 256;
  private static final int SMALL_BYTES = 32 << 10;

  private final List<MergeInput> inputs;
  private @Nullable InputFile[] batch = {};
  private @Nullable ForkJoinTask<@Nullable InputFile[]> nextBatch;
  private int next;

  ReadAhead(List<MergeInput> inputs) {
    this.inputs = inputs;
  }

  /** If it throws, the following call gives the input after that one. */
  InputFile next() {
    int index = next++;
    if (index % BATCH == 0 && inputs.size() > BATCH) {
      var ready = nextBatch;
      nextBatch = ForkJoinPool.commonPool().submit(() -> readBatch(index + BATCH));
      batch = ready == null ? readBatch(index) : ready.join();
    }
    InputFile read = batch.length == 0 ? null : batch[index % BATCH];
    return read == null ? inputs.get(index).open() : read;
  }

  private @Nullable InputFile[] readBatch(int from) {
    @Nullable InputFile[] files = new InputFile[BATCH];
    for (int i = from; i < Math.min(from + BATCH, inputs.size()); i++) {
      files[i - from] = readIfSmall(inputs.get(i));
    }
    return files;
  }

  /** Null also for any fault, which opening the file in its turn will report. */
  private static @Nullable InputFile readIfSmall(MergeInput input) {
    if (input.isStandardInput() || HostPaths.isWindows(input.path())) {
      return null;
    }
    String name = input.path().toString();
    try (var file = new RandomAccessFile(name, "r")) {
      long size = file.length();
      if (size > SMALL_BYTES) {
        return null;
      }
      byte[] content = new byte[(int) size];
      file.readFully(content);
      return InputFile.of(name, content);
    } catch (IOException e) {
      return null;
    }
  }
}
