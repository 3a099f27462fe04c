package dev.hotlens.workspace.runs;

import dev.hotlens.binary.Binary;
import dev.hotlens.io.AtomicOutput;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Folders;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A run that is being put together, in a folder that discovery does not enter. Nothing of it shows
 * until {@link #publish}.
 */
public final class RunDraft implements AutoCloseable {
  private static final Pattern DRAFT =
      Pattern.compile("\\.draft-(\\d{1,18})-\\d+" + Pattern.quote(KeptRun.FOLDER_SUFFIX));

  private final Path folder;
  private final @Nullable KeptRun earlier;
  private final Map<Path, String> binaries = new HashMap<>();
  private final Map<Path, String> texts = new HashMap<>();

  /**
   * @param parent where the run will be; it is made if need be
   * @param earlier a run whose copies are shared, where they are equal
   */
  public RunDraft(Path parent, @Nullable KeptRun earlier) {
    this.earlier = earlier;
    try {
      Files.createDirectories(parent);
      removeAbandonedDrafts(parent);
      String name =
          ".draft-" + ProcessHandle.current().pid() + "-" + Math.abs(System.nanoTime() / 2);
      folder = Files.createDirectory(parent.resolve(name + KeptRun.FOLDER_SUFFIX));
    } catch (IOException e) {
      throw BadInputException.cannot("write", parent.toString(), e);
    }
    RunStore.hideFromGit(folder);
  }

  /** Where to write a file that belongs to the run. */
  public Path file(String name) {
    return folder.resolve(name);
  }

  /**
   * Copies the binary and its separate debug files, and returns the copy.
   *
   * @param original where it was built
   */
  public Path keep(Binary binary, Path original) {
    String home = "binaries/" + (binaries.size() + 1) + "/";
    binaries.put(original, home + original.getFileName());
    copy(binary.file().path(), home + original.getFileName());
    decodeSplitUnits(binary);
    for (Path debugFile : binary.dependencies()) {
      if (Files.isRegularFile(debugFile) && !debugFile.startsWith("/usr/lib/debug")) {
        copy(debugFile, home + placeOf(debugFile));
      }
    }
    return file(home + original.getFileName());
  }

  /** Where the binaries that were kept are built. */
  public List<Path> originals() {
    return List.copyOf(binaries.keySet());
  }

  /** Only decoding the units tells which .dwo files there are. Split DWARF has a .debug_addr. */
  private static void decodeSplitUnits(Binary binary) {
    try {
      if (binary.hasDebugInfo() && binary.hasSection(".debug_addr")) {
        var unused = binary.debugInfo().index(Monitor.NONE);
      }
    } catch (BadInputException damaged) {
      // Loading the run says what is wrong with it.
    }
  }

  /** A place beside the binary's copy where the search for debug info will look. */
  private static String placeOf(Path debugFile) {
    String name = String.valueOf(debugFile.getFileName());
    if (name.endsWith(".dwo")) {
      // Their base names need not differ.
      return debugFile.toAbsolutePath().normalize().toString().substring(1);
    }
    return debugFile.toString().contains("/.build-id/")
        ? debugFile.toString().replaceFirst(".*/(?=\\.build-id/)", "")
        : name;
  }

  /** Copies the source files that the profile has counts in. */
  public void keepTexts(LoadedProfile profile, Monitor monitor) {
    for (ProfiledFile file : profile.allFiles(monitor)) {
      // The file on disk may have been edited since the build.
      byte[] text = file.profiledBytes();
      if (text != null) {
        keepText(file.path(), text);
      }
    }
  }

  private void keepText(Path source, byte[] text) {
    String name = "texts/" + Md5.hex(text);
    texts.put(source, name);
    try {
      Files.createDirectories(file("texts"));
      Files.write(file(name), text);
    } catch (IOException e) {
      throw BadInputException.cannot("write", file(name).toString(), e);
    }
  }

  /**
   * Makes the run appear: first its folder, then the profile, which is what discovery sees.
   *
   * @param profile a file of the draft, which becomes {@code target}
   */
  public KeptRun publish(
      Path profile, Path target, List<String> command, List<RunManifest.Repeat> repeats) {
    var manifest =
        new RunManifest(
            KeptRun.fingerprintOf(profile),
            command,
            repeats,
            byKey(binaries, target),
            byKey(texts, target));
    AtomicOutput.write(file(RunManifest.FILE_NAME), Monitor.NONE, manifest::write);
    Path kept = KeptRun.folderOf(target);
    try {
      delete(kept);
      Files.move(folder, kept, StandardCopyOption.ATOMIC_MOVE);
      Files.move(kept.resolve(folder.relativize(profile)), target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw BadInputException.cannot("write", target.toString(), e);
    }
    return new KeptRun(target, manifest);
  }

  private static Map<String, String> byKey(Map<Path, String> copies, Path profile) {
    Map<String, String> byKey = new TreeMap<>();
    copies.forEach((original, name) -> byKey.put(KeptRun.keyOf(profile, original), name));
    return byKey;
  }

  /** Discards the draft, unless it was published. */
  @Override
  public void close() {
    delete(folder);
  }

  /** Never a link to the original, which a later build may overwrite in place. */
  void copy(Path original, String name) {
    Path copy = file(name);
    try {
      Files.createDirectories(copy.resolveSibling(""));
      if (!Files.exists(copy) && !shareWithEarlier(original, name)) {
        Files.copy(original, copy);
        Files.setLastModifiedTime(copy, Files.getLastModifiedTime(original));
      }
    } catch (IOException e) {
      throw BadInputException.cannot("write", copy.toString(), e);
    }
  }

  private boolean shareWithEarlier(Path original, String name) {
    if (earlier == null) {
      return false;
    }
    Path kept = KeptRun.folderOf(earlier.profile()).resolve(name);
    try {
      // A link shares the time too, which is all that ties remark files to a build.
      if (LocalFiles.modifiedMillis(original) != LocalFiles.modifiedMillis(kept)
          || Files.mismatch(original, kept) >= 0) {
        return false;
      }
      Files.createLink(file(name), kept);
      return true;
    } catch (IOException | UnsupportedOperationException noLink) {
      return false;
    }
  }

  private static void removeAbandonedDrafts(Path parent) {
    for (Path entry : Folders.list(parent)) {
      Matcher name = DRAFT.matcher(String.valueOf(entry.getFileName()));
      if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
        delete(entry);
      }
    }
  }

  /** Deletes what it can of a file or folder, and follows no link. */
  static void delete(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      Folders.list(path).forEach(RunDraft::delete);
    }
    var unused = path.toFile().delete();
  }
}
