package dev.hotlens.binary.demangle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rust's older symbols, which look like nested C++ names whose last part is a hash. */
final class RustLegacy {
  private static final Pattern HASH = Pattern.compile("h[0-9a-f]{16}");
  private static final Pattern ESCAPE = Pattern.compile("\\$([A-Z]{1,2}|u[0-9a-f]{1,6})\\$");
  private static final Map<String, String> ESCAPED =
      Map.of("SP", "@", "BP", "*", "RF", "&", "LT", "<", "GT", ">", "LP", "(", "RP", ")", "C", ",");

  private RustLegacy() {}

  /** Reads what follows {@code _Z}. The name has no hash; null if the symbol is not Rust's. */
  static @Nullable String demangle(SymbolReader in) {
    List<String> parts = new ArrayList<>();
    boolean nested = in.skip('N');
    while (nested && in.atDigit()) {
      parts.add(in.take(in.decimal()));
    }
    if (parts.size() < 2
        || !in.skip('E')
        || !HASH.matcher(parts.remove(parts.size() - 1)).matches()) {
      return null;
    }
    return parts.stream().map(RustLegacy::unescape).collect(Collectors.joining("::"));
  }

  private static String unescape(String part) {
    String text = (part.startsWith("_$") ? part.substring(1) : part).replace("..", "::");
    return ESCAPE
        .matcher(text)
        .replaceAll(escape -> Matcher.quoteReplacement(character(escape.group(1))));
  }

  private static String character(String code) {
    if (code.charAt(0) != 'u') {
      return ESCAPED.getOrDefault(code, "$" + code + "$");
    }
    int point = Integer.parseInt(code.substring(1), 16);
    NotMangled.unless(Character.isValidCodePoint(point) && !Character.isISOControl(point));
    return Character.toString(point);
  }
}
