package dev.hotlens.workspace.locate;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntIntHashMap;
import dev.hotlens.text.LineDirectives;
import dev.hotlens.text.LineDirectives.Run;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Leads from the line numbers of one recorded file to the lines of a text with {@code #line}
 * directives.
 */
final class Numbering {
  private static final int AMBIGUOUS = -1;

  /**
   * One of the file's runs; {@code reach} is its length if the directives that end it were switched
   * off.
   */
  private record Stretch(Run run, int reach) {}

  private final List<Stretch> stretches = new ArrayList<>();
  private final IntIntHashMap lines = new IntIntHashMap();
  private final IntHashSet guessed = new IntHashSet();

  /**
   * Null if the directives only lead back to the text's true lines, as a generator's do.
   *
   * @param isOwn tells the runs that are numbered as this file
   * @param isRecorded tells the names that stand for any file of the debug info
   */
  static @Nullable Numbering of(
      LineDirectives directives, Predicate<Run> isOwn, Predicate<String> isRecorded) {
    List<Run> own = directives.runs().stream().filter(isOwn).toList();
    boolean changesNothing =
        !own.isEmpty() && own.stream().allMatch(run -> run.firstNumber() == run.firstLine());
    return changesNothing ? null : new Numbering(directives, isOwn, isRecorded);
  }

  private Numbering(LineDirectives directives, Predicate<Run> isOwn, Predicate<String> isRecorded) {
    List<Run> runs = directives.runs();
    for (int i = 0; i < runs.size(); i++) {
      if (isOwn.test(runs.get(i))) {
        int last = i;
        while (last + 1 < runs.size() && !isRecorded.test(runs.get(last + 1).name())) {
          last++;
        }
        stretches.add(
            new Stretch(
                runs.get(i),
                runs.get(last).firstLine() + runs.get(last).length() - runs.get(i).firstLine()));
      }
    }
    numberRuns(directives.hasCode());
    // A name that the compiler did not record may be that of a directive in an unused #if.
    for (Stretch stretch : stretches) {
      for (int offset = stretch.run.length(); offset < stretch.reach; offset++) {
        lines.putIfAbsent(stretch.run.firstNumber() + offset, stretch.run.firstLine() + offset);
      }
    }
  }

  /**
   * Generators follow a quoted line with lines of their own, which take the next numbers. So of the
   * lines with code that have one number, the one nearest its directive is the likeliest.
   */
  private void numberRuns(BitSet hasCode) {
    var offsets = new IntIntHashMap();
    for (Stretch stretch : stretches) {
      for (int offset = 0; offset < stretch.run.length(); offset++) {
        int number = stretch.run.firstNumber() + offset;
        int line = stretch.run.firstLine() + offset;
        if (!hasCode.get(line)) {
          lines.putIfAbsent(number, line);
          continue;
        }
        int nearest = offsets.getOrDefault(number, Integer.MAX_VALUE);
        if (nearest != Integer.MAX_VALUE) {
          guessed.add(number);
        }
        if (offset <= nearest) {
          offsets.put(number, offset);
          lines.put(number, offset == nearest ? AMBIGUOUS : line);
        }
      }
    }
  }

  /** 0 if no line has the number, or several have it equally. */
  int lineOf(int number) {
    return Math.max(0, lines.get(number));
  }

  /** Whether other lines with code have the number too. */
  boolean isGuessed(int number) {
    return guessed.contains(number);
  }

  /** 0 if the line is not this file's. */
  int numberOf(int line) {
    return stretches.stream()
        .mapToInt(stretch -> stretch.run.numberOf(line))
        .filter(number -> lineOf(number) == line)
        .findFirst()
        .orElse(0);
  }
}
