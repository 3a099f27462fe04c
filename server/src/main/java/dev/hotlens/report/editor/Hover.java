package dev.hotlens.report.editor;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.analysis.annotate.WorkspaceView.Location;
import dev.hotlens.analysis.compare.Change;
import dev.hotlens.analysis.compare.FileChanges;
import dev.hotlens.heat.Accuracy;
import dev.hotlens.heat.Breakdown;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.LineCounts.Mark;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.io.Notice;
import dev.hotlens.report.compare.ChangeWords;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.settings.Options.HintFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** All that is known of one line, as Markdown. */
public final class Hover {
  private static final int MAX_ROWS = 8;
  private static final int MAX_NOTES = 4;

  private final FileView view;
  private final AnnotatedFile file;
  private final HeatScale scale;
  private final FileChanges changes;
  private final List<String> paragraphs = new ArrayList<>();

  private Hover(FileView view, AnnotatedFile file) {
    this.view = view;
    this.file = file;
    this.scale = file.scale();
    this.changes = FileChanges.of(view.workspace(), file);
  }

  /**
   * Null if the 1-based line has no data, no remark, and declares no function.
   *
   * @param remarks paragraphs of Markdown on what the compiler missed here
   */
  public static @Nullable String of(FileView view, int number, List<String> remarks) {
    AnnotatedFile file = view.active();
    if (file == null) {
      return null;
    }
    AnnotatedLine line = file.lineAt(number);
    AnnotatedFunction function = file.functionAt(number);
    if (line == null && function == null) {
      return remarks.isEmpty() ? null : String.join("\n\n", remarks);
    }
    var hover = new Hover(view, file);
    if (function != null) {
      hover.describe(function);
    }
    if (line != null) {
      hover.describe(line, function == null ? "" : "This line: ");
    }
    hover.paragraphs.addAll(remarks);
    if (file.focusAt(number) == null) {
      int profiled = line != null ? line.profiledLine() : declaredAt(function);
      file.file().heat().breakdowns().apply(profiled).forEach(hover::list);
    }
    if (function != null) {
      hover.listCalls(function);
    }
    hover.listOtherProfiles(number);
    hover.addFooter(function != null);
    return String.join("\n\n", hover.paragraphs);
  }

  private static int declaredAt(@Nullable AnnotatedFunction function) {
    return function == null ? 0 : function.declaration().line();
  }

  private void describe(AnnotatedLine line, String lead) {
    if (line.has(Mark.UNDERFLOWED)) {
      paragraphs.add(
          lead
              + "**Underflowed** to "
              + Numbers.exact(line.count())
              + ", because threads raced on its counters. Build with `-fprofile-update=atomic`.");
      return;
    }
    var facts = new StringJoiner(" · ");
    facts.add(lead + "**" + amount(line.count(), line.total()) + "**");
    facts.add(Escape.markdown(Grades.verdict(scale, line.rank())));
    if (!scale.measure().hasTotals() && line.isRanked()) {
      facts.add(Escape.markdown(Numbers.percent(scale.share(line.count()))) + " of the profile");
    }
    paragraphs.add(facts.toString());
    describe(changes.ofLine(line.number()));
    AnnotatedFile.Focus focus = file.focusAt(line.number());
    if (focus != null) {
      paragraphs.add(
          "Only as called from " + Escape.markdownCode(CallLists.label(focus.callers())) + ".");
    }
    sayIf(line.stale(), "**Stale**: the line has changed since, and this is its old count.");
    sayIf(line.isApproximate(), "Approximate: the count of a block of the compiled code.");
    sayIf(line.has(Mark.MACRO), "A macro's definition: the sum of its uses, which count it too.");
    sayIf(
        line.has(Mark.FOLDED),
        "**Folded**: the linker gave this line the same code as a line of another function, so the count may be that line's.");
    sayIf(line.has(Mark.SHARED), "From a record that several functions of one name share.");
  }

  private void describe(AnnotatedFunction function) {
    List<FunctionHeat> instances = function.declaration().functions();
    FunctionHeat hottest = instances.get(0);
    String name = Escape.markdownCode(Names.shorten(hottest.name()));
    if (function.isCounted()) {
      var facts = new StringJoiner(" · ");
      facts.add(name + ": **" + Escape.markdown(Grades.verdict(scale, function.rank())) + "**");
      String amount = amount(function.declaration().count(), function.declaration().total());
      facts.add(scale.measure().hasTotals() ? amount : amount + " at its hottest");
      function.declaration().calls().ifPresent(n -> facts.add(Numbers.counted(n, "calls")));
      if (!scale.measure().hasTotals()) {
        double share = scale.share(function.declaration().weight());
        facts.add(Escape.markdown(Numbers.percent(share)) + " of the profile");
      }
      paragraphs.add(facts.toString());
    } else {
      paragraphs.add(
          name + ": **" + function.heat().id() + "** · " + Lenses.whyUncounted(hottest.evidence()));
    }
    describe(changes.judged(function));
    sayIf(
        instances.stream().allMatch(FunctionHeat::inlinedOnly),
        "It exists only inlined into its callers.");
    instances.stream()
        .flatMap(instance -> instance.notes().stream())
        .distinct()
        .limit(MAX_NOTES)
        .forEach(note -> paragraphs.add(Escape.markdown(FrontEnd.EDITOR.text(note))));
    if (instances.size() > 1) {
      list("Instantiations", instances.stream().map(this::row).toList());
    }
  }

