package dev.hotlens.workspace.locate;

import dev.hotlens.text.Document;
import dev.hotlens.text.LineDiff;

/** Carries a file's profiled lines to one later text. Lines are 1-based, and 0 is no line. */
public final class TrackedFile {
  private final ProfiledFile file;
  private final LineDiff diff;
  private final boolean allStale;

  TrackedFile(ProfiledFile file, LineDiff diff, boolean allStale) {
    this.file = file;
    this.diff = diff;
    this.allStale = allStale;
  }

  public ProfiledFile file() {
    return file;
  }

  public Document document() {
    return diff.after();
  }

  /** 0 if the line was deleted. Moved code keeps its lines, so the order may change. */
  public int currentLine(int profiledLine) {
    return diff.newLine(profiledLine);
  }

  /** 0 if the line is new. */
  public int profiledLine(int currentLine) {
    return diff.oldLine(currentLine);
  }

  /** Whether the line was edited or deleted, or the text that was profiled is lost. */
  public boolean isStale(int profiledLine) {
    return allStale || diff.isEdited(profiledLine);
  }

  TrackedFile followedBy(Document next) {
    return next == document() ? this : new TrackedFile(file, diff.followedBy(next), allStale);
  }
}
