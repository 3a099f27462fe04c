package dev.hotlens.report.remarks;

import static java.util.Objects.requireNonNull;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.remarks.Finding;
import dev.hotlens.analysis.remarks.Findings;
import dev.hotlens.analysis.remarks.PlacedFinding;
import dev.hotlens.io.Notice;
import dev.hotlens.protocol.Remarks;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.notices.Notes;
import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Words findings as the editor's ranked list. */
public record RemarksView(WorkspaceView workspace, Findings findings) {
  private static final int MESSAGE_WIDTH = 400;

  public Remarks list(int limit) {
    List<PlacedFinding> ranked = findings.ranked(workspace);
    return new Remarks(
        findings.build().files().isEmpty()
            ? null
            : RemarkWords.summary(findings, ranked.size(), false) + ".",
        ranked.stream().limit(limit).map(this::row).toList(),
        Notes.of(notices()));
  }

  /** For an editor that has no such view. */
  public String text(int limit) {
    var text = new StringWriter();
    if (!findings.build().files().isEmpty()) {
      new RemarksText(workspace, findings, findings.ranked(workspace), false)
          .print(limit, new PrintWriter(text));
    }
    Notes.of(notices()).forEach(note -> text.append('\n').append(Escape.terminal(note.text())));
    return text.toString().strip() + "\n";
  }

  /** With paths relative to the root, or a narrow view would show nothing but the root. */
  private List<Notice> notices() {
    String root = workspace.snapshot().root() + File.separator;
    return findings.notices().stream()
        .map(notice -> notice.mapFields(text -> text.replace(root, "")))
        .toList();
  }

  private Remarks.Row row(PlacedFinding placed) {
    Finding finding = placed.finding();
    List<String> description = new ArrayList<>();
    description.add(RemarkWords.amount(finding.weight(), findings.profile().scale()));
    description.add(RemarkWords.place(placed, workspace));
    description.addAll(RemarkWords.circumstances(placed));
    return new Remarks.Row(
        RemarkWords.title(finding),
        String.join(" · ", description),
        switch (finding.topic()) {
          case LOOP, CALL, LOAD, SPILL -> finding.topic().name().toLowerCase(Locale.ROOT);
          default -> "other";
        },
        RemarkWords.explanation(placed).stream()
            .map(text -> Names.cut(text, MESSAGE_WIDTH))
            .toList(),
        RemarkWords.advice(finding),
        requireNonNull(placed.path()).toUri().toString(),
        placed.line() - 1,
        !RemarkWords.doubts(placed).isEmpty());
  }
}
