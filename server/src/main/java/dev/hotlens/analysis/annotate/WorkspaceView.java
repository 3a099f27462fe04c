package dev.hotlens.analysis.annotate;

import dev.hotlens.heat.Place;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Parallel;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.locate.TrackedFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The loaded profiles, and the {@code open} texts, which may differ from the files on disk. */
public record WorkspaceView(Snapshot snapshot, Map<Path, Document> open) {
  /** A 1-based line of a local file as it is now. */
  public record Location(Path file, int line) {
    public String uri() {
      return file.toUri().toString();
    }
  }

  public AnnotatedFile annotate(LoadedProfile profile, ProfiledFile file) {
    return new AnnotatedFile(profile, track(file));
  }

  /** In the same order. Finding each file's profiled text takes long, so this uses all cores. */
  public List<AnnotatedFile> annotateAll(
      LoadedProfile profile, List<ProfiledFile> files, Monitor monitor) {
    AnnotatedFile[] all = new AnnotatedFile[files.size()];
    Parallel.forEach(all.length, monitor, () -> i -> all[i] = annotate(profile, files.get(i)));
    return List.of(all);
  }

  public TrackedFile track(ProfiledFile file) {
    Document text = open.get(file.path());
    return text == null ? file.trackOnDisk() : file.track(text);
  }

  /** Null if the file is not at hand or the line is gone. */
  public @Nullable Location locate(LoadedProfile profile, @Nullable Place place) {
    if (place == null) {
      return null;
    }
    Path path = profile.localPath(place.file());
    ProfiledFile file = path == null ? null : profile.fileForPlaces(path);
    if (file == null) {
      return null;
    }
    int line = track(file).currentLine(file.recordedLines().lineOf(place));
    return line == 0 ? null : new Location(file.path(), line);
  }

  /** Relative to the root, with forward slashes, if the file is below it. */
  public String nameOf(Path file) {
    return LocalFiles.nameOf(snapshot.root(), file);
  }
}
