package dev.hotlens.workspace.locate;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Source texts that were saved together with a profile. */
public interface SavedTexts {
  SavedTexts NONE = file -> null;

  /** Null if the file's text was not saved. */
  byte @Nullable [] of(Path localFile);
}
