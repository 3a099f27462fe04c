package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.Breakdown;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.LineCounts;
import dev.hotlens.heat.LineCounts.Mark;
import dev.hotlens.heat.OffsetCounts;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * All that was recorded of one local file, on that file's lines. They are the recorded numbers,
 * unless its {@code #line} directives gave its code other numbers or the names of absent files.
 */
public final class RecordedLines {
  /**
   * The spellings of one recorded file, and where its lines are. A null numbering changes nothing.
   *
   * @param ofCounts differs for a sample profile, which gives every line of a function to the
   *     function's file
   */
  record Part(
      List<RecordedFile> spellings, @Nullable Numbering numbering, @Nullable Numbering ofCounts) {
    int lineOf(int number) {
      return numbering == null ? number : numbering.lineOf(number);
    }

    int lineOfCount(int number) {
      return ofCounts == null ? number : ofCounts.lineOf(number);
    }
  }

  private final List<Part> parts;
  private final List<Notice> notices;
  private final String name;

  RecordedLines(String name, List<Part> parts, List<Notice> notices) {

    this.name = name;
    this.parts = parts;
    this.notices = notices;
  }

  public boolean isRenumbered() {
    return parts.stream().anyMatch(part -> part.numbering != null || part.ofCounts != null);
  }

  /** 0 if the place is not in this file. */
  public int lineOf(Place place) {
    return isRenumbered()
        ? partOf(place.file()).map(part -> part.lineOf(place.line())).orElse(0)
        : place.line();
  }

  /** What the profile calls a line. */
  public Place placeOf(int line) {
    for (Part part : parts) {
      int number = part.numbering == null ? 0 : part.numbering.numberOf(line);
      if (number != 0) {
        return new Place(part.spellings.get(0), number);
      }
    }
    return new Place(parts.get(0).spellings.get(0), line);
  }

  /** Moves counts of one of the recorded files to their lines here. */
  public LineCounts linesOf(RecordedFile file, LineCounts counts) {
    if (!isRenumbered()) {
      return counts;
    }
    var moved = new LineCounts.Builder();
    partOf(file).ifPresent(part -> move(counts, part, moved));
    return moved.build();
  }

  private Optional<Part> partOf(RecordedFile file) {
    return parts.stream().filter(part -> part.spellings.contains(file)).findFirst();
  }

  /** Those of the texts that were compiled. Another text's directives would give other lines. */
  List<String> md5s() {
    return isRenumbered()
        ? List.of()
        : parts.get(0).spellings.stream()
            .map(RecordedFile::md5)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
  }

  /** See {@link OffsetCounts#offsetsIn}. */
  Map<Integer, int[]> offsets(OffsetCounts counts) {
    Map<Integer, int[]> offsets = new HashMap<>();
    for (Part part : parts) {
      counts
          .offsetsIn(part.spellings)
          .forEach((number, own) -> offsets.put(part.lineOf(number), own));
    }
    offsets.remove(0);
    return offsets;
  }

  /**
   * Moves a recorded number as far as {@code move} moves its line; 0 if that takes the line away.
   */
  int moved(Place place, IntUnaryOperator move) {
    int line = lineOf(place);
    int moved = line == 0 ? 0 : move.applyAsInt(line);
    return moved == 0 ? 0 : Math.max(0, place.line() + moved - line);
  }

  /** A replay matches lines by the names and numbers that the compiler gives them. */
  void requireReplayable() {
    if (isRenumbered()) {
      throw new BadInputException(Notice.error("directives.noReplay").with("file", name));
    }
  }

  Fingerprint fingerprint(HeatSource source) {
    return parts.stream()
        .map(part -> source.fingerprintOf(part.spellings).renumbered(part::lineOf))
        .reduce(Fingerprint::plus)
        .orElse(Fingerprint.NONE);
  }

  /** The file's heat in a profile of this build. */
  public FileHeat heat(HeatSource source) {
    if (!isRenumbered() && notices.isEmpty()) {
      return source.heatOf(parts.get(0).spellings);
    }
    var lines = new LineCounts.Builder();
    List<Declaration> declarations = new ArrayList<>();
    Set<Notice> all = new LinkedHashSet<>(notices);
    Map<RecordedFile, FileHeat> heats = new HashMap<>();
    int withheld = 0;
    for (Part part : parts) {
      FileHeat heat = source.heatOf(part.spellings);
      heats.put(part.spellings.get(0), heat);
      withheld += move(heat.lines(), part, lines);
      heat.declarations().stream()
          .filter(each -> part.lineOf(each.line()) != 0)
          .forEach(each -> declarations.add(moved(each, part)));
      all.addAll(heat.notices());
    }
    if (withheld > 0) {
      all.add(
          Notice.warning("directives.linesWithheld").with("file", name).with("count", withheld));
    }
    declarations.sort(Comparator.comparingInt(Declaration::line));
    IntFunction<List<Breakdown>> breakdowns =
        line -> {
          Place place = placeOf(line);
          return lineOf(place) == line
              ? requireNonNull(heats.get(place.file())).breakdowns().apply(place.line())
              : List.of();
        };
    return new FileHeat(lines.build(), declarations, breakdowns, List.copyOf(all));
  }

  /** Returns how many of the lines that ran have no place. */
  private static int move(LineCounts counts, Part part, LineCounts.Builder target) {
    int withheld = 0;
    for (int i = 0; i < counts.size(); i++) {
      int line = part.lineOfCount(counts.line(i));
      if (line == 0) {
        withheld += counts.count(i) != 0 || counts.total(i) != 0 ? 1 : 0;
        continue;
      }
      target.add(line, counts.count(i), counts.total(i));
      target.weigh(line, counts.weight(i), counts.totalWeight(i));
      for (Mark mark : Mark.values()) {
        if (counts.has(i, mark)) {
          target.mark(line, mark);
        }
      }
      if (part.ofCounts != null && part.ofCounts.isGuessed(counts.line(i))) {
        target.mark(line, Mark.APPROXIMATE);
      }
    }
    return withheld;
  }

  private static Declaration moved(Declaration declaration, Part part) {
    int line = part.lineOf(declaration.line());
    List<FunctionHeat> functions =
        declaration.functions().stream()
            .map(each -> each.at(line, Math.max(line, part.lineOf(each.endLine()))))
            .toList();
    return new Declaration(
        line, declaration.count(), declaration.total(), declaration.totalWeight(), functions);
  }
}
