package dev.hotlens.report.doctor;

import dev.hotlens.io.Notice;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.notices.FrontEnd;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The doctor's findings, as plain text that is escaped when it is printed. */
public record Diagnosis(List<Section> sections) {
  public record Section(String title, List<Finding> findings) {}

  /** {@code examples} are names or paths, hottest first. */
  public record Finding(String text, @Nullable String fix, List<String> examples) {
    static Finding of(String text) {
      return new Finding(text, null, List.of());
    }

    static Finding of(Notice notice, FrontEnd frontEnd) {
      String label =
          switch (notice.severity()) {
            case INFO -> "";
            case WARNING -> "Warning: ";
            case ERROR -> "Error: ";
          };
      return new Finding(label + frontEnd.message(notice), frontEnd.fix(notice), List.of());
    }
  }

  public Diagnosis {
    sections = sections.stream().filter(section -> !section.findings.isEmpty()).toList();
  }

  public String text() {
    return print("", Escape::terminal, Escape::terminal, "Fix: ");
  }

  public String markdown() {
    return "# Why is nothing showing?\n\n"
        + print("## ", Escape::markdown, Escape::markdownCode, "- **Fix:** ");
  }

  private String print(
      String heading, UnaryOperator<String> prose, UnaryOperator<String> name, String fixLabel) {
    var all = new StringJoiner("\n");
    for (Section section : sections) {
      var text = new StringBuilder(heading + prose.apply(section.title) + "\n");
      for (Finding finding : section.findings) {
        text.append("- ").append(prose.apply(finding.text)).append('\n');
        finding.examples.forEach(
            example -> text.append("  - ").append(name.apply(example)).append('\n'));
        if (finding.fix != null) {
          text.append("  ").append(fixLabel).append(prose.apply(finding.fix)).append('\n');
        }
      }
      all.add(text);
    }
    return all.toString();
  }
}
