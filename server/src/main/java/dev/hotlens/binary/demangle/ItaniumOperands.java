package dev.hotlens.binary.demangle;

import static dev.hotlens.binary.demangle.Nodes.join;
import static dev.hotlens.binary.demangle.Nodes.parentheses;
import static dev.hotlens.binary.demangle.Nodes.text;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** The leaves of an expression in a C++ symbol: literals, parameters and dependent names. */
final class ItaniumOperands {
  /** By the type's letter. Literals of other types are written with a cast. */
  private static final Map<Character, String> SUFFIXES =
      Map.of('i', "", 'j', "u", 'l', "l", 'm', "ul", 'x', "ll", 'y', "ull");

  private final Itanium parser;
  private final SymbolReader in;

  ItaniumOperands(Itanium parser, SymbolReader in) {
    this.parser = parser;
    this.in = in;
  }

  /** What follows an L. */
  SymbolNode literal() {
    SymbolNode value = literalValue();
    in.expect('E');
    return value;
  }

  private SymbolNode literalValue() {
    if (in.skip("_Z") || in.skip('Z')) {
      return parser.encoding();
    }
    if (in.at("b0") || in.at("b1")) {
      return text(in.take(2).equals("b1") ? "true" : "false");
    }
    if (in.skip("Dn")) {
      in.skip('0');
      return text("nullptr");
    }
    if (in.skip("Ul")) {
      SymbolNode signature = parser.templates.lambdaSignature();
      in.digits();
      in.expect('_');
      return join("[]", signature, "{...}");
    }
    if (in.skip('f')) {
      return text(hexFloat(Float.intBitsToFloat((int) bits(8))) + "f");
    }
    if (in.skip('d')) {
      return text(hexFloat(Double.longBitsToDouble(bits(16))));
    }
    if (in.peek() == 'A') {
      return join("\"<", parser.types.type(), ">\"");
    }
    String suffix = SUFFIXES.get(in.peek());
    SymbolNode type = parser.types.type();
    String number = signedNumber();
    NotMangled.unless(!number.isEmpty());
    return suffix != null ? text(number + suffix) : join(parentheses(type), number);
  }

  private long bits(int hexDigits) {
    String digits = in.take(hexDigits);
    NotMangled.unless(digits.chars().allMatch(HexFormat::isHexDigit));
    return HexFormat.fromHexDigitsToLong(digits);
  }

  /** As printf's %a has it. */
  private static String hexFloat(double value) {
    return Double.toHexString(value).replace(".0p", "p").replaceFirst("p(?=\\d)", "p+");
  }

  /** Empty if none comes next. */
  String signedNumber() {
    return (in.skip('n') ? "-" : "") + in.digits();
  }

  SymbolNode functionParameter() {
    if (in.skip("fpT")) {
      return text("this");
    }
    if (!in.skip("fp")) {
      in.skip("fL");
      in.digits();
      in.expect('p');
    }
    parser.types.qualifiers();
    String number = in.digits();
    in.expect('_');
    return text("fp" + number);
  }

  /** A name that depends on a template parameter, such as {@code T::value}. */
  SymbolNode unresolvedName(String global) {
    if (!in.skip("sr")) {
      return join(global, baseName());
    }
    if (in.at("St") || in.at("NSt")) {
      // GCC writes the scope as an ordinary type.
      return join(parser.types.type(), "::", baseName());
    }
    List<Object> parts = new ArrayList<>(List.of(global));
    boolean hasLevels = in.skip('N') || in.atDigit();
    if (!in.atDigit()) {
      parts.addAll(List.of(withArguments(unresolvedType()), "::"));
    }
    while (hasLevels && !in.skip('E')) {
      parts.addAll(List.of(withArguments(parser.names.sourceName()), "::"));
    }
    parts.add(baseName());
    return join(parts.toArray());
  }

  private SymbolNode unresolvedType() {
    if (in.peek() == 'T') {
      return parser.substitutable(parser.templates.parameter());
    }
    return in.peek() == 'D'
        ? parser.substitutable(parser.types.decltype())
        : parser.names.substitution();
  }

  private SymbolNode baseName() {
    if (in.atDigit()) {
      return withArguments(parser.names.sourceName());
    }
    if (in.skip("dn")) {
      return join("~", in.atDigit() ? withArguments(parser.names.sourceName()) : unresolvedType());
    }
    in.skip("on");
    return withArguments(parser.names.operatorName(null));
  }

  private SymbolNode withArguments(SymbolNode name) {
    return in.peek() == 'I' ? parser.names.withArguments(name, null) : name;
  }
}
