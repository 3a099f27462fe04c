package dev.hotlens.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * Writes to a file that must reach the disk. The disk starts on a large one while the rest is still
 * being made, so that little is left to wait for at the end.
 */
final class DurableStream extends OutputStream {
  private static final int STEP_BYTES = 4 << 20;

  private final FileChannel channel;
  private final OutputStream out;
  private CompletableFuture<Void> syncing = CompletableFuture.completedFuture(null);
  private long unsynced;

  DurableStream(FileChannel channel) {
    this.channel = channel;
    this.out = Channels.newOutputStream(channel);
  }

  @Override
  public void write(int value) throws IOException {
    out.write(value);
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    out.write(bytes, from, length);
    unsynced += length;
    if (unsynced >= STEP_BYTES && syncing.isDone()) {
      unsynced = 0;
      // Chained, since the system tells of a failed write only once.
      syncing = syncing.thenRunAsync(this::force);
    }
  }

  /** Returns when the disk has all that was written. */
  void sync() throws IOException {
    try {
      syncing.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof UncheckedIOException failure) {
        throw requireNonNull(failure.getCause());
      }
      throw e;
    }
    channel.force(false);
  }

  private void force() {
    try {
      channel.force(false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
