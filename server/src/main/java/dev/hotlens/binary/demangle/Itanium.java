package dev.hotlens.binary.demangle;

import static dev.hotlens.binary.demangle.Nodes.NOTHING;
import static dev.hotlens.binary.demangle.Nodes.commas;
import static dev.hotlens.binary.demangle.Nodes.join;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Parses one C++ symbol by the Itanium ABI, which every platform but Windows follows. The methods
 * here and in the four parts are named after the ABI's grammar.
 */
final class Itanium {
  private static final Map<String, String> ABOUT_TYPES =
      Map.of(
          "TV", "vtable for ", "TT", "VTT for ", "TI", "typeinfo for ", "TS", "typeinfo name for ");
  private static final Map<String, String> ABOUT_VARIABLES =
      Map.of(
          "TW",
          "thread-local wrapper routine for ",
          "TH",
          "thread-local initialization routine for ",
          "GV",
          "guard variable for ");

  final SymbolReader in;
  final Budget budget = new Budget();

  /** The names and types so far, which {@code S_}, {@code S0_} and so on refer to. */
  final List<SymbolNode> substitutions = new ArrayList<>();

  final ItaniumNames names;
  final ItaniumTypes types;
  final ItaniumTemplates templates;
  final ItaniumExpressions expressions;

  private Itanium(SymbolReader in) {
    this.in = in;
    names = new ItaniumNames(this, in);
    types = new ItaniumTypes(this, in);
    templates = new ItaniumTemplates(this, in);
    expressions = new ItaniumExpressions(this, in);
  }

  /** Reads what follows {@code _Z}, up to a suffix that starts with a dot. */
  static String demangle(SymbolReader in, Form form) {
    var out = new NodePrinter(form);
    var parser = new Itanium(in);
    if (form == Form.SIGNATURE || in.atAny("GT")) {
      out.print(parser.encoding());
    } else {
      out.print(parser.entityName(new ItaniumNames.Traits()));
      while (!in.atEnd() && in.peek() != '.') {
        in.next();
      }
    }
    return out.toString();
  }

  SymbolNode encoding() {
    return nested(() -> templates.inNewScope(() -> in.atAny("GT") ? specialName() : entity()));
  }

  /** Every rule that can come back to itself passes through here. */
  SymbolNode nested(Supplier<SymbolNode> rule) {
    budget.enter();
    SymbolNode node = rule.get();
    budget.leave();
    return node;
  }

  /** Applies a rule until {@code end}, which is skipped. */
  List<SymbolNode> until(char end, Supplier<SymbolNode> rule) {
    List<SymbolNode> nodes = new ArrayList<>();
    while (!in.skip(end)) {
      nodes.add(rule.get());
    }
    return nodes;
  }

  SymbolNode substitutable(SymbolNode node) {
    substitutions.add(node);
    return node;
  }

  /** A function or variable. Unlike an encoding, it leaves its template arguments in force. */
  SymbolNode entity() {
    var traits = new ItaniumNames.Traits();
    SymbolNode name = entityName(traits);
    if (atEndOfEncoding()) {
      return name;
    }
    SymbolNode attributes =
        in.skip("Ua9enable_ifI")
            ? join(" [enable_if:", commas(until('E', templates::argument)), "]")
            : NOTHING;
    SymbolNode result = traits.isTemplate && !traits.hasNoResult ? types.type() : NOTHING;
    List<SymbolNode> parameters = new ArrayList<>();
    if (!in.skip('v')) {
      parameters.add(traits.hasExplicitObject ? join("this ", types.type()) : types.type());
      while (!atEndOfEncoding() && in.peek() != 'Q') {
        parameters.add(types.type());
      }
    }
    SymbolNode qualifiers = join(traits.qualifiers, attributes, templates.requiresClause());
    return new Declarators.NamedFunction(
        name, new Declarators.FunctionType(result, commas(parameters), qualifiers));
  }

  private SymbolNode entityName(ItaniumNames.Traits traits) {
    int references = templates.forwardReferenceCount();
    SymbolNode name = names.name(traits);
    templates.resolveForwardReferences(references);
    return name;
  }

  private boolean atEndOfEncoding() {
    return in.atEnd() || in.atAny("E._");
  }

  private SymbolNode specialName() {
    String code = in.take(2);
    if (ABOUT_TYPES.containsKey(code)) {
      return join(ABOUT_TYPES.get(code), types.type());
    }
    if (ABOUT_VARIABLES.containsKey(code)) {
      return join(ABOUT_VARIABLES.get(code), names.name(null));
    }
    return switch (code) {
      case "TA" -> join("template parameter object for ", templates.argument());
      case "Th", "Tv" -> {
        skipCallOffset(code.charAt(1));
        yield join(code.equals("Tv") ? "virtual thunk to " : "non-virtual thunk to ", encoding());
      }
      case "Tc" -> {
        skipCallOffset(in.next());
        skipCallOffset(in.next());
        yield join("covariant return thunk to ", encoding());
      }
      case "TC" -> {
        SymbolNode derived = types.type();
        skipOffset();
        yield join("construction vtable for ", types.type(), "-in-", derived);
      }
      case "GR" -> {
        SymbolNode name = names.name(null);
        while (!in.atEnd() && in.next() != '_') {
          // Its number among the temporaries of one variable is not shown.
        }
        yield join("reference temporary for ", name);
      }
      case "GT" -> {
        NotMangled.unless(in.skip('t'));
        yield join("transaction clone for ", encoding());
      }
      case "GI" -> join("initializer for module ", names.moduleName());
      default -> throw new NotMangled();
    };
  }

  private void skipCallOffset(char kind) {
    NotMangled.unless(kind == 'h' || kind == 'v');
    skipOffset();
    if (kind == 'v') {
      skipOffset();
    }
  }

  private void skipOffset() {
    in.skip('n');
    NotMangled.unless(!in.digits().isEmpty());
    in.expect('_');
  }
}
