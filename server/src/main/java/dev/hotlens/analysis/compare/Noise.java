package dev.hotlens.analysis.compare;

/** Tells a change from what two runs of one program differ by anyway. */
final class Noise {
  /** What a single run cannot tell from chance, as a part of the earlier cost. */
  static final double WITHOUT_REPEATS = 0.10;

  /** Repeats that follow each other agree better than runs that are minutes apart. */
  private static final double WITH_REPEATS = 0.02;

  /** A program has thousands of lines, and at three errors some would always seem to change. */
  private static final double STANDARD_ERRORS = 3.5;

  /**
   * Student's t for 99%, by degrees of freedom from 1. It is capped at that for 4, or two repeats
   * would hide a program that takes twice as long.
   */
  private static final double[] STUDENT = {
    4.60, 4.60, 4.60, 4.60, 4.03, 3.71, 3.50, 3.36, 3.25, 3.17
  };

  private Noise() {}

  /** The least difference between the two values that counts as a change. */
  static double between(Amount before, Amount after) {
    return Math.max(fromSampling(before, after), fromRunToRun(before, after));
  }

  /** Stricter, since a rebuild also moves samples between neighbouring lines. */
  static double betweenLines(Amount before, Amount after) {
    return fromSampling(before, after) + fromRunToRun(before, after);
  }

  private static double fromSampling(Amount before, Amount after) {
    return STANDARD_ERRORS * Math.hypot(before.samplingError(), after.samplingError());
  }

  private static double fromRunToRun(Amount before, Amount after) {
    if (before.repeats() < 2 || after.repeats() < 2) {
      return Math.max(
          WITHOUT_REPEATS * before.value(), 3 * Math.max(before.spread(), after.spread()));
    }
    int freedom = before.repeats() + after.repeats() - 2;
    double variance = (squares(before) + squares(after)) / freedom;
    double error = Math.sqrt(variance * (1.0 / before.repeats() + 1.0 / after.repeats()));
    return Math.max(WITH_REPEATS * before.value(), student(freedom) * error);
  }

  private static double squares(Amount amount) {
    return amount.spread() * amount.spread() * (amount.repeats() - 1);
  }

  /** Past the table, this is within 1% of the true value. */
  private static double student(int freedom) {
    return freedom <= STUDENT.length ? STUDENT[freedom - 1] : 2.576 + 5.7 / freedom;
  }
}
