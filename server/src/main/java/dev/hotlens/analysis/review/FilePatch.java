package dev.hotlens.analysis.review;

import dev.hotlens.text.CodeText;
import dev.hotlens.text.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a unified diff says of one file.
 *
 * @param oldName null for a new file
 * @param newName null for a deleted file
 * @param oldBlob the start of git's id for the old content, if the patch names it
 */
public record FilePatch(
    @Nullable String oldName,
    @Nullable String newName,
    @Nullable String oldBlob,
    boolean binary,
    List<Hunk> hunks) {

  /** A passage before and after, context included. */
  public record Hunk(Passage before, Passage after) {}

  /** Lines, and how many stand above them in their file. */
  public record Passage(int linesAbove, List<String> lines) {}

  /** Git writes a submodule as a file with this one line. */
  boolean movesSubmodule() {
    return hunks.size() == 1
        && Stream.of(hunks.get(0).before, hunks.get(0).after)
            .anyMatch(
                side ->
                    side.lines.size() == 1 && side.lines.get(0).startsWith("Subproject commit "));
  }

  FilePatch reversed() {
    List<Hunk> undone = hunks.stream().map(hunk -> new Hunk(hunk.after, hunk.before)).toList();
    return new FilePatch(newName, oldName, null, binary, undone);
  }

  /** Whether the lines that it leaves outnumber those that it finds. */
  boolean grows() {
    return hunks.stream().mapToInt(hunk -> hunk.after.lines.size() - hunk.before.lines.size()).sum()
        > 0;
  }

  /** Null if it does not fit. A hunk may stand higher or lower than the patch says. */
  public @Nullable Document applyTo(Document text) {
    List<String> result = new ArrayList<>();
    int copied = 0;
    int drift = 0;
    for (Hunk hunk : hunks) {
      int above = find(hunk.before.lines, text, hunk.before.linesAbove + drift, copied);
      if (above < 0) {
        return null;
      }
      drift = above - hunk.before.linesAbove;
      IntStream.rangeClosed(copied + 1, above).mapToObj(text::line).forEach(result::add);
      result.addAll(hunk.after.lines);
      copied = above + hunk.before.lines.size();
    }
    IntStream.rangeClosed(copied + 1, text.lineCount()).mapToObj(text::line).forEach(result::add);
    return Document.of(String.join("\n", result));
  }

  /** How many lines stand above the occurrence that is nearest to {@code expected}, or -1. */
  private static int find(List<String> lines, Document text, int expected, int least) {
    int most = text.lineCount() - lines.size();
    int centre = Math.max(least, Math.min(expected, most));
    for (int distance = 0; distance <= most - least; distance++) {
      for (int above : new int[] {centre + distance, centre - distance}) {
        if (above >= least && above <= most && standsAt(lines, text, above)) {
          return above;
        }
      }
    }
    return -1;
  }

  private static boolean standsAt(List<String> lines, Document text, int above) {
    return IntStream.range(0, lines.size())
        .allMatch(i -> CodeText.same(lines.get(i), text.line(above + i + 1)));
  }
}
