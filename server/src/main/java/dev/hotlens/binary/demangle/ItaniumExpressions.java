package dev.hotlens.binary.demangle;

import static dev.hotlens.binary.demangle.Nodes.NOTHING;
import static dev.hotlens.binary.demangle.Nodes.angles;
import static dev.hotlens.binary.demangle.Nodes.commas;
import static dev.hotlens.binary.demangle.Nodes.expansion;
import static dev.hotlens.binary.demangle.Nodes.join;
import static dev.hotlens.binary.demangle.Nodes.operand;
import static dev.hotlens.binary.demangle.Nodes.parentheses;
import static dev.hotlens.binary.demangle.Nodes.text;

import java.util.function.Supplier;

/** The expressions that stand in a C++ symbol's template arguments, decltypes and constraints. */
final class ItaniumExpressions {
  private final Itanium parser;
  private final SymbolReader in;
  private final ItaniumOperands operands;

  ItaniumExpressions(Itanium parser, SymbolReader in) {
    this.parser = parser;
    this.in = in;
    operands = new ItaniumOperands(parser, in);
  }

  SymbolNode expression() {
    return parser.nested(
        () -> {
          String global = in.skip("gs") ? "::" : "";
          Operator operator = Operator.read(in);
          return operator != null ? operation(operator, global) : withoutOperator(global);
        });
  }

  private SymbolNode operation(Operator operator, String global) {
    String sign = operator.spelling();
    Precedence precedence = operator.precedence();
    SymbolNode printed =
        switch (operator.syntax()) {
          case BINARY -> binary(expression(), operator, expression());
          case PREFIX -> join(sign, tighter(precedence));
          case POSTFIX ->
              in.skip('_') ? join(sign, tighter(Precedence.UNARY)) : join(next(precedence), sign);
          case INDEX -> join(tighter(precedence), enclosed("[", expression(), "]"));
          case MEMBER -> join(next(precedence), sign, tighter(precedence));
          case NEW -> allocation(global + sign);
          case DELETE -> join(global, sign, " ", expression());
          case CALL -> join(expression(), argumentsUntil('E'));
          case CONDITIONAL ->
              join(tighter(precedence), " ? ", expression(), " : ", next(Precedence.ASSIGNMENT));
          case NAMED_CAST -> join(sign, angles(parser.types.type()), parentheses(expression()));
          case OF_TYPE -> join(sign, " ", parentheses(parser.types.type()));
          case OF_VALUE -> join(sign, " ", parentheses(expression()));
        };
    return Nodes.expression(precedence, printed);
  }

  /** The next expression, in parentheses if it binds less tightly than {@code loosest}. */
  private SymbolNode next(Precedence loosest) {
    return operand(expression(), loosest);
  }

  /** The next expression, in parentheses unless it binds more tightly than the operator. */
  private SymbolNode tighter(Precedence operator) {
    return next(operator.tighter());
  }

  private static SymbolNode binary(SymbolNode left, Operator operator, SymbolNode right) {
    Precedence precedence = operator.precedence();
    String sign = operator.spelling();
    boolean assigns = precedence == Precedence.ASSIGNMENT;
    SymbolNode plain =
        join(
            operand(left, assigns ? Precedence.AND : precedence),
            sign.equals(",") ? ", " : " " + sign + " ",
            operand(right, assigns ? precedence : precedence.tighter()));
    boolean looksLikeEnd = sign.equals(">") || sign.equals(">>");
    return out -> out.print(looksLikeEnd && out.inTemplateArguments() ? parentheses(plain) : plain);
  }

  private SymbolNode allocation(String keyword) {
    SymbolNode placement = in.skip('_') ? NOTHING : argumentsUntil('_');
    SymbolNode type = parser.types.type();
    in.skip("pi");
    return join(keyword, placement, " ", type, in.skip('E') ? NOTHING : argumentsUntil('E'));
  }

