package dev.hotlens.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces a file whole or not at all, through a draft beside it. */
public final class AtomicOutput {
  /** Produces the bytes of the file. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private static final Pattern DRAFT = Pattern.compile("\\.hotlens-(\\d{1,18})-\\d+\\.tmp");
  private static final Set<Path> DRAFTS = ConcurrentHashMap.newKeySet();
  private static final AtomicInteger SERIAL = new AtomicInteger();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> DRAFTS.forEach(AtomicOutput::discard)));
  }

  private AtomicOutput() {}

  public static void write(Path target, Monitor monitor, Content content) {
    try {
      if (Files.exists(target) && !Files.isRegularFile(target)) {
        // A device or pipe, such as /dev/null, must not be replaced.
        try (var out = new BufferedOutputStream(Files.newOutputStream(target, WRITE))) {
          content.writeTo(out);
        }
      } else {
        Path file = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
        replace(file, monitor, content);
      }
    } catch (IOException e) {
      throw BadInputException.cannot("write", target.toString(), e);
    }
  }

  private static void replace(Path file, Monitor monitor, Content content) throws IOException {
    long process = ProcessHandle.current().pid();
    Path draft =
        file.resolveSibling(".hotlens-" + process + "-" + SERIAL.incrementAndGet() + ".tmp");
    sweep(file.resolveSibling(""));
    DRAFTS.add(draft);
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        var out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
        content.writeTo(out);
        out.flush();
        channel.force(false);
      }
      var permissions = Files.getFileAttributeView(file, PosixFileAttributeView.class);
      if (permissions != null && Files.exists(file)) {
        Files.setPosixFilePermissions(draft, permissions.readAttributes().permissions());
      }
      monitor.checkCancelled();
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      discard(draft);
    }
  }

  /** Removes the drafts of processes that were killed too hard to remove their own. */
  private static void sweep(Path folder) throws IOException {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        Matcher name = DRAFT.matcher(entry.getFileName().toString());
        if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
          discard(entry);
        }
      }
    }
  }

  public static boolean isDraft(Path file) {
    return DRAFT.matcher(String.valueOf(file.getFileName())).matches();
  }

  private static void discard(Path draft) {
    // If this fails, the next write to the folder tries again.
    var unused = draft.toFile().delete();
    DRAFTS.remove(draft);
  }
}