  private void describe(@Nullable Change change) {
    LoadedProfile baseline = view.workspace().snapshot().baseline();
    if (change == null
        || baseline == null
        || change.before().value() + change.after().value() == 0) {
      return;
    }
    String words = ChangeWords.withFigures(change);
    paragraphs.add(
        "Since the baseline "
            + Escape.markdownCode(Headline.files(baseline.paths()))
            + ", "
            + Escape.markdown(words)
            + ".");
  }

  private String row(FunctionHeat instance) {
    long count = scale.measure().hasTotals() ? instance.total() : instance.maxCount();
    String value =
        instance.evidence() == Evidence.COUNTED
            ? Numbers.exact(count)
            : Lenses.whyUncounted(instance.evidence());
    return value + " · " + Escape.markdownCode(Names.cut(instance.name(), 2 * Names.ROW_WIDTH));
  }

  private void listCalls(AnnotatedFunction function) {
    var calls = new CallLists(file.profile().source().callGraph(), function);
    list(new Breakdown("Callers", calls.callers().stream().map(CallLists::toCaller).toList()));
    list(new Breakdown("Callees", calls.callees().stream().map(CallLists::toCallee).toList()));
  }

  private void listOtherProfiles(int number) {
    List<String> rows = new ArrayList<>();
    for (AnnotatedFile other : view.underEachProfile()) {
      if (other.profile().equals(file.profile())) {
        continue;
      }
      AnnotatedLine line = other.lineAt(number);
      AnnotatedFunction function = other.functionAt(number);
      String kind = other.profile().kind().title() + ": ";
      if (function != null) {
        rows.add(Escape.markdown(kind + Lenses.title(function)));
      } else if (line != null) {
        String count =
            Hints.label(line, HintFormat.EXACT) + " " + other.profile().measure().unit().id();
        rows.add(Escape.markdown(kind + count + " · " + line.heat().id()));
      }
    }
    list("Other profiles", rows);
  }

  private void addFooter(boolean onDeclaration) {
    ProfileInfo info = scale.info();
    Accuracy accuracy = info.measure().accuracy();
    paragraphs.add(
        "*Hotlens: "
            + Escape.markdown(
                info.kind().title() + ", " + accuracy.id() + "; " + Headline.thresholds(scale))
            + "*");
    for (Notice notice : file.file().notices()) {
      sayIf(
          onDeclaration || notice.severity() != Notice.Severity.INFO,
          Escape.markdown(FrontEnd.EDITOR.text(notice)));
    }
  }

  private String amount(long count, long total) {
    String own = Numbers.counted(count, scale.measure().unit().id());
    return scale.measure().hasTotals() ? own + " self, " + Numbers.exact(total) + " total" : own;
  }

  private void list(Breakdown breakdown) {
    List<Breakdown.Row> rows = breakdown.rows();
    List<String> shown =
        rows.stream()
            .limit(MAX_ROWS)
            .map(row -> Numbers.exact(row.count()) + " · " + link(row.label(), row.link()))
            .toList();
    list(breakdown.title(), shown, rows.size());
  }

  private void list(String title, List<String> rows) {
    list(title, rows.subList(0, Math.min(MAX_ROWS, rows.size())), rows.size());
  }

  private void list(String title, List<String> shown, int outOf) {
    if (!shown.isEmpty()) {
      String more = outOf > shown.size() ? "\n- and " + (outOf - shown.size()) + " more" : "";
      paragraphs.add("**" + Escape.markdown(title) + "**\n- " + String.join("\n- ", shown) + more);
    }
  }

  private String link(String label, @Nullable Place place) {
    String text = Escape.markdown(Names.shorten(label));
    Location target = view.workspace().locate(file.profile(), place);
    if (target == null) {
      return text;
    }
    String uri = target.uri().replace("(", "%28").replace(")", "%29").replace("&", "%26");
    return "[" + text + "](" + uri + "#L" + target.line() + ")";
  }

  private void sayIf(boolean holds, String markdown) {
    if (holds) {
      paragraphs.add(markdown);
    }
  }
}
