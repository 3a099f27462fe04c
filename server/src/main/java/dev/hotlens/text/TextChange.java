package dev.hotlens.text;

import dev.hotlens.text.LineDiff.Hunk;

/** A hunk with its text, which stays valid when an edit above shifts it. */
record TextChange(Hunk hunk, EditedLines lines) {
  TextChange(Hunk hunk, Document before, Document after) {
    this(
        hunk,
        new EditedLines(
            CodeText.keys(before, hunk.oldStart(), hunk.oldCount()),
            CodeText.keys(after, hunk.newStart(), hunk.newCount())));
  }

  TextChange shifted(int distance) {
    return new TextChange(
        new Hunk(hunk.oldStart(), hunk.oldCount(), hunk.newStart() + distance, hunk.newCount()),
        lines);
  }

  /** The line that an old one was edited into, or 0. */
  int newLine(int oldLine) {
    int index = lines.newIndex(oldLine - hunk.oldStart());
    return index < 0 ? 0 : hunk.newStart() + index;
  }

  int oldLine(int newLine) {
    int index = lines.oldIndex(newLine - hunk.newStart());
    return index < 0 ? 0 : hunk.oldStart() + index;
  }
}
