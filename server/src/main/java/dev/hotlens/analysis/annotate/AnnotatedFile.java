package dev.hotlens.analysis.annotate;

import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.io.Unsigned;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import dev.hotlens.workspace.locate.TrackedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One profile's counts on one text as it is now. All lines here are 1-based lines of that text. */
public final class AnnotatedFile {
  /** One calling context's counts, which stand in for those of the function's lines. */
  public record Focus(Declaration declaration, List<FunctionRef> callers, LineCounts counts) {
    boolean covers(int profiledLine) {
      return profiledLine >= declaration.line() && profiledLine <= declaration.endLine();
    }
  }

  private final LoadedProfile profile;
  private final TrackedFile tracked;
  private final FileHeat heat;
  private final @Nullable Focus focus;

  public AnnotatedFile(LoadedProfile profile, TrackedFile tracked) {
    this(profile, tracked, null);
  }

  private AnnotatedFile(LoadedProfile profile, TrackedFile tracked, @Nullable Focus focus) {
    this.profile = profile;
    this.tracked = tracked;
    this.heat = tracked.file().heat();
    this.focus = focus;
  }

  AnnotatedFile focusedOn(Focus focus) {
    return new AnnotatedFile(profile, tracked, focus);
  }

  /** Null unless one calling context is shown on this line. */
  public @Nullable Focus focusAt(int line) {
    return focus != null && focus.covers(tracked.profiledLine(line)) ? focus : null;
  }

  public LoadedProfile profile() {
    return profile;
  }

  public HeatScale scale() {
    return profile.scale();
  }

  public ProfiledFile file() {
    return tracked.file();
  }

  public Path path() {
    return tracked.file().path();
  }

  public Document document() {
    return tracked.document();
  }

  /** Whether the line was there, edited since or not, when the profile was taken. */
  public boolean wasProfiled(int line) {
    return tracked.profiledLine(line) != 0;
  }

  public @Nullable AnnotatedLine lineAt(int line) {
    int profiled = tracked.profiledLine(line);
    LineCounts counts = focus != null && focus.covers(profiled) ? focus.counts : heat.lines();
    int index = profiled == 0 ? -1 : counts.indexOf(profiled);
    return index < 0
        ? null
        : new AnnotatedLine(line, tracked.isStale(profiled), scale(), counts, index);
  }

  /** Ascending. */
  public List<AnnotatedLine> lines() {
    List<AnnotatedLine> lines = new ArrayList<>(heat.lines().size());
    for (int i = 0; i < heat.lines().size(); i++) {
      int now = tracked.currentLine(heat.lines().line(i));
      AnnotatedLine line = now == 0 ? null : lineAt(now);
      if (line != null) {
        lines.add(line);
      }
    }
    lines.sort(Comparator.comparingInt(AnnotatedLine::number));
    return lines;
  }

  /** Ascending. */
  public List<AnnotatedFunction> functions() {
    List<AnnotatedFunction> functions = new ArrayList<>();
    for (Declaration declaration : heat.declarations()) {
      AnnotatedFunction function = place(declaration);
      if (function != null) {
        functions.add(function);
      }
    }
    functions.sort(Comparator.comparingInt(AnnotatedFunction::line));
    return functions;
  }

  public @Nullable AnnotatedFunction functionAt(int line) {
    int profiled = tracked.profiledLine(line);
    int index = lastDeclaredUpTo(profiled);
    return index >= 0 && heat.declarations().get(index).line() == profiled
        ? place(heat.declarations().get(index))
        : null;
  }

  /** The innermost function that holds the line. A new line belongs where the one above does. */
  public @Nullable AnnotatedFunction functionAround(int line) {
    int profiled = 0;
    for (int above = Math.min(line, document().lineCount()); above > 0 && profiled == 0; above--) {
      profiled = tracked.profiledLine(above);
    }
    for (int index = lastDeclaredUpTo(profiled); index >= 0; index--) {
      Declaration declaration = heat.declarations().get(index);
      if (declaration.endLine() >= profiled) {
        return place(declaration);
      }
    }
    return null;
  }

  /** The function's last line that still exists. */
  public int endOf(AnnotatedFunction function) {
    Declaration declaration = function.declaration();
    int last = Math.min(declaration.endLine(), file().profiledText().lineCount());
    for (int profiled = last; profiled > declaration.line(); profiled--) {
      if (tracked.currentLine(profiled) > function.line()) {
        return tracked.currentLine(profiled);
      }
    }
    return function.line();
  }

  /** The first of the hottest lines in a range; null if none ran. */
  public @Nullable AnnotatedLine hottestLine(int first, int last) {
    AnnotatedLine hottest = null;
    for (int number = first; number <= Math.min(last, document().lineCount()); number++) {
      AnnotatedLine line = lineAt(number);
      if (line != null
          && line.isRanked()
          && (hottest == null || Unsigned.less(hottest.rank(), line.rank()))) {
        hottest = line;
      }
    }
    return hottest;
  }

  /** Where a profiled line stands now; 0 if it is gone. */
  public int currentLine(int profiledLine) {
    return tracked.currentLine(profiledLine);
  }

  public @Nullable AnnotatedFunction place(Declaration declaration) {
    int line = tracked.currentLine(declaration.line());
    boolean stale = tracked.isStale(declaration.line());
    return line == 0
        ? null
        : new AnnotatedFunction(
            line, stale, scale(), declaration, file().recordedLines().placeOf(declaration.line()));
  }

  private int lastDeclaredUpTo(int profiledLine) {
    List<Declaration> declarations = heat.declarations();
    int low = 0;
    int high = declarations.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (declarations.get(middle).line() <= profiledLine) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }
}
