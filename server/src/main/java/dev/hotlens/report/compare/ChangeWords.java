package dev.hotlens.report.compare;

import dev.hotlens.analysis.compare.Amount;
import dev.hotlens.analysis.compare.Basis;
import dev.hotlens.analysis.compare.Change;
import dev.hotlens.analysis.compare.Judge;
import dev.hotlens.analysis.compare.Verdict;
import dev.hotlens.report.format.Numbers;
import java.util.Locale;

/** The words for a change that the terminal, the editor and the HTML report share. */
public final class ChangeWords {
  /** With this relative error, which is that of ten samples, a factor can only be bounded. */
  private static final double ROUGH = 0.3;

  private ChangeWords() {}

  /** "1.8× faster", "2.0× fewer", "+1.6 pt", "new" */
  public static String brief(Change change) {
    if (change.basis().isByShare()) {
      return Numbers.points(change.difference());
    }
    if (change.verdict() != Verdict.FASTER && change.verdict() != Verdict.SLOWER) {
      return change.isInDoubt() ? "within noise" : change.verdict().id();
    }
    Amount least = change.verdict() == Verdict.FASTER ? change.after() : change.before();
    double most = Math.max(change.before().value(), change.after().value());
    String word =
        isTime(change)
            ? change.verdict().id()
            : change.verdict() == Verdict.FASTER ? "fewer" : "more";
    if (least.value() == 0) {
      return word;
    }
    if (least.samplingError() < ROUGH * least.value()) {
      return factor(most / least.value()) + " " + word;
    }
    long atLeast = (long) (most / (least.value() + 2 * least.samplingError()));
    return atLeast < 2 ? word : "over " + Numbers.exact(atLeast) + "× " + word;
  }

  /** "1.8× faster: 0.92 s → 0.51 s", "2.0× fewer cycles: 4.0G → 2.0G", "+1.6 pt" */
  public static String full(Change change) {
    if (change.basis().isByShare()) {
      return brief(change);
    }
    boolean namesEvent =
        !isTime(change)
            && (change.verdict() == Verdict.FASTER || change.verdict() == Verdict.SLOWER);
    return namesEvent
        ? brief(change) + " " + change.basis().event() + ": " + figures(change)
        : brief(change) + ": " + figuresWithUnit(change);
  }

  /** As {@link #full}, but shares have their figures too: "+1.6 pt: 10% → 12%". */
  public static String withFigures(Change change) {
    return change.basis().isByShare() ? brief(change) + ": " + figures(change) : full(change);
  }

  /** "0.92 s → 0.51 s" */
  public static String figures(Change change) {
    return amount(change.basis(), change.before()) + " → " + amount(change.basis(), change.after());
  }

  /** The one sentence on the whole run, with no final full stop. */
  public static String headline(Judge judge) {
    if (judge.basis().isByShare()) {
      return "Compared by each profile's shares, which cannot tell whether the whole got faster";
    }
    Change whole = judge.whole();
    String same = whole.isInDoubt() ? "Too noisy to tell: " : "No change beyond noise: ";
    String sentence = whole.isChange() ? full(whole) : same + figuresWithUnit(whole);
    Change elapsed = judge.elapsed();
    if (elapsed != null && elapsed.isChange() && elapsed.verdict() != whole.verdict()) {
      sentence += (isTime(whole) ? " of CPU time" : "") + "; on the clock, " + full(elapsed);
    }
    return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
  }

  /** "0.92 s", "4.0G", "12%" */
  public static String amount(Basis basis, Amount amount) {
    return number(basis, amount.value());
  }

  /** "0.92 s ± 2.1%" for a run with repeats. */
  static String withSpread(Basis basis, Amount amount) {
    boolean hasSpread = amount.repeats() > 1 && amount.value() > 0;
    return amount(basis, amount)
        + (hasSpread ? " ± " + Numbers.percent(amount.spread() / amount.value()) : "");
  }

  /** "-0.41 s", "+2.0G", "+1.6 pt" */
  public static String difference(Change change) {
    if (change.basis().isByShare()) {
      return Numbers.points(change.difference());
    }
    String size = number(change.basis(), Math.abs(change.difference()));
    return size.matches("0( ms)?") ? size : (change.difference() < 0 ? "-" : "+") + size;
  }

  /** "12.3 s", "0.92 s", "45 ms" */
  public static String seconds(double seconds) {
    if (seconds < 0.0995) {
      return Math.round(seconds * 1000) + " ms";
    }
    return String.format(Locale.ROOT, seconds < 9.995 ? "%.2f s" : "%.1f s", seconds);
  }

  private static String figuresWithUnit(Change change) {
    return figures(change) + (isTime(change) ? "" : " " + change.basis().event());
  }

  private static String number(Basis basis, double value) {
    return switch (basis.quantity()) {
      case TIME -> seconds(value);
      case EVENTS, EXECUTIONS -> Numbers.compact(Math.round(value));
      case SHARE -> Numbers.percent(value);
    };
  }

  private static String factor(double factor) {
    if (factor >= 9.95) {
      return Numbers.exact(Math.round(factor)) + "×";
    }
    return String.format(Locale.ROOT, factor < 1.195 ? "%.2f×" : "%.1f×", factor);
  }

  private static boolean isTime(Change change) {
    return change.basis().quantity() == Basis.Quantity.TIME;
  }
}
