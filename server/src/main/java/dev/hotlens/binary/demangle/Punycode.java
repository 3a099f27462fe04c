package dev.hotlens.binary.demangle;

import java.util.ArrayList;
import java.util.List;

/** Decodes identifiers outside ASCII as RFC 3492 has them, but for an underscore as separator. */
final class Punycode {
  private static final String DIGITS = "abcdefghijklmnopqrstuvwxyz0123456789";
  private static final int BASE = 36;
  private static final int MIN_THRESHOLD = 1;
  private static final int MAX_THRESHOLD = 26;

  /** Decoding takes quadratic time. */
  private static final int MAX_LENGTH = 1024;

  private Punycode() {}

  static String decode(String encoded) {
    NotMangled.unless(encoded.length() <= MAX_LENGTH);
    int separator = encoded.lastIndexOf('_');
    List<Integer> points =
        new ArrayList<>(encoded.substring(0, Math.max(0, separator)).chars().boxed().toList());
    var in = new SymbolReader(encoded, separator + 1);
    long point = 128;
    long place = 0;
    int bias = 72;
    for (boolean first = true; !in.atEnd(); first = false) {
      long delta = readNumber(in, bias);
      int length = points.size() + 1;
      bias = adapt(delta / (first ? 700 : 2), length);
      point += (place + delta) / length;
      place = (place + delta) % length;
      NotMangled.unless(point <= Character.MAX_CODE_POINT);
      points.add((int) place++, (int) point);
    }
    var text = new StringBuilder();
    points.forEach(text::appendCodePoint);
    return text.toString();
  }

  private static long readNumber(SymbolReader in, int bias) {
    long number = 0;
    long weight = 1;
    for (int k = BASE; ; k += BASE) {
      int digit = DIGITS.indexOf(in.next());
      NotMangled.unless(digit >= 0 && weight <= Integer.MAX_VALUE);
      number += digit * weight;
      int threshold = Math.max(MIN_THRESHOLD, Math.min(MAX_THRESHOLD, k - bias));
      if (digit < threshold) {
        return number;
      }
      weight *= BASE - threshold;
    }
  }

  private static int adapt(long dampedDelta, int length) {
    long delta = dampedDelta + dampedDelta / length;
    int k = 0;
    for (; delta > (BASE - MIN_THRESHOLD) * MAX_THRESHOLD / 2; k += BASE) {
      delta /= BASE - MIN_THRESHOLD;
    }
    return k + (int) (BASE * delta / (delta + 38));
  }
}
