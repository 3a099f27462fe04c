package dev.hotlens.analysis.annotate;

import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.settings.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One text under all the loaded profiles, for one request. */
public record FileView(
    WorkspaceView workspace, Path path, Document text, @Nullable ChosenContext context) {

  public Options options() {
    return workspace.snapshot().options();
  }

  /** Null if the active profile, or there is none, knows nothing of this file. */
  public @Nullable AnnotatedFile active() {
    AnnotatedFile file = under(workspace.snapshot().active());
    return file == null || context == null ? file : context.applyTo(file);
  }

  public @Nullable AnnotatedFile baseline() {
    return under(workspace.snapshot().baseline());
  }

  /** Under the active profile and the others of other kinds. */
  public List<AnnotatedFile> underEachProfile() {
    List<AnnotatedFile> files = new ArrayList<>();
    for (LoadedProfile profile : workspace.snapshot().profiles()) {
      AnnotatedFile file = under(profile);
      if (file != null) {
        files.add(file);
      }
    }
    return files;
  }

  private @Nullable AnnotatedFile under(@Nullable LoadedProfile profile) {
    if (profile == null) {
      return null;
    }
    ProfiledFile file = profile.file(path);
    return file == null ? null : new AnnotatedFile(profile, file.track(text));
  }
}
