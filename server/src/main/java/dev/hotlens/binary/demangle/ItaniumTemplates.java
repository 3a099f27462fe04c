package dev.hotlens.binary.demangle;

import static dev.hotlens.binary.demangle.Nodes.NOTHING;
import static dev.hotlens.binary.demangle.Nodes.angles;
import static dev.hotlens.binary.demangle.Nodes.commas;
import static dev.hotlens.binary.demangle.Nodes.join;
import static dev.hotlens.binary.demangle.Nodes.parentheses;
import static dev.hotlens.binary.demangle.Nodes.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Template arguments, and the parameters ({@code T_}, {@code T0_}) that refer to them. */
final class ItaniumTemplates {
  private static final int NO_LAMBDA = -1;

  private final Itanium parser;
  private final SymbolReader in;

  /** What parameters stand for: the function's arguments, then those of each lambda within. */
  private List<List<SymbolNode>> levels = new ArrayList<>();

  private final List<Nodes.ForwardReference> forwardReferences = new ArrayList<>();
  private boolean refersForward;

  /** The level of the lambda being read, whose undeclared parameters are {@code auto}. */
  private int lambdaLevel = NO_LAMBDA;

  /** A constraint refers to levels that the symbol does not spell out. */
  private boolean inConstraint;

  /** How many types, values and templates have been given a name such as {@code $T0}. */
  private final int[] invented = new int[3];

  ItaniumTemplates(Itanium parser, SymbolReader in) {
    this.parser = parser;
    this.in = in;
  }

  SymbolNode inNewScope(Supplier<SymbolNode> rule) {
    List<List<SymbolNode>> outer = levels;
    forgetArguments();
    SymbolNode node = rule.get();
    levels = outer;
    return node;
  }

  void forgetArguments() {
    levels = new ArrayList<>();
  }

  /** With {@code ofFunction}, later parameters refer to these. */
  SymbolNode arguments(boolean ofFunction) {
    in.expect('I');
    List<SymbolNode> arguments = new ArrayList<>();
    List<SymbolNode> level = new ArrayList<>();
    if (ofFunction) {
      forgetArguments();
      levels.add(level);
    }
    while (!in.atAny("EQ")) {
      SymbolNode argument = argument();
      arguments.add(argument);
      level.add(
          argument instanceof Nodes.ArgumentPack pack
              ? new Nodes.ParameterPack(pack.elements())
              : argument);
    }
    requiresClause();
    in.expect('E');
    return angles(commas(arguments));
  }

  SymbolNode argument() {
    if (atDeclaration()) {
      declaration(new ArrayList<>(), "");
      return parser.nested(this::argument);
    }
    // GCC's older ABI opens a pack with I.
    if (in.skip('J') || in.skip('I')) {
      return parser.nested(() -> new Nodes.ArgumentPack(parser.until('E', this::argument)));
    }
    if (in.peek() == 'L') {
      return parser.expressions.expression();
    }
    if (!in.skip('X')) {
      return parser.types.type();
    }
    SymbolNode value = parser.expressions.expression();
    in.expect('E');
    return value;
  }

  SymbolNode parameter() {
    int start = in.position();
    in.expect('T');
    int level = in.skip('L') ? numberFromOne() : 0;
    int index = in.skip('_') ? 0 : numberFromOne();
    if (inConstraint) {
      String code = in.since(start);
      return text(code.substring(0, code.length() - 1));
    }
    if (refersForward && level == 0) {
      var reference = new Nodes.ForwardReference(index);
      forwardReferences.add(reference);
      return reference;
    }
    if (level < levels.size() && index < levels.get(level).size()) {
      return levels.get(level).get(index);
    }
    NotMangled.unless(level == lambdaLevel);
    return text("auto");
  }

  private int numberFromOne() {
    int number = in.decimal() + 1;
    in.expect('_');
    return number;
  }

  SymbolNode withForwardReferences(Supplier<SymbolNode> rule) {
    boolean outer = refersForward;
    refersForward = true;
    SymbolNode node = rule.get();
    refersForward = outer;
    return node;
  }

  int forwardReferenceCount() {
    return forwardReferences.size();
  }

  void resolveForwardReferences(int first) {
    List<Nodes.ForwardReference> open = forwardReferences.subList(first, forwardReferences.size());
    for (Nodes.ForwardReference reference : open) {
      NotMangled.unless(!levels.isEmpty() && reference.index < levels.get(0).size());
      reference.target = levels.get(0).get(reference.index);
    }
    open.clear();
  }

  /** NOTHING if none comes next. */
  SymbolNode requiresClause() {
    if (!in.skip('Q')) {
      return NOTHING;
    }
    boolean outer = inConstraint;
    inConstraint = true;
    SymbolNode constraint = parser.expressions.expression();
    inConstraint = outer;
    return join(" requires ", constraint);
  }

  /** Its template parameters and its parameters, with the E that ends them. */
  SymbolNode lambdaSignature() {
    int outerLambda = lambdaLevel;
    List<List<SymbolNode>> outer = levels;
    List<SymbolNode> level = new ArrayList<>();
    lambdaLevel = levels.size();
    levels = new ArrayList<>(outer);
    levels.add(level);
    List<SymbolNode> declarations = new ArrayList<>();
    while (atDeclaration()) {
      declarations.add(declaration(level, ""));
    }
    SymbolNode head =
        join(declarations.isEmpty() ? NOTHING : angles(commas(declarations)), requiresClause());
    List<SymbolNode> parameters = new ArrayList<>();
    while (!in.skip('v') && !in.atAny("EQ")) {
      parameters.add(parser.types.type());
    }
    SymbolNode signature = join(head, parentheses(commas(parameters)), requiresClause());
    in.expect('E');
    levels = outer;
    lambdaLevel = outerLambda;
    return signature;
  }

  private boolean atDeclaration() {
    return in.peek() == 'T' && "yptnk".indexOf(in.peek(1)) >= 0;
  }

  /** Declares a template parameter, which has no name in the symbol and so is given one. */
  private SymbolNode declaration(List<SymbolNode> level, String dots) {
    return parser.nested(
        () ->
            switch (in.take(2)) {
              case "Ty" -> join("typename ", dots, invent(0, level));
              case "Tk" -> join(constraintName(), " ", dots, invent(0, level));
              case "Tn" -> {
                SymbolNode name = invent(1, level);
                yield join(parser.types.type(), " ", dots, name);
              }
              case "Tt" -> {
                SymbolNode name = invent(2, level);
                yield join(
                    "template", angles(commas(innerDeclarations())), " typename ", dots, name);
              }
              case "Tp" -> declaration(level, "...");
              default -> throw new NotMangled();
            });
  }

  private SymbolNode constraintName() {
    boolean outer = inConstraint;
    inConstraint = true;
    SymbolNode name = parser.names.name(null);
    inConstraint = outer;
    return name;
  }

  private List<SymbolNode> innerDeclarations() {
    List<List<SymbolNode>> outer = levels;
    List<SymbolNode> level = new ArrayList<>();
    levels = new ArrayList<>(outer);
    levels.add(level);
    List<SymbolNode> declarations = new ArrayList<>();
    while (!in.atAny("EQ")) {
      declarations.add(declaration(level, ""));
    }
    requiresClause();
    in.expect('E');
    levels = outer;
    return declarations;
  }

  private SymbolNode invent(int kind, List<SymbolNode> level) {
    int number = invented[kind]++;
    SymbolNode name = text(List.of("$T", "$N", "$TT").get(kind) + (number == 0 ? "" : number - 1));
    level.add(name);
    return name;
  }
}
