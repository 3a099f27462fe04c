package dev.hotlens.workspace.locate;

import dev.hotlens.text.Document;
import dev.hotlens.text.LineMap;

/** Carries a file's profiled lines to one later text. Lines are 1-based, and 0 is no line. */
public final class TrackedFile {
  private final ProfiledFile file;
  private final ProfiledText profiled;
  private final LineMap lines;

  TrackedFile(ProfiledFile file, ProfiledText profiled, LineMap lines) {
    this.file = file;
    this.profiled = profiled;
    this.lines = lines;
  }

  public ProfiledFile file() {
    return file;
  }

  public Document document() {
    return lines.after();
  }

  /** 0 if the line was deleted. Moved code keeps its lines, so the order may change. */
  public int currentLine(int profiledLine) {
    return profiled.isUnknown(profiledLine) ? 0 : lines.newLine(profiledLine);
  }

  /** 0 if the line is new. */
  public int profiledLine(int currentLine) {
    int line = lines.oldLine(currentLine);
    return profiled.isUnknown(line) ? 0 : line;
  }

  /** Whether the line was edited or deleted, or it is not sure what it was when it was profiled. */
  public boolean isStale(int profiledLine) {
    return profiled.isDoubtful(profiledLine) || lines.isEdited(profiledLine);
  }

  boolean isInDoubt(int profiledLine) {
    return profiled.isDoubtful(profiledLine);
  }

  TrackedFile followedBy(Document next) {
    return next == document() ? this : new TrackedFile(file, profiled, lines.followedBy(next));
  }
}
