package dev.hotlens.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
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

  /** A descriptor, a device or a pipe is written in place. A link stays a link. */
  public static void write(Path target, Monitor monitor, Content content) {
    try {
      OutputTarget found = OutputTarget.of(target);
      if (found.isReplaceable()) {
        replace(found.path(), monitor, content);
      } else {
        found.writeInPlace(content);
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
      boolean sameOwner;
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        // Before the content, which may be for the owner's eyes only.
        sameOwner = copyOwnerAndMode(file, draft);
        var durable = new DurableStream(channel);
        var out = new BufferedOutputStream(durable, 1 << 16);
        content.writeTo(out);
        out.flush();
        durable.sync();
      }
      monitor.checkCancelled();
      if (sameOwner || !overwrite(file, draft)) {
        Rename.onto(draft, file);
      }
    } finally {
      discard(draft);
    }
  }

  /** Returns false if this user may not give the draft to the file's owner or group. */
  private static boolean copyOwnerAndMode(Path file, Path draft) throws IOException {
    if (!Files.exists(file)
        || !file.getFileSystem().supportedFileAttributeViews().contains("unix")) {
      return true;
    }
    boolean sameOwner = copyAttribute("unix:gid", file, draft);
    sameOwner &= copyAttribute("unix:uid", file, draft);
    // Some file systems, such as FAT, have one mode for all their files.
    var unused = copyAttribute("unix:mode", file, draft);
    return sameOwner;
  }

  private static boolean copyAttribute(String name, Path from, Path to) throws IOException {
    Object value = Files.getAttribute(from, name);
    try {
      if (!value.equals(Files.getAttribute(to, name))) {
        Files.setAttribute(to, name, value);
      }
      return true;
    } catch (FileSystemException refused) {
      return false;
    }
  }

  /**
   * Copies a finished draft into another user's file, which a rename would take from that user.
   * Returns false if that fails; the draft is then still whole.
   */
  private static boolean overwrite(Path file, Path draft) {
    try (FileChannel channel = FileChannel.open(file, WRITE)) {
      channel.truncate(Files.copy(draft, Channels.newOutputStream(channel)));
      channel.force(false);
      return true;
    } catch (IOException e) {
      return false;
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
    try {
      Files.deleteIfExists(draft);
    } catch (IOException stillOpen) {
      // The next write to the folder tries again.
    }
    DRAFTS.remove(draft);
  }
}
