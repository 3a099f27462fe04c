package dev.hotlens.workspace;

import dev.hotlens.workspace.LineDiff.Hunk;

/** A hunk with its text, which stays valid when an edit above shifts it. */
record Change(Hunk hunk, Rewrite rewrite) {
  Change(Hunk hunk, Document before, Document after) {
    this(
        hunk,
        new Rewrite(
            CodeText.keys(before, hunk.oldStart(), hunk.oldCount()),
            CodeText.keys(after, hunk.newStart(), hunk.newCount())));
  }

  Change shifted(int lines) {
    return new Change(
        new Hunk(hunk.oldStart(), hunk.oldCount(), hunk.newStart() + lines, hunk.newCount()),
        rewrite);
  }

  /** The line that an old one was edited into, or 0. */
  int newLine(int oldLine) {
    int index = rewrite.newIndex(oldLine - hunk.oldStart());
    return index < 0 ? 0 : hunk.newStart() + index;
  }

  int oldLine(int newLine) {
    int index = rewrite.oldIndex(newLine - hunk.newStart());
    return index < 0 ? 0 : hunk.oldStart() + index;
  }
}
