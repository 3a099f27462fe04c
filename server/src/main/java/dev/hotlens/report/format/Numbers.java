package dev.hotlens.report.format;

import dev.hotlens.io.Unsigned;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

/** Counts and shares as people read them, the same in every locale. Counts are unsigned. */
public final class Numbers {
  private static final String PREFIXES = "KMGTPE";

  private Numbers() {}

  /** 1,234,567 */
  public static String exact(long count) {
    var digits = new StringBuilder(Long.toUnsignedString(count));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** 999, 1.2K, 12K, 1.2M */
  public static String compact(long count) {
    if (Unsigned.less(count, 1000)) {
      return Long.toString(count);
    }
    double scaled = Unsigned.toDouble(count) / 1000;
    int prefix = 0;
    while (scaled >= 999.5) {
      scaled /= 1000;
      prefix++;
    }
    return twoDigits(scaled) + PREFIXES.charAt(prefix);
  }

  /** 999 B, 1.2 KB, 12 MB */
  public static String bytes(long size) {
    return compact(size).replaceFirst("([A-Z]?)$", " $1B");
  }

  /** Of a fraction of 1: 0%, &lt;0.1%, 1.2%, 12% */
  public static String percent(double share) {
    if (share == 0) {
      return "0%";
    }
    return share < 0.001 ? "<0.1%" : twoDigits(share * 100) + "%";
  }

  /** 10, 99.9: no exponent and no trailing zero. */
  public static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  /** "1 sample", "1,200 samples", for a plural that ends in s. */
  public static String counted(long count, String plural) {
    return exact(count) + " " + unit(count, plural);
  }

  public static String unit(long count, String plural) {
    return count == 1 ? plural.substring(0, plural.length() - 1) : plural;
  }

  /** For JSON, which has no unsigned numbers. */
  public static BigInteger big(long count) {
    BigInteger signed = BigInteger.valueOf(count);
    return count >= 0 ? signed : signed.add(BigInteger.ONE.shiftLeft(Long.SIZE));
  }

  private static String twoDigits(double number) {
    long tenths = Math.round(number * 10);
    return tenths < 100 ? tenths / 10 + "." + tenths % 10 : Long.toString(Math.round(number));
  }

  /** A difference between two shares, in percentage points: "+1.2 pt". */
  public static String points(double difference) {
    return String.format(Locale.ROOT, "%+.1f pt", difference * 100);
  }
}
