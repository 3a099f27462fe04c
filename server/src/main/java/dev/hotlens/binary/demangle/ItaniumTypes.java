package dev.hotlens.binary.demangle;

import static dev.hotlens.binary.demangle.Nodes.NOTHING;
import static dev.hotlens.binary.demangle.Nodes.commas;
import static dev.hotlens.binary.demangle.Nodes.expansion;
import static dev.hotlens.binary.demangle.Nodes.join;
import static dev.hotlens.binary.demangle.Nodes.parentheses;
import static dev.hotlens.binary.demangle.Nodes.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The types in a C++ symbol. */
final class ItaniumTypes {
  /** By their letter, from a to z. */
  private static final List<String> BUILT_IN =
      List.of(
          "signed char",
          "bool",
          "char",
          "double",
          "long double",
          "float",
          "__float128",
          "unsigned char",
          "int",
          "unsigned int",
          "",
          "long",
          "unsigned long",
          "__int128",
          "unsigned __int128",
          "",
          "",
          "",
          "short",
          "unsigned short",
          "",
          "void",
          "wchar_t",
          "long long",
          "unsigned long long",
          "...");

  /** By the letter after D. */
  private static final Map<Character, String> MORE_BUILT_IN =
      Map.of(
          'd',
          "decimal64",
          'e',
          "decimal128",
          'f',
          "decimal32",
          'h',
          "half",
          'i',
          "char32_t",
          's',
          "char16_t",
          'u',
          "char8_t",
          'a',
          "auto",
          'c',
          "decltype(auto)",
          'n',
          "std::nullptr_t");

  private final Itanium parser;
  private final SymbolReader in;

  /** False in a conversion operator's type, where template arguments are the operator's. */
  private boolean takesArguments = true;

  ItaniumTypes(Itanium parser, SymbolReader in) {
    this.parser = parser;
    this.in = in;
  }

  SymbolNode type() {
    char letter = in.peek();
    if (letter >= 'a' && letter <= 'z' && !BUILT_IN.get(letter - 'a').isEmpty()) {
      return text(BUILT_IN.get(in.next() - 'a'));
    }
    String other = letter == 'D' ? MORE_BUILT_IN.get(in.peek(1)) : null;
    if (other != null) {
      in.take(2);
      return text(other);
    }
    if (in.skip("DF")) {
      return floatType();
    }
    if (letter == 'S' && !in.at("St") && !parser.names.atModule()) {
      SymbolNode earlier = parser.names.substitution();
      return takesArguments && in.peek() == 'I'
          ? parser.substitutable(parser.names.withArguments(earlier, null))
          : earlier;
    }
    return parser.substitutable(parser.nested(this::compoundType));
  }

  SymbolNode conversionType(boolean inFunctionName) {
    boolean outer = takesArguments;
    takesArguments = false;
    SymbolNode type = inFunctionName ? parser.templates.withForwardReferences(this::type) : type();
    takesArguments = outer;
    return type;
  }

  /** With a space before each. */
  String qualifiers() {
    String restrict = in.skip('r') ? " restrict" : "";
    String volatility = in.skip('V') ? " volatile" : "";
    return (in.skip('K') ? " const" : "") + volatility + restrict;
  }

  SymbolNode decltype() {
    in.take(2);
    SymbolNode value = parser.expressions.expression();
    in.expect('E');
    return join("decltype", parentheses(value));
  }

  private SymbolNode floatType() {
    if (in.skip("16b")) {
      return text("std::bfloat16_t");
    }
    String bits = in.digits();
    boolean extended = in.skip('x');
    NotMangled.unless(extended || in.skip('_'));
    return text("_Float" + bits + (extended ? "x" : ""));
  }

