package dev.hotlens.analysis.review;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.review.Change.Kind;
import dev.hotlens.analysis.review.Change.Lines;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.Document;
import dev.hotlens.text.LineDiff;
import dev.hotlens.text.Outline;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The changes to one file's code, each with the heat that it touches. */
final class FileReview {
  private static final Document EMPTY = Document.of("");

  /** One version of the file. */
  private record Text(Document document, List<CodeScanner.Line> lines) {
    /** With the same line numbers. Indentation stays, since it guides the diff. */
    Document withoutComments() {
      var text = new StringBuilder();
      for (int line = 1; line <= lines.size(); line++) {
        String raw = document.line(line);
        text.append(line == 1 ? "" : "\n");
        text.append(raw, 0, raw.length() - raw.stripLeading().length()).append(code(line));
      }
      return Document.of(text.toString());
    }

    List<Integer> codeLines(int start, int count) {
      return IntStream.range(start, start + count).filter(n -> !code(n).isEmpty()).boxed().toList();
    }

    String joined(List<Integer> numbers) {
      return CodeScanner.joined(numbers.stream().map(this::code).toList());
    }

    String code(int line) {
      return lines.get(line - 1).code();
    }
  }

  /** A changed line and what it touches. */
  private record Spot(Text text, @Nullable Side side, int line, Touch touch) {}

  private final Diff.File file;
  private final Text before;
  private final Text after;
  private final LineDiff diff;
  private final @Nullable Side base;
  private final @Nullable Side head;
  private final BitSet unprofiledInHead = new BitSet();

  FileReview(Diff.File file, @Nullable ProfiledFile profiled, HeatScale scale) {
    this.file = file;
    before = read(file.before());
    after = read(file.after());
    diff = LineDiff.between(before.withoutComments(), after.withoutComments());
    base = side(before, profiled, scale);
    head = side(after, profiled, scale);
    if (profiled != null) {
      for (LineDiff.Hunk hunk : LineDiff.between(profiled.profiledText(), after.document).hunks()) {
        unprofiledInHead.set(hunk.newStart(), hunk.newStart() + hunk.newCount());
      }
    }
  }

  /** Empty if only comments and white space changed. */
  List<Change> changes() {
    List<Change> changes = new ArrayList<>();
    if (sameCode(
        before.codeLines(1, before.lines.size()), after.codeLines(1, after.lines.size()))) {
      return changes;
    }
    for (LineDiff.Hunk hunk : diff.hunks()) {
      List<Integer> removed = before.codeLines(hunk.oldStart(), hunk.oldCount());
      List<Integer> added = after.codeLines(hunk.newStart(), hunk.newCount());
      if (!sameCode(removed, added)) {
        changes.add(change(hunk, removed, added));
      }
    }
    return changes;
  }

  private boolean sameCode(List<Integer> removed, List<Integer> added) {
    return before.joined(removed).equals(after.joined(added));
  }

  private Change change(LineDiff.Hunk hunk, List<Integer> removed, List<Integer> added) {
    List<Spot> spots = new ArrayList<>();
    for (int line : removed) {
      spots.add(new Spot(before, base, line, base == null ? Touch.UNKNOWN : base.own(line)));
    }
    for (int line : added) {
      spots.add(new Spot(after, head, line, touchInHead(line, hunk)));
    }
    Spot hottest = spots.get(0);
    for (Spot spot : spots) {
      hottest = hottest.touch.orHotter(spot.touch).equals(hottest.touch) ? hottest : spot;
    }
    return new Change(
        file,
        removed.isEmpty() ? Kind.ADDED : added.isEmpty() ? Kind.DELETED : Kind.MODIFIED,
        span(added, hunk.newStart()),
        span(removed, hunk.oldStart()),
        hottest.touch,
        currentText(hottest, added),
        function(hottest),
        base != null);
  }

  /** A line has a count of its own if the profile was taken after the change. */
  private Touch touchInHead(int line, LineDiff.Hunk hunk) {
    if (head == null) {
      return Touch.UNKNOWN;
    }
    Touch own = unprofiledInHead.get(line) ? Touch.UNKNOWN : head.own(line);
    int oldLine = diff.oldLine(line);
    boolean edited = oldLine >= hunk.oldStart() && oldLine < hunk.oldStart() + hunk.oldCount();
    boolean onlyPunctuation = after.code(line).chars().allMatch(c -> "{}();,".indexOf(c) >= 0);
    return own.isKnown() || edited || onlyPunctuation ? own : head.estimate(line);
  }

  private String currentText(Spot spot, List<Integer> added) {
    int now = spot.text.equals(before) ? diff.newLine(spot.line) : 0;
    return (added.contains(now) ? after.document.line(now) : spot.text.document.line(spot.line))
        .strip();
  }

  private static Change.@Nullable Function function(Spot spot) {
    Side side = spot.side;
    Declaration declaration = side == null ? null : side.function(spot.line);
    return side == null || declaration == null
        ? null
        : new Change.Function(declaration.hottest().name(), side.functionHeat(spot.line));
  }

  private static Lines span(List<Integer> lines, int following) {
    return lines.isEmpty()
        ? new Lines(following, following)
        : new Lines(lines.get(0), lines.get(lines.size() - 1));
  }

  private Text read(@Nullable Document document) {
    Document text = requireNonNullElse(document, EMPTY);
    return new Text(text, CodeScanner.scan(file.path(), text));
  }

  private static @Nullable Side side(Text text, @Nullable ProfiledFile profiled, HeatScale scale) {
    return profiled == null
        ? null
        : new Side(profiled.track(text.document), scale, new Outline(text.lines));
  }
}
