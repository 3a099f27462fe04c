package dev.hotlens.analysis.code;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.heat.code.CodeFrame;
import dev.hotlens.heat.code.CodeRow;
import dev.hotlens.heat.code.Routine;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.load.LoadedProfile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Ranks the copies that were found, and lists the instructions of the hottest. */
public final class CodeLister {
  /** How much is listed of a line's copy. */
  public enum Extent {
    /** The line's instructions, in their surroundings. */
    LINE,
    /** All of the function that the line is written in. */
    FUNCTION
  }

  /**
   * How to list.
   *
   * @param maxCopies the most to list
   */
  public record Style(Extent extent, int maxCopies, boolean attSyntax) {}

  private record Ranked(CodeCopy copy, OptionalLong samples, long rank) {}

  private final WorkspaceView workspace;
  private final SourceLines sources;
  private final Style style;
  private final Monitor monitor;
  private final Map<Routine, List<CodeRow>> decoded = new HashMap<>();

  public CodeLister(WorkspaceView workspace, LoadedProfile profile, Style style, Monitor monitor) {
    this.workspace = workspace;
    this.sources = new SourceLines(workspace, profile);
    this.style = style;
    this.monitor = monitor;
  }

  public Listing list(CodeFinder.Found found) {
    List<Listing.Copy> copies =
        found.copies.stream()
            .map(copy -> rank(copy, found.asked))
            .sorted(Comparator.comparing(Ranked::rank, (a, b) -> Long.compareUnsigned(b, a)))
            .limit(style.maxCopies)
            .map(ranked -> list(ranked, found.asked))
            .toList();
    boolean byAddress = found.copies.get(0).host().hasAddresses();
    List<Notice> notices = new ArrayList<>(found.notices);
    if (!byAddress) {
      notices.add(Notice.info("asm.countsOfLines"));
    }
    if (copies.stream()
        .flatMap(copy -> copy.rows().stream())
        .allMatch(row -> row.stack().isEmpty())) {
      notices.add(Notice.info("asm.noLines").with("binary", copies.get(0).host().binary()));
    }
    notices.addAll(sources.notices());
    return new Listing(found.line, copies, found.copies.size() - copies.size(), byAddress, notices);
  }

  private Ranked rank(CodeCopy copy, Predicate<CodeFrame> asked) {
    monitor.checkCancelled();
    Routine host = copy.host();
    Stream<Routine.Stretch> own =
        host.stretches().stream().filter(stretch -> copy.holds(stretch.stack(), asked));
    if (host.hasAddresses()) {
      long samples =
          own.mapToLong(each -> host.samplesIn(each.start(), each.end(), monitor).orElseThrow())
              .reduce(0, Unsigned::saturatingAdd);
      return new Ranked(copy, OptionalLong.of(samples), samples);
    }
    // All copies of a line have that line's count, so only their hosts' lines tell them apart.
    long hottest =
        own.map(Routine.Stretch::stack)
            .filter(stack -> !stack.isEmpty())
            .map(stack -> stack.subList(stack.size() - 1, stack.size()))
            .mapToLong(outermost -> sources.countOf(sources.of(outermost)).orElse(0))
            .reduce(0, Unsigned::max);
    return new Ranked(copy, OptionalLong.empty(), hottest);
  }

  private Listing.Copy list(Ranked ranked, Predicate<CodeFrame> test) {
    CodeCopy copy = ranked.copy;
    List<CodeRow> code =
        decoded.computeIfAbsent(
            copy.host(),
            host -> host.rows(style.attSyntax, workspace.snapshot().environment(), monitor));
    BitSet asked = rowsOf(copy, code, test);
    BitSet shown =
        Surroundings.of(
            style.extent == Extent.LINE ? asked : rowsOf(copy, code, frame -> true), code);
    List<Listing.Row> rows = new ArrayList<>();
    for (int i = shown.nextSetBit(0); i >= 0; i = shown.nextSetBit(i + 1)) {
      CodeRow row = code.get(i);
      List<Listing.Source> stack = sources.of(row.stack());
      OptionalLong count = row.samples().isPresent() ? row.samples() : sources.countOf(stack);
      rows.add(new Listing.Row(row, stack, count, asked.get(i), i > 0 && !shown.get(i - 1)));
    }
    return new Listing.Copy(copy.host(), sources.of(copy.callers()), ranked.samples, rows);
  }

  private static BitSet rowsOf(CodeCopy copy, List<CodeRow> code, Predicate<CodeFrame> test) {
    var rows = new BitSet();
    for (int i = 0; i < code.size(); i++) {
      rows.set(i, copy.holds(code.get(i).stack(), test));
    }
    return rows;
  }
}
