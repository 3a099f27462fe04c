package dev.hotlens.analysis.review;

import static java.util.Objects.requireNonNull;

import dev.hotlens.analysis.review.Change.Kind;
import dev.hotlens.analysis.review.Change.Lines;
import dev.hotlens.analysis.review.Change.Use;
import dev.hotlens.analysis.review.ChangedLines.Line;
import dev.hotlens.analysis.review.CodeDiff.Edit;
import dev.hotlens.analysis.review.IndirectHeat.Sides;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The changes to one file's code, each with the heat that it touches. */
final class FileReview {
  private static final Comparator<Use> HOTTEST_USE_FIRST =
      Comparator.comparing(Use::heat, CodeHeat.MOST_CONCERN_FIRST)
          .thenComparing(Use::file)
          .thenComparingInt(Use::line);

  private final Diff.File file;
  private final boolean profiled;
  private final CountedSource base;
  private final CountedSource head;
  private final CodeDiff diff;
  private final IndirectHeat indirectHeat;
  private final EmptyMacros emptyMacros;
  private final HeatScale scale;

  FileReview(Diff.File file, ProgramSources sources, IndirectHeat indirectHeat, HeatScale scale) {
    this.file = file;
    this.indirectHeat = indirectHeat;
    this.scale = scale;
    emptyMacros = sources.emptyMacros();
    profiled = sources.profiled(file) != null;
    base = sources.side(file, file.before());
    head = sources.side(file, file.after());
    diff = new CodeDiff(base.syntax(), head.syntax());
  }

  /** Empty if the code is the same. */
  List<Change> changes() {
    List<Edit> edits = diff.edits();
    var changedLines = new ChangedLines(base, head, diff, edits, emptyMacros);
    List<Change> changes = new ArrayList<>();
    for (Edit edit : edits) {
      List<Line> lines = changedLines.of(edit);
      if (!lines.isEmpty()) {
        changes.add(change(edit, lines));
      }
    }
    return changes;
  }

  Diff.Reason whyNoChange() {
    if (file.before() == null || file.after() == null) {
      return Diff.Reason.NO_CODE;
    }
    if (!file.path().equals(file.oldPath())) {
      return Diff.Reason.RENAMED;
    }
    return diff.isSameCode() ? Diff.Reason.SAME_CODE : Diff.Reason.REARRANGED;
  }

  private Change change(Edit edit, List<Line> lines) {
    // In a tie, a count beats an estimate.
    Line hottest =
        lines.stream()
            .sorted(Comparator.comparing(line -> line.heat().is(CodeHeat.Mark.ESTIMATED)))
            .reduce((a, b) -> b.heat().isHotterThan(a.heat()) ? b : a)
            .orElseThrow();
    Change.Indirect indirect = indirect(edit, hottest.heat());
    boolean byUses = indirect != null && indirect.decides();
    List<CodeHeat> heats =
        indirect != null && byUses
            ? indirect.uses().stream().map(Use::heat).toList()
            : lines.stream().map(Line::heat).toList();
    Kind kind =
        edit.removed().isEmpty()
            ? Kind.ADDED
            : edit.added().isEmpty() ? Kind.DELETED : Kind.MODIFIED;
    var extent =
        new Change.Extent(
            kind,
            span(edit.added(), edit.hunk().newStart()),
            span(edit.removed(), edit.hunk().oldStart()));
    CodeHeat heat = byUses ? together(heats) : hottest.heat();
    return new Change(
        file,
        extent,
        focus(hottest, edit, extent),
        heat,
        share(heat, heats),
        indirect,
        profiled || byUses);
  }

  private Change.@Nullable Indirect indirect(Edit edit, CodeHeat direct) {
    Map<String, List<Use>> byName = indirectHeat.of(edit.added(), new Sides(head, base, true));
    indirectHeat
        .of(edit.removed(), new Sides(base, head, false))
        .forEach(
            (name, uses) -> byName.computeIfAbsent(name, key -> new ArrayList<>()).addAll(uses));
    Map<Use, String> names = new TreeMap<>(HOTTEST_USE_FIRST);
    byName.forEach((name, uses) -> uses.forEach(use -> names.putIfAbsent(use, name)));
    Set<String> places = new HashSet<>();
    List<Use> uses =
        names.keySet().stream().filter(use -> places.add(use.line() + ":" + use.file())).toList();
    return uses.isEmpty()
        ? null
        : new Change.Indirect(
            requireNonNull(names.get(uses.get(0))), uses, uses.get(0).heat().isHotterThan(direct));
  }

  /** A recording judges by share, so many warm uses may add up to a hot definition. */
  private CodeHeat together(List<CodeHeat> uses) {
    CodeHeat sum = CodeHeat.estimate(samplesIn(uses), scale);
    boolean addsUpToHot =
        scale.measure().hasTotals() && sum.heat() == Heat.HOT && uses.get(0).heat() != Heat.HOT;
    return addsUpToHot ? sum : uses.get(0);
  }

  private double share(CodeHeat hottest, List<CodeHeat> lines) {
    return Math.min(1, Math.max(scale.share(hottest.rank()), scale.share(samplesIn(lines))));
  }

  /** 0 for exact counts, which do not add up, since many lines show the same counter. */
  private long samplesIn(List<CodeHeat> lines) {
    long sum = 0;
    for (CodeHeat line : scale.measure().isTraining() ? List.<CodeHeat>of() : lines) {
      CodeHeat.Count count = line.count();
      sum =
          count == null || line.is(CodeHeat.Mark.ESTIMATED)
              ? sum
              : Unsigned.saturatingAdd(sum, count.weight());
    }
    return sum;
  }

  private Change.Focus focus(Line hottest, Edit edit, Change.Extent extent) {
    CountedSource source = hottest.inHead() ? head : base;
    int now = hottest.inHead() ? hottest.number() : diff.newLine(hottest.number());
    int then = hottest.inHead() ? diff.oldLine(hottest.number()) : hottest.number();
    boolean stays = edit.added().contains(now);
    String text =
        stays
            ? head.syntax().document().line(now)
            : source.syntax().document().line(hottest.number());
    String name = source.functionName(hottest.number());
    return new Change.Focus(
        stays ? now : extent.lines().start(),
        edit.removed().contains(then) ? then : extent.oldLines().start(),
        text.strip(),
        name == null ? null : new Change.Function(name, source.functionHeat(hottest.number())));
  }

  private static Lines span(List<Integer> lines, int following) {
    return lines.isEmpty()
        ? new Lines(following, following)
        : new Lines(lines.get(0), lines.get(lines.size() - 1));
  }
}