  private SymbolNode compoundType() {
    if (atFunctionType()) {
      return functionType();
    }
    if (in.atAny("rVKU") && !in.at("Ut") && !in.at("Ul")) {
      return qualifiedType();
    }
    int start = in.position();
    return switch (in.next()) {
      case 'P' -> new Declarators.Pointer(type(), "*");
      case 'R' -> new Declarators.Pointer(type(), "&");
      case 'O' -> new Declarators.Pointer(type(), "&&");
      case 'C' -> join(type(), " complex");
      case 'G' -> join(type(), " imaginary");
      case 'M' -> new Declarators.MemberPointer(type(), type());
      case 'A' -> {
        SymbolNode size = dimension();
        yield new Declarators.Array(type(), size);
      }
      case 'u' -> {
        String name = parser.names.identifier();
        yield in.skip('I')
            ? join(name, parentheses(commas(parser.until('E', parser.templates::argument))))
            : text(name);
      }
      default -> {
        in.seek(start);
        yield in.peek() == 'D'
            ? extendedType()
            : in.peek() == 'T' ? parameterOrTagged() : parser.names.name(null);
      }
    };
  }

  private SymbolNode extendedType() {
    if (in.at("Dt") || in.at("DT")) {
      return decltype();
    }
    return switch (in.take(2)) {
      case "Dp" -> expansion(type());
      case "Dk" -> join(parser.names.name(null), " auto");
      case "DK" -> join(parser.names.name(null), " decltype(auto)");
      case "DB" -> join("_BitInt(", dimension(), ")");
      case "DU" -> join("unsigned _BitInt(", dimension(), ")");
      case "Dv" -> {
        SymbolNode size = dimension();
        yield join(in.skip('p') ? text("pixel") : type(), " vector[", size, "]");
      }
      default -> throw new NotMangled();
    };
  }

  private SymbolNode parameterOrTagged() {
    String keyword =
        in.skip("Ts") ? "struct " : in.skip("Tu") ? "union " : in.skip("Te") ? "enum " : null;
    if (keyword != null) {
      return join(keyword, parser.names.name(null));
    }
    SymbolNode parameter = parser.templates.parameter();
    return takesArguments && in.peek() == 'I'
        ? parser.names.withArguments(parser.substitutable(parameter), null)
        : parameter;
  }

  private SymbolNode dimension() {
    SymbolNode size =
        in.atDigit() || in.peek() == '_' ? text(in.digits()) : parser.expressions.expression();
    in.expect('_');
    return size;
  }

  private SymbolNode qualifiedType() {
    if (in.skip('U')) {
      String qualifier = parser.names.identifier();
      SymbolNode arguments = in.peek() == 'I' ? parser.templates.arguments(false) : NOTHING;
      return join(parser.nested(this::qualifiedType), " ", qualifier, arguments);
    }
    String qualifiers = qualifiers();
    return qualifiers.isEmpty() ? type() : new Declarators.Qualified(type(), qualifiers);
  }

  private boolean atFunctionType() {
    int start = in.position();
    qualifiers();
    boolean found = in.peek() == 'F' || (in.skip('D') && in.atAny("oOwx"));
    in.seek(start);
    return found;
  }

  private SymbolNode functionType() {
    String qualifiers = qualifiers();
    SymbolNode exceptions = exceptionSpecification();
    in.skip("Dx");
    in.expect('F');
    in.skip('Y');
    SymbolNode result = type();
    List<SymbolNode> parameters = new ArrayList<>();
    while (!in.at("E") && !in.at("RE") && !in.at("OE")) {
      if (!in.skip('v')) {
        parameters.add(type());
      }
    }
    String reference = in.skip('R') ? " &" : in.skip('O') ? " &&" : "";
    in.expect('E');
    return new Declarators.FunctionType(
        result, commas(parameters), join(qualifiers, reference, exceptions));
  }

  private SymbolNode exceptionSpecification() {
    if (in.skip("DO")) {
      SymbolNode condition = parser.expressions.expression();
      in.expect('E');
      return join(" noexcept", parentheses(condition));
    }
    if (in.skip("Dw")) {
      return join(" throw", parentheses(commas(parser.until('E', this::type))));
    }
    return in.skip("Do") ? text(" noexcept") : NOTHING;
  }
}