  private SymbolNode withoutOperator(String global) {
    if (in.skip('L')) {
      return operands.literal();
    }
    if (in.peek() == 'T') {
      return parser.templates.parameter();
    }
    if (in.at("fp") || (in.at("fL") && Character.isDigit(in.peek(2)))) {
      return operands.functionParameter();
    }
    if (in.skip('f')) {
      return fold();
    }
    if (in.skip('u')) {
      return join(
          parser.names.sourceName(),
          parentheses(commas(parser.until('E', parser.templates::argument))));
    }
    int start = in.position();
    return switch (in.take(2)) {
      case "cv" -> {
        SymbolNode type = parentheses(parser.types.conversionType(false));
        yield Nodes.expression(
            Precedence.CAST, type, in.skip('_') ? argumentsUntil('E') : parentheses(expression()));
      }
      case "cp" ->
          Nodes.expression(Precedence.POSTFIX, parentheses(expression()), argumentsUntil('E'));
      case "il" -> initializers();
      case "tl" -> join(parser.types.type(), initializers());
      case "nx" -> Nodes.expression(Precedence.UNARY, "noexcept ", parentheses(expression()));
      case "sp" -> expansion(expression());
      case "sZ" ->
          in.peek() == 'T'
              ? join("sizeof...", parentheses(expansion(expression())))
              : join("sizeof... ", parentheses(expression()));
      case "sP" ->
          join("sizeof... ", parentheses(commas(parser.until('E', parser.templates::argument))));
      case "tr" -> text("throw");
      case "tw" -> join("throw ", expression());
      case "so" -> subobject();
      case "mc" -> {
        SymbolNode cast =
            Nodes.expression(
                Precedence.UNARY, parentheses(parser.types.type()), parentheses(expression()));
        operands.signedNumber();
        in.expect('E');
        yield cast;
      }
      case "rq" -> requirements(NOTHING);
      case "rQ" ->
          requirements(join(" ", parentheses(commas(parser.until('_', parser.types::type)))));
      default -> {
        in.seek(start);
        yield operands.unresolvedName(global);
      }
    };
  }

  private SymbolNode argumentsUntil(char end) {
    return parentheses(commas(parser.until(end, this::expression)));
  }

  private static SymbolNode enclosed(String open, SymbolNode inner, String close) {
    return out -> out.enclose(open, inner, close);
  }

  private SymbolNode initializers() {
    return join("{", commas(parser.until('E', this::initializer)), "}");
  }

  private SymbolNode initializer() {
    SymbolNode designator =
        in.skip("di")
            ? join(".", parser.names.sourceName())
            : in.skip("dx")
                ? join("[", expression(), "]")
                : in.skip("dX") ? join("[", expression(), " ... ", expression(), "]") : null;
    if (designator == null) {
      return expression();
    }
    boolean last = !in.at("di") && !in.at("dx") && !in.at("dX");
    return join(designator, last ? " = " : "", parser.nested(this::initializer));
  }

  /** {@code (... + pack)} or {@code (pack + ...)}, and the same with a first or last value. */
  private SymbolNode fold() {
    char kind = in.next();
    Operator operator = Operator.read(in);
    if (operator == null) {
      throw new NotMangled();
    }
    String sign = " " + operator.spelling() + " ";
    Supplier<SymbolNode> pack = () -> parentheses(expansion(expression()));
    return parentheses(
        switch (kind) {
          case 'l' -> join("...", sign, pack.get());
          case 'r' -> join(pack.get(), sign, "...");
          case 'L' -> join(next(Precedence.CAST), sign, "...", sign, pack.get());
          case 'R' -> join(pack.get(), sign, "...", sign, next(Precedence.CAST));
          default -> throw new NotMangled();
        });
  }

  private SymbolNode subobject() {
    SymbolNode type = parser.types.type();
    SymbolNode whole = expression();
    String offset = operands.signedNumber();
    while (in.skip('_')) {
      in.digits();
    }
    in.skip('p');
    in.expect('E');
    return join(whole, ".<", type, " at offset ", offset.isEmpty() ? "0" : offset, ">");
  }

  private SymbolNode requirements(SymbolNode parameters) {
    return join(
        "requires",
        parameters,
        " ",
        enclosed("{", join(parser.until('E', this::requirement).toArray()), " }"));
  }

  private SymbolNode requirement() {
    return switch (in.next()) {
      case 'T' -> join(" typename ", parser.types.type(), ";");
      case 'Q' -> join(" requires ", expression(), ";");
      case 'X' -> {
        SymbolNode value = expression();
        if (!in.atAny("NR")) {
          yield join(" ", value, ";");
        }
        yield join(
            " ",
            enclosed("{", value, "}"),
            in.skip('N') ? " noexcept" : "",
            in.skip('R') ? join(" -> ", parser.names.name(null)) : NOTHING,
            ";");
      }
      default -> throw new NotMangled();
    };
  }
}
