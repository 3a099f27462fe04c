package dev.hotlens.io;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/**
 * One version of a file, of any size, for any number of threads. A build may replace the file at
 * any moment, so it is neither mapped nor held open: each read opens it and checks that it is still
 * the same. That costs some microseconds; read in large pieces, or {@linkplain #whileOpen in one
 * go}.
 */
public final class InputFile {
  /** Reading more at once makes the JDK allocate a native buffer of that size. */
  private static final int READ_STEP = 1 << 16;

  private static final int SMALL_BYTES = 32 << 10;
  private static final FileTime NO_TIME = FileTime.fromMillis(0);

  private record Stamp(long size, FileTime modified, @Nullable Object identity) {
    Stamp(BasicFileAttributes attributes) {
      this(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
    }

    // A record's own equals is linked at run time, which every start of the JVM would pay for.
    boolean matches(BasicFileAttributes now) {
      return size == now.size()
          && modified.equals(now.lastModifiedTime())
          && (identity == null || identity.equals(now.fileKey()));
    }
  }

  private final Path path;
  private final Stamp stamp;
  private final byte @Nullable [] content;

  /** Not null only during {@link #whileOpen}. */
  private volatile @Nullable RandomAccessFile held;

  private InputFile(Path path, Stamp stamp, byte @Nullable [] content) {
    this.path = path;
    this.stamp = stamp;
    this.content = content;
  }

  public static InputFile open(Path path) {
    try {
      var attributes = Files.readAttributes(path, BasicFileAttributes.class);
      if (!attributes.isRegularFile()) {
        String what = attributes.isDirectory() ? "a folder" : "a pipe or a device";
        throw new BadInputException(path.toString(), "it is " + what, "Name a regular file");
      }
      return new InputFile(path, new Stamp(attributes), null);
    } catch (IOException e) {
      throw BadInputException.cannot("read", path.toString(), e);
    }
  }

  /**
   * As {@link #open}, for a path that is known to be a regular file. A small one is read whole at
   * once, which costs less than to open it for each piece.
   */
  public static InputFile holdingIfSmall(Path path) {
    if (HostPaths.isWindows(path)) {
      return open(path);
    }
    try (var file = new RandomAccessFile(path.toString(), "r")) {
      long size = file.length();
      if (size > SMALL_BYTES) {
        return open(path);
      }
      byte[] content = new byte[(int) size];
      file.readFully(content);
      return new InputFile(path, new Stamp(size, NO_TIME, null), content);
    } catch (IOException e) {
      // Opening it in the usual way words the fault.
      return open(path);
    }
  }

  /** Bytes that are already in memory, under a name for messages. */
  public static InputFile of(String name, byte[] content) {
    return new InputFile(Path.of(name), new Stamp(content.length, NO_TIME, null), content);
  }

  public Path path() {
    return path;
  }

  public String name() {
    return path.toString();
  }

  public long size() {
    return stamp.size;
  }

  public FileTime modified() {
    return stamp.modified;
  }

  /** The first bytes, or fewer if the file is shorter. */
  public Cursor head(int length) {
    return read(0, Math.min(length, size()), "the header");
  }

  public Cursor readAll() {
    return read(0, size(), "the content");
  }

  /** A little-endian cursor over a copy of the range. */
  public Cursor read(long offset, long length, String what) {
    checkRange(offset, length, what);
    if (length > Limits.MAX_PIECE_BYTES) {
      throw Limits.exceeded(name(), what + " of " + length + " bytes", Limits.MAX_PIECE_BYTES);
    }
    byte[] bytes = new byte[(int) length];
    readInto(offset, bytes, 0, bytes.length, what);
    return new Cursor(name(), "", offset, bytes, 0, bytes.length);
  }

  /** For callers that reuse a buffer. */
  public void readInto(long offset, byte[] target, int at, int length, String what) {
    checkRange(offset, length, what);
    if (content != null) {
      System.arraycopy(content, (int) offset, target, at, length);
      return;
    }
    try {
      if (HostPaths.isWindows(path)) {
        readShared(offset, target, at, length);
      } else {
        readDirectly(offset, target, at, length);
      }
    } catch (IOException e) {
      checkUnchanged();
      throw BadInputException.cannot("read", name(), e);
    }
    checkUnchanged();
  }

  /** For a short burst of many small reads, by any threads, which then share one open file. */
  public void whileOpen(Runnable reads) {
    if (content != null || HostPaths.isWindows(path) || held != null) {
      reads.run();
      return;
    }
    try (var file = new RandomAccessFile(path.toFile(), "r")) {
      held = file;
      try {
        reads.run();
      } finally {
        synchronized (this) {
          held = null;
        }
      }
    } catch (IOException e) {
      checkUnchanged();
      throw BadInputException.cannot("read", name(), e);
    }
  }

  private void readDirectly(long offset, byte[] target, int at, int length) throws IOException {
    if (held != null && readHeld(offset, target, at, length)) {
      return;
    }
    try (var file = new RandomAccessFile(path.toFile(), "r")) {
      read(file, offset, target, at, length);
    }
  }

  private synchronized boolean readHeld(long offset, byte[] target, int at, int length)
      throws IOException {
    RandomAccessFile file = held;
    if (file != null) {
      read(file, offset, target, at, length);
    }
    return file != null;
  }

  private static void read(RandomAccessFile file, long offset, byte[] target, int at, int length)
      throws IOException {
    file.seek(offset);
    for (int done = 0; done < length; done += Math.min(READ_STEP, length - done)) {
      file.readFully(target, at + done, Math.min(READ_STEP, length - done));
    }
  }

  /**
   * On Windows, a RandomAccessFile would keep a linker from deleting the file or renaming onto it.
   */
  private void readShared(long offset, byte[] target, int at, int length) throws IOException {
    try (var file = new DataInputStream(Files.newInputStream(path))) {
      file.skipNBytes(offset);
      for (int done = 0; done < length; done += Math.min(READ_STEP, length - done)) {
        file.readFully(target, at + done, Math.min(READ_STEP, length - done));
      }
    }
  }

  /** The whole file in order. Unbuffered, and holds nothing open. */
  public InputStream stream() {
    return new InputStream() {
      private long position;

      @Override
      public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }

      @Override
      public int read(byte[] target, int at, int length) {
        if (position == size() && length > 0) {
          return -1;
        }
        int step = (int) Math.min(length, size() - position);
        readInto(position, target, at, step, "the content");
        position += step;
        return step;
      }
    };
  }

  public void checkRange(long offset, long length, String what) {
    if (offset < 0 || length < 0 || offset > size() || length > size() - offset) {
      throw new BadInputException(
          name(),
          "at 0x%x: %s needs %s bytes, but the file ends at 0x%x"
              .formatted(offset, what, Long.toUnsignedString(length), size()),
          BadInputException.DAMAGED);
    }
  }

  public boolean hasChanged() {
    try {
      return content == null
          && !stamp.matches(Files.readAttributes(path, BasicFileAttributes.class));
    } catch (IOException e) {
      return true;
    }
  }

  private void checkUnchanged() {
    if (hasChanged()) {
      throw new FileChangedException(name());
    }
  }
}
