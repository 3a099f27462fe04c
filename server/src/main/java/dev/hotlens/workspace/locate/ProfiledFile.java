package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Notice;
import dev.hotlens.text.Document;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.LineDiff;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A local file with its heat and the text that was profiled. Safe for any thread. */
public final class ProfiledFile {
  /** The buffer, the file on disk and a side of a diff may be asked for in turn. */
  private static final int REMEMBERED_TEXTS = 3;

  private final Path path;
  private final List<RecordedFile> recorded;
  private final FileHeat heat;
  private final Lazy<TextSearch.Found> text;
  private final Deque<TrackedFile> recent = new ArrayDeque<>();
  private final AtomicBoolean kept = new AtomicBoolean();
  private Map.@Nullable Entry<String, TrackedFile> onDisk;

  ProfiledFile(Path path, List<RecordedFile> recorded, FileHeat heat, Lazy<TextSearch.Found> text) {
    this.path = path;
    this.recorded = recorded;
    this.heat = heat;
    this.text = text;
  }

  public ProfiledFile withHeat(FileHeat other) {
    return new ProfiledFile(path, recorded, other, text);
  }

  public Path path() {
    return path;
  }

  public List<RecordedFile> recorded() {
    return recorded;
  }

  public FileHeat heat() {
    return heat;
  }

  /** Whether the profiled text has the MD5 that the compiler recorded. */
  public boolean verified() {
    return text.get().verified();
  }

  public List<Notice> notices() {
    return Stream.concat(heat.notices().stream(), text.get().notices().stream()).toList();
  }

  public Document profiledText() {
    return text.get().text();
  }

  /** Keeps a copy of the profiled text, since an open file is about to be edited. */
  public void remember() {
    if (!kept.getAndSet(true)) {
      text.get().keep().run();
    }
  }

  /** Costs as much as the edit since the last call, if the text derives from that one. */
  public synchronized TrackedFile track(Document now) {
    TrackedFile earlier =
        recent.stream().filter(each -> now.isVersionOf(each.document())).findFirst().orElse(null);
    TrackedFile tracked = earlier != null ? earlier.followedBy(now) : compareWith(now);
    recent.remove(earlier);
    recent.addFirst(tracked);
    if (recent.size() > REMEMBERED_TEXTS) {
      recent.removeLast();
    }
    return tracked;
  }

  public synchronized TrackedFile trackOnDisk() {
    String stamp = FileStamps.of(path);
    if (onDisk == null || !onDisk.getKey().equals(stamp)) {
      onDisk =
          Map.entry(
              stamp,
              compareWith(
                  Document.of(requireNonNullElse(LocalFiles.readIfPresent(path), new byte[0]))));
    }
    return onDisk.getValue();
  }

  private TrackedFile compareWith(Document now) {
    return new TrackedFile(this, LineDiff.between(profiledText(), now), text.get().lost());
  }

  /** The functions of {@link #profiledText}. */
  public FunctionOutline profiledOutline() {
    return FunctionOutline.of(path, profiledText());
  }
}
