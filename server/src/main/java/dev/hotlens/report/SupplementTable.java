package dev.hotlens.report;

import static java.util.stream.Collectors.joining;

import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Supplement;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.format.Table;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.transform.supplement.SupplementPlan;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a supplement does to each function, in words. */
public final class SupplementTable {
  private static final int MAX_NAMES_FOR_A_REASON = 3;

  private SupplementTable() {}

  public static List<Supplement.Row> rows(SupplementPlan plan) {
    return rows(plan, FrontEnd.EDITOR);
  }

  private static List<Supplement.Row> rows(SupplementPlan plan, FrontEnd frontEnd) {
    Map<String, String> readable =
        Demangler.demangle(plan.rows().stream().map(SupplementPlan.Row::function).toList());
    return plan.rows().stream()
        .map(
            row ->
                new Supplement.Row(
                    readable.getOrDefault(row.function(), row.function()),
                    row.training().isPresent() ? Numbers.exact(row.training().getAsLong()) : "none",
                    Numbers.exact(row.production()),
                    row.action(),
                    frontEnd.message(row.reason())))
        .toList();
  }

  public static void print(SupplementPlan plan, PrintWriter out) {
    var table = new Table("lrrll");
    table.row("function", "training", "production", "action", "reason");
    rows(plan, FrontEnd.COMMAND_LINE)
        .forEach(
            row ->
                table.row(
                    Names.shorten(row.function()),
                    row.training(),
                    row.production(),
                    row.action(),
                    row.reason()));
    table.print(out, "");
    out.println(Numbers.counted(plan.changed(), "functions") + " would be lifted.");
  }

  /** One notice for each reason why functions that are hot in production stay as they are. */
  public static List<Notice> leftAlone(SupplementPlan plan) {
    Map<Notice, List<String>> byReason = new LinkedHashMap<>();
    plan.rows().stream()
        .filter(row -> !row.changed())
        .forEach(
            row ->
                byReason
                    .computeIfAbsent(row.reason(), key -> new ArrayList<>())
                    .add(row.function()));
    return byReason.entrySet().stream()
        .map(
            group ->
                (group.getValue().size() > MAX_NAMES_FOR_A_REASON
                        ? Notice.info("supplement.manyLeftAlone")
                        : Notice.info("supplement.leftAlone"))
                    .with("reason", group.getKey())
                    .with("functions", some(group.getValue())))
        .toList();
  }

  private static String some(List<String> names) {
    int more = names.size() - MAX_NAMES_FOR_A_REASON;
    return names.stream().limit(MAX_NAMES_FOR_A_REASON).map(Names::shorten).collect(joining(", "))
        + (more > 0 ? " and " + more + " more" : "");
  }
}
