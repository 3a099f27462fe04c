package dev.hotlens.analysis.review;

import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which changes fail a build.
 *
 * @param heat with no grade, this heat and any hotter trips the gate
 * @param topPercent 0 for no grade
 */
public record Gate(Heat heat, double topPercent) {
  private static final Pattern GRADE = Pattern.compile("top-(\\d{1,3}(?:\\.\\d{1,4})?)%?");

  /** Of "hot", "warm" or a grade such as "top-50"; null for other text. */
  public static @Nullable Gate parse(String text) {
    Matcher grade = GRADE.matcher(text);
    if (grade.matches()) {
      double percent = Double.parseDouble(grade.group(1));
      return percent >= 1 && percent <= 100 ? new Gate(Heat.WARM, percent) : null;
    }
    return switch (text) {
      case "hot" -> new Gate(Heat.HOT, 0);
      case "warm" -> new Gate(Heat.WARM, 0);
      default -> null;
    };
  }

  public boolean isGrade() {
    return topPercent > 0;
  }

  /** As {@link #parse} reads it. */
  public String id() {
    return isGrade()
        ? "top-" + BigDecimal.valueOf(topPercent).stripTrailingZeros().toPlainString()
        : heat.id();
  }

  public boolean isTrippedBy(Change change, HeatScale scale) {
    return (change.is(Heat.HOT) || change.is(heat))
        && (!isGrade()
            || scale.topPercent(change.heat().rank()).orElse(Double.MAX_VALUE) <= topPercent);
  }

  public long countTripping(HotPaths review) {
    return review.changes().stream()
        .filter(change -> isTrippedBy(change, review.profile().scale()))
        .count();
  }

  /** A gate never passes what was not read. */
  public boolean passes(HotPaths review) {
    return review.gaps().isEmpty() && countTripping(review) == 0;
  }
}
