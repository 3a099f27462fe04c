package dev.hotlens.report.annotate;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.ranking.Ranking;
import dev.hotlens.analysis.ranking.Ranking.Placed;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What text shows of a whole program: the passages around its hottest lines, or else functions. */
public final class HottestCode {
  private static final int LINES_TRIED = 2_000;
  private static final int WHOLE_FUNCTION_LINES = 30;
  private static final int CONTEXT_LINES = 6;
  static final int FUNCTIONS_LISTED = 20;

  record Passage(AnnotatedFile file, int first, int last) {}

  final List<Passage> passages = new ArrayList<>();

  final Ranking ranking;
  private final boolean hadRoom;

  public HottestCode(Ranking ranking, int limit) {
    this.ranking = ranking;
    Iterator<Placed<AnnotatedLine>> lines = ranking.lines().limit(LINES_TRIED).iterator();
    while (passages.size() < limit && lines.hasNext()) {
      Placed<AnnotatedLine> line = lines.next();
      Passage passage = around(line.file(), line.item().number(), passages);
      if (passage != null) {
        passages.add(passage);
      }
    }
    hadRoom = passages.size() < limit;
    if (passages.isEmpty()) {
      // So that the ranking has reached their files.
      var unused = ranking.functions().limit(FUNCTIONS_LISTED).toList();
    }
  }

  /** The files that it comes from, and those whose hotter code has been deleted. */
  public List<ProfiledFile> files() {
    return ranking.filesReached();
  }

  /** See {@link Ranking#filesInReach}. */
  public List<ProfiledFile> filesInReach() {
    return ranking.filesInReach(hadRoom);
  }

  /** A short function whole, else a few lines each way. Null if the line is shown already. */
  private static @Nullable Passage around(AnnotatedFile file, int line, List<Passage> shown) {
    int first = Math.max(1, line - CONTEXT_LINES);
    int last = Math.min(file.document().lineCount(), line + CONTEXT_LINES);
    AnnotatedFunction function = file.functionAround(line);
    if (function != null && function.line() <= line && line <= file.endOf(function)) {
      int end = file.endOf(function);
      boolean whole = end - function.line() < WHOLE_FUNCTION_LINES;
      first = whole ? function.line() : Math.max(first, function.line());
      last = whole ? end : Math.min(last, end);
    }
    for (Passage other : shown) {
      if (other.file.path().equals(file.path())) {
        if (other.last < line) {
          first = Math.max(first, other.last + 1);
        } else if (other.first > line) {
          last = Math.min(last, other.first - 1);
        } else {
          return null;
        }
      }
    }
    return new Passage(file, first, last);
  }
}
