package dev.hotlens.binary.demangle;

import static dev.hotlens.binary.demangle.Nodes.NOTHING;
import static dev.hotlens.binary.demangle.Nodes.byForm;
import static dev.hotlens.binary.demangle.Nodes.commas;
import static dev.hotlens.binary.demangle.Nodes.join;
import static dev.hotlens.binary.demangle.Nodes.text;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names in a C++ symbol: nested, local, of operators, constructors and lambdas. */
final class ItaniumNames {
  private static final String CHAR_ARGUMENTS = "<char, std::char_traits<char>>";
  private static final Map<Character, SymbolNode> ABBREVIATIONS =
      Map.of(
          'a', new Nodes.Abbreviation("allocator", "allocator", ""),
          'b', new Nodes.Abbreviation("basic_string", "basic_string", ""),
          's',
              new Nodes.Abbreviation(
                  "string", "basic_string", "<char, std::char_traits<char>, std::allocator<char>>"),
          'i', new Nodes.Abbreviation("istream", "basic_istream", CHAR_ARGUMENTS),
          'o', new Nodes.Abbreviation("ostream", "basic_ostream", CHAR_ARGUMENTS),
          'd', new Nodes.Abbreviation("iostream", "basic_iostream", CHAR_ARGUMENTS));

  /** What a function's name tells of the type that follows it. A type's name has none. */
  static final class Traits {
    boolean isTemplate;
    boolean hasNoResult;
    boolean hasExplicitObject;
    String qualifiers = "";
  }

  /** A C++20 module, which the names that it owns carry. */
  private record ModuleName(SymbolNode name) implements SymbolNode {
    @Override
    public void left(NodePrinter out) {
      out.print(name);
    }
  }

  private final Itanium parser;
  private final SymbolReader in;

  ItaniumNames(Itanium parser, SymbolReader in) {
    this.parser = parser;
    this.in = in;
  }

  SymbolNode name(@Nullable Traits traits) {
    return parser.nested(
        () ->
            in.skip('N')
                ? nestedName(traits)
                : in.skip('Z') ? localName(traits) : unscopedName(traits));
  }

  private SymbolNode unscopedName(@Nullable Traits traits) {
    SymbolNode scope = in.skip("St") ? text("std") : null;
    SymbolNode earlier = in.peek() == 'S' ? substitution() : null;
    if (earlier != null && !(earlier instanceof ModuleName)) {
      NotMangled.unless(scope == null && in.peek() == 'I');
      return withArguments(earlier, traits);
    }
    SymbolNode name = unqualifiedName(traits, scope, earlier);
    return in.peek() == 'I' ? withArguments(parser.substitutable(name), traits) : name;
  }

  /** Whether the substitution that comes next is a module's, and so starts a longer name. */
  boolean atModule() {
    int start = in.position();
    boolean found = substitution() instanceof ModuleName;
    in.seek(start);
    return found;
  }

  SymbolNode withArguments(SymbolNode name, @Nullable Traits traits) {
    SymbolNode arguments = parser.templates.arguments(traits != null);
    if (traits != null) {
      traits.isTemplate = true;
    }
    return new Nodes.Name(NOTHING, name, arguments);
  }

  private SymbolNode nestedName(@Nullable Traits traits) {
    boolean explicitObject = in.skip('H');
    String qualifiers =
        parser.types.qualifiers() + (in.skip('O') ? " &&" : in.skip('R') ? " &" : "");
    if (traits != null) {
      traits.hasExplicitObject = explicitObject;
      traits.qualifiers = qualifiers;
    }
    SymbolNode name =
        in.skip("St") ? text("std") : in.peek() == 'S' && !atModule() ? substitution() : null;
    while (true) {
      name = nextPart(name, traits);
      // A lambda in a member's initializer is named after the member, with an M.
      in.skip('M');
      if (in.skip('E')) {
        return name;
      }
      parser.substitutions.add(name);
    }
  }

  private SymbolNode nextPart(@Nullable SymbolNode scope, @Nullable Traits traits) {
    if (traits != null) {
      traits.isTemplate = false;
    }
    if (scope == null && in.peek() == 'T') {
      return parser.templates.parameter();
    }
    if (scope == null && (in.at("Dt") || in.at("DT"))) {
      return parser.types.decltype();
    }
    if (scope != null && in.peek() == 'I') {
      return withArguments(scope, traits);
    }
    SymbolNode module = in.peek() == 'S' ? substitution() : null;
    NotMangled.unless(module == null || module instanceof ModuleName);
    return unqualifiedName(traits, scope, module);
  }

  private SymbolNode localName(@Nullable Traits traits) {
    // The parameters of a local function, such as a generic lambda, refer to the arguments read
    // here.
    SymbolNode function = traits != null ? parser.entity() : parser.encoding();
    in.expect('E');
    SymbolNode entity;
    if (in.skip('s')) {
      entity = text("string literal");
    } else {
      if (in.skip('d')) {
        in.digits();
        in.expect('_');
      }
      entity = traits != null ? name(traits) : parser.templates.inNewScope(() -> name(null));
    }
    skipDiscriminator();
    return join(function, "::", entity);
  }

