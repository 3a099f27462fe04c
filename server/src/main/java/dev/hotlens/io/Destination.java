package dev.hotlens.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a result goes: a file, which is replaced whole or not at all, or standard output. */
public final class Destination {
  private final @Nullable Path path;
  private final OutputStream stream;

  private Destination(@Nullable Path path, OutputStream stream) {
    this.path = path;
    this.stream = stream;
  }

  public static Destination file(Path path) {
    return new Destination(path, OutputStream.nullOutputStream());
  }

  public static Destination standardOutput(OutputStream stream) {
    return new Destination(null, stream);
  }

  /** Null for standard output. */
  public @Nullable Path path() {
    return path;
  }

  public String name() {
    return path == null ? "standard output" : path.toString();
  }

  public void write(Monitor monitor, AtomicOutput.Content content) {
    if (path != null) {
      AtomicOutput.write(path, monitor, content);
      return;
    }
    try {
      var buffered = new BufferedOutputStream(stream, 1 << 16);
      content.writeTo(buffered);
      buffered.flush();
    } catch (IOException e) {
      throw BadInputException.cannot("write", name(), e);
    }
  }
}
