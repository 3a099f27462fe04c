package dev.hotlens.report.doctor;

import dev.hotlens.analysis.doctor.Reach;
import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.heat.Attribution;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.io.Unsigned;
import dev.hotlens.report.doctor.Diagnosis.Finding;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.FrontEnd;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Words where a profile's counts went. */
record ReachFindings(FrontEnd frontEnd, HeatScale scale, Reach reach) {
  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    findings.add(
        Finding.of(
            share(reach.reached())
                + " reached a "
                + (reach.hasLines() ? "line" : "function")
                + " in the workspace"));
    reach
        .losses()
        .forEach(
            loss ->
                findings.add(
                    new Finding(
                        share(loss.count()) + ": " + frontEnd.message(loss.reason()),
                        frontEnd.fix(loss.reason()),
                        examples(loss))));
    return findings;
  }

  private String share(long count) {
    return Numbers.percent(Unsigned.share(count, reach.total()))
        + " ("
        + Grades.amount(scale, count)
        + ")";
  }

  private List<String> examples(Attribution.Loss loss) {
    List<Attribution.Item> items = loss.hottest().stream().limit(Doctor.MAX_EXAMPLES).toList();
    Map<String, String> readable =
        Demangler.demangle(items.stream().map(Attribution.Item::name).toList());
    return items.stream()
        .map(
            item ->
                Numbers.percent(Unsigned.share(item.count(), reach.total()))
                    + " "
                    + Names.shorten(readable.getOrDefault(item.name(), item.name()), 160))
        .toList();
  }
}