  private void skipDiscriminator() {
    int start = in.position();
    boolean found;
    if (in.skip("__")) {
      found = !in.digits().isEmpty() && in.skip('_');
    } else if (in.skip('_')) {
      found = Character.isDigit(in.peek());
      in.seek(in.position() + 1);
    } else {
      found = !in.digits().isEmpty() && in.atEnd();
    }
    if (!found) {
      in.seek(start);
    }
  }

  private SymbolNode unqualifiedName(
      @Nullable Traits traits, @Nullable SymbolNode scope, @Nullable SymbolNode knownModule) {
    SymbolNode module = moreOfModule(knownModule);
    boolean friend = scope != null && in.skip('F');
    in.skip('L');
    SymbolNode name;
    if (in.atDigit()) {
      name = sourceName();
    } else if (in.peek() == 'U') {
      name = unnamedType(traits != null);
    } else if (in.skip("DC")) {
      name = join("[", commas(parser.until('E', this::sourceName)), "]");
    } else if (scope != null && in.atAny("CD")) {
      scope = scope instanceof Nodes.Abbreviation abbreviation ? abbreviation.expanded() : scope;
      name = constructorName(scope, traits);
    } else {
      name = operatorName(traits);
    }
    name = withAbiTags(module == null ? name : new Nodes.Name(NOTHING, name, join("@", module)));
    return scope == null
        ? name
        : new Nodes.Name(join(scope, friend ? "::friend " : "::"), name, NOTHING);
  }

  SymbolNode moduleName() {
    SymbolNode module = moreOfModule(null);
    if (module == null) {
      throw new NotMangled();
    }
    return module;
  }

  private @Nullable SymbolNode moreOfModule(@Nullable SymbolNode known) {
    SymbolNode module = known;
    while (in.skip('W')) {
      String separator = in.skip('P') ? ":" : module == null ? "" : ".";
      module =
          parser.substitutable(
              new ModuleName(join(module == null ? NOTHING : module, separator, sourceName())));
    }
    return module;
  }

  String identifier() {
    int length = in.decimal();
    NotMangled.unless(length > 0);
    return in.take(length);
  }

  SymbolNode sourceName() {
    String name = identifier();
    return text(name.startsWith("_GLOBAL__N") ? "(anonymous namespace)" : name);
  }

  private SymbolNode withAbiTags(SymbolNode name) {
    SymbolNode tagged = name;
    while (in.skip('B')) {
      tagged = new Nodes.Name(NOTHING, tagged, byForm(join("[abi:", identifier(), "]"), NOTHING));
    }
    return tagged;
  }

  private SymbolNode constructorName(SymbolNode owner, @Nullable Traits traits) {
    boolean destructor = in.next() == 'D';
    boolean inherited = !destructor && in.skip('I');
    NotMangled.unless((destructor ? "01245" : "12345").indexOf(in.next()) >= 0);
    if (traits != null) {
      traits.hasNoResult = true;
    }
    if (inherited) {
      name(traits);
    }
    return join(destructor ? "~" : "", owner.baseName());
  }

  SymbolNode operatorName(@Nullable Traits traits) {
    if (in.skip("cv")) {
      if (traits != null) {
        traits.hasNoResult = true;
      }
      return join("operator ", parser.types.conversionType(traits != null));
    }
    if (in.skip("li")) {
      return join("operator\"\" ", sourceName());
    }
    if (in.skip('v')) {
      NotMangled.unless(Character.isDigit(in.next()));
      return join("operator ", sourceName());
    }
    Operator operator = Operator.read(in);
    if (operator == null) {
      throw new NotMangled();
    }
    return text(operator.functionName());
  }

  private SymbolNode unnamedType(boolean inFunctionName) {
    if (inFunctionName) {
      parser.templates.forgetArguments();
    }
    if (in.skip("Ul")) {
      SymbolNode signature = parser.templates.lambdaSignature();
      String number = numberOfUnnamed();
      return byForm(
          join("'lambda", number, "'", signature),
          text(number.isEmpty() ? "{lambda}" : "{lambda#" + (Integer.parseInt(number) + 2) + "}"));
    }
    boolean block = in.skip("Ub");
    NotMangled.unless(block || in.skip("Ut"));
    String number = numberOfUnnamed();
    return join(block ? "'block-literal'" : "'unnamed" + number + "'");
  }

  /** Empty for the first in its scope, 0 for the second. */
  private String numberOfUnnamed() {
    String number = in.atDigit() ? String.valueOf(in.decimal()) : "";
    in.expect('_');
    return number;
  }

  SymbolNode substitution() {
    in.expect('S');
    SymbolNode abbreviation = ABBREVIATIONS.get(in.peek());
    if (abbreviation != null) {
      in.next();
      return in.peek() == 'B' ? parser.substitutable(withAbiTags(abbreviation)) : abbreviation;
    }
    long index = 0;
    if (!in.skip('_')) {
      while (!in.skip('_')) {
        int digit = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ".indexOf(in.next());
        index = index * 36 + digit;
        NotMangled.unless(digit >= 0 && index < parser.substitutions.size());
      }
      index++;
    }
    NotMangled.unless(index < parser.substitutions.size());
    return parser.substitutions.get((int) index);
  }
}
