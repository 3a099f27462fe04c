package dev.hotlens.text.syntax;

import dev.hotlens.text.syntax.Definition.Kind;
import dev.hotlens.text.syntax.Definition.Lines;
import dev.hotlens.text.syntax.Definition.Trait;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the names that nodes declare. */
final class Declarators {
  private static final Set<String> ATTRIBUTES =
      Set.of(
          "__attribute__",
          "__attribute",
          "__declspec",
          "alignas",
          "_Alignas",
          "decltype",
          "typeof",
          "__typeof__",
          "_Atomic",
          "noexcept",
          "throw",
          "requires",
          "asm",
          "__asm__",
          "explicit");
  private static final Set<String> TYPE_KEYWORDS = Set.of("struct", "class", "union", "enum");
  private static final Set<String> NEVER_NAMES =
      Set.of(
          "const",
          "volatile",
          "restrict",
          "final",
          "override",
          "void",
          "char",
          "short",
          "int",
          "long",
          "float",
          "double",
          "bool",
          "signed",
          "unsigned",
          "auto",
          "operator");
  private static final Set<String> DECLARE_NOTHING =
      Set.of(
          "return", "co_return", "goto", "throw", "delete", "else", "case", "friend", "namespace");
  private static final Set<String> CONSTANT_WORDS =
      Set.of("true", "false", "sizeof", "nullptr", "as");

  private final Tokens tokens;
  private final boolean rust;

  Declarators(Tokens tokens, boolean rust) {
    this.tokens = tokens;
    this.rust = rust;
  }

  static boolean isAttribute(String word) {
    return ATTRIBUTES.contains(word);
  }

  /** What an item declares, without its members. */
  List<Definition> ofItem(Node item) {
    Set<String> owners = ownersOf(item);
    var lines = new Lines(item.firstLine(), item.lastLine());
    return switch (item.kind()) {
      case FUNCTION ->
          named(tokens.get(nameOfFunction(item)), Kind.FUNCTION, owners, lines, item.head());
      case RECORD, ENUM -> ofType(item, owners);
      case DECLARATION ->
          item.parent().kind() == Node.Kind.ENUM
              ? ofEnumerator(item, owners, lines)
              : declared(item.from, item.to, item.parent().kind() == Node.Kind.RECORD, owners);
      default -> List.of();
    };
  }

  /** The parameters of a function, or the variables of a statement or a loop. */
  List<Definition> ofLocal(Node node) {
    if (node.kind() == Node.Kind.FUNCTION) {
      int open = parametersOf(node);
      List<Definition> parameters = new ArrayList<>();
      int close = Math.min(tokens.skip(open) - 1, node.headEnd);
      for (int at = open + 1; at < close; at = endOfPart(at, close) + 1) {
        parameters.addAll(declared(at, endOfPart(at, close), false, Set.of()));
      }
      return parameters;
    }
    boolean isFor = !rust && node.kind() == Node.Kind.LOOP && tokens.is(node.from, "for");
    if (isFor) {
      return declared(
          node.from + 2, tokens.find(";", node.from + 2, node.headEnd), false, Set.of());
    }
    return node.kind() == Node.Kind.STATEMENT
        ? declared(node.from, node.to, false, Set.of())
        : List.of();
  }

  /** A function's head, but for its parameters. */
  List<String> outsideParameters(Node function) {
    int open = parametersOf(function);
    List<String> words = new ArrayList<>(tokens.slice(function.from, open));
    words.addAll(tokens.slice(tokens.skip(open), function.headEnd));
    return words;
  }

  /** The names of the type that a node is a member of, by where it stands or by its qualifier. */
  Set<String> ownersOf(Node node) {
    Node parent = node.parent();
    if (node.kind() == Node.Kind.FUNCTION && tokens.is(nameOfFunction(node) - 1, "::")) {
      return Set.of(tokens.get(nameOfFunction(node) - 2));
    }
    if (rust && parent.kind() == Node.Kind.SCOPE) {
      boolean isType = parent.head().contains("impl") || parent.head().contains("trait");
      return isType ? capitalized(parent.head()) : Set.of();
    }
    boolean scoped = rust || parent.head().contains("class") || parent.head().contains("struct");
    if (parent.kind() != Node.Kind.RECORD && !(parent.kind() == Node.Kind.ENUM && scoped)) {
      return Set.of();
    }
    Set<String> names = new HashSet<>();
    ofType(parent, Set.of()).forEach(type -> names.add(type.name()));
    if (tagOf(parent) < 0) {
      names.addAll(ownersOf(parent));
    }
    return names;
  }

  private List<Definition> ofEnumerator(Node item, Set<String> owners, Lines lines) {
    int name = afterAttributes(item.from);
    List<String> words = tokens.slice(name, item.to - (tokens.is(item.to - 1, ",") ? 1 : 0));
    return tokens.isName(name)
        ? List.of(
            new Definition(
                tokens.get(name), Kind.VALUE, owners, lines, words, Set.of(Trait.ENUMERATOR)))
        : List.of();
  }

  private List<Definition> ofType(Node type, Set<String> owners) {
    var head = new Lines(type.firstLine(), type.bodyLine());
    List<Definition> all =
        new ArrayList<>(named(tokens.get(tagOf(type)), Kind.TYPE, owners, head, type.head()));
    Kind kind =
        type.head().contains("typedef") ? Kind.TYPE : owners.isEmpty() ? Kind.VALUE : Kind.FIELD;
    for (int at = tokens.skip(type.headEnd); at < type.to; at = endOfPart(at, type.to) + 1) {
      int end = endOfPart(at, type.to);
      var lines = new Lines(tokens.line(at), tokens.line(end - 1));
      all.addAll(
          named(tokens.get(nameIn(at, end, true)), kind, owners, lines, tokens.slice(at, end)));
    }
    return all;
  }

  private int tagOf(Node type) {
    int tag = -1;
    boolean afterKeyword = false;
    for (int at = type.from;
        at < type.headEnd && !tokens.is(at, ":");
        at = next(at, type.headEnd)) {
      if (TYPE_KEYWORDS.contains(tokens.get(at))) {
        afterKeyword = true;
      } else if (afterKeyword && isOwnName(at) && !tokens.is(at + 1, "(") && (!rust || tag < 0)) {
        tag = at;
      }
    }
    return tag;
  }

  private int nameOfFunction(Node function) {
    if (rust) {
      return tokens.find("fn", function.from, function.headEnd) + 1;
    }
    return parametersOf(function) - 1;
  }

  /** The first parentheses that follow neither an attribute nor a macro, or else the last. */
  private int parametersOf(Node function) {
    int open = function.headEnd;
    int from = rust ? nameOfFunction(function) : function.from;
    for (int at = from;
        at < function.headEnd && !tokens.is(at, ":");
        at = next(at, function.headEnd)) {
      if (tokens.is(at, "(") && !isAttribute(tokens.get(at - 1))) {
        open = at;
        if (rust || !tokens.isCapitals(at - 1)) {
          break;
        }
      }
    }
    return open;
  }

  private List<Definition> declared(int from, int to, boolean inRecord, Set<String> owners) {
    return rust
        ? declaredInRust(from, to, inRecord, owners)
        : declaredInC(from, to, inRecord, owners);
  }

  private List<Definition> declaredInRust(int from, int to, boolean inRecord, Set<String> owners) {
    int at = afterAttributes(from);
    at = !tokens.is(at, "pub") ? at : tokens.is(at + 1, "(") ? tokens.skip(at + 1) : at + 1;
    int afterKeyword = at + (tokens.is(at + 1, "mut") || tokens.is(at + 1, "!") ? 2 : 1);
    Kind kind =
        switch (tokens.get(at)) {
          case "const", "static", "let", "mut" -> Kind.VALUE;
          case "type" -> Kind.ALIAS;
          case "struct" -> Kind.TYPE;
          case "macro_rules" -> Kind.MACRO;
          default -> null;
        };
    if (kind == null && tokens.is(at + 1, ":")) {
      return List.of(definition(at, inRecord ? Kind.FIELD : Kind.VALUE, owners, from, to));
    }
    return kind == null || !tokens.isName(afterKeyword)
        ? List.of()
        : List.of(definition(afterKeyword, kind, owners, from, to));
  }

  private List<Definition> declaredInC(int from, int to, boolean inRecord, Set<String> owners) {
    List<Definition> all = new ArrayList<>();
    List<String> first = tokens.slice(from, tokens.find("=", from, to));
    for (int at = from; at < to; at = endOfPart(at, to) + 1) {
      int name = nameIn(at, endOfPart(at, to), at > from);
      if (name < 0) {
        break;
      }
      boolean isAlias = first.contains("typedef") || first.contains("using");
      boolean isField = inRecord && !first.contains("static");
      Kind kind =
          isAlias
              ? Kind.ALIAS
              : tokens.is(name + 1, "(") ? Kind.PROTOTYPE : isField ? Kind.FIELD : Kind.VALUE;
      all.add(definition(name, kind, owners, from, to));
    }
    return all;
  }

  /** The name in one C declarator; -1 if this is none, as in an assignment or a call. */
  private int nameIn(int from, int to, boolean typeIsKnown) {
    int name = -1;
    int words = typeIsKnown ? 1 : 0;
    for (int at = from; at < to; at = next(at, to)) {
      String word = tokens.get(at);
      if (DECLARE_NOTHING.contains(word) || word.equals("<")) {
        if (!word.equals("<") || next(at, to) == at + 1) {
          return -1;
        }
      } else if (isAttribute(word)
          || (words > 1 && name >= 0 && tokens.isCapitals(at) && tokens.is(at + 1, "("))) {
        at += tokens.is(at + 1, "(") ? 1 : 0;
      } else if (tokens.isName(at)) {
        boolean isSuffix = words > 1 && name >= 0 && word.startsWith("__");
        words += tokens.is(at - 1, "::") ? 0 : 1;
        boolean isTag = TYPE_KEYWORDS.contains(tokens.get(at - 1));
        name = isSuffix ? name : isOwnName(at) && !isTag ? at : -1;
      } else if (word.equals("(") && tokens.is(at + 1, "*") && tokens.is(tokens.skip(at), "(")) {
        return words > 0 && isOwnName(tokens.skip(at) - 2) ? tokens.skip(at) - 2 : -1;
      } else if (!Set.of("*", "&", "::", "\"").contains(word)
          && !(word.equals("[") && words == 0)) {
        return words > 1
                && "=;:([{)".contains(word)
                && !Set.of("*", "&").contains(tokens.get(at - 1))
            ? name
            : -1;
      }
    }
    return words > 1 ? name : -1;
  }

  private Definition definition(int name, Kind kind, Set<String> owners, int from, int to) {
    int equals = tokens.find("=", name, to);
    List<String> type = tokens.slice(from, equals);
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    boolean declaredConstant = type.contains("constexpr") || (rust && type.contains("const"));
    if (declaredConstant
        || (equals < to && IntStream.range(equals, to).allMatch(this::isConstantPart))) {
      traits.add(Trait.CONSTANT);
    }
    if (type.contains("extern")) {
      traits.add(Trait.EXTERN);
    }
    if (type.contains("static")) {
      traits.add(Trait.STATIC);
    }
    if (type.contains("(") || kind == Kind.MACRO) {
      traits.add(Trait.CALLABLE);
    }
    var lines = new Lines(tokens.line(from), tokens.line(to - 1));
    return new Definition(tokens.get(name), kind, owners, lines, type, traits);
  }

  private boolean isConstantPart(int at) {
    return !tokens.isName(at)
        || (tokens.isCapitals(at) && !tokens.is(at + 1, "("))
        || CONSTANT_WORDS.contains(tokens.get(at));
  }

  private static List<Definition> named(
      String name, Kind kind, Set<String> owners, Lines lines, List<String> type) {
    return name.isEmpty() || !Character.isJavaIdentifierStart(name.charAt(0))
        ? List.of()
        : List.of(
            new Definition(
                name,
                kind,
                owners,
                lines,
                type,
                type.contains("static") ? Set.of(Trait.STATIC) : Set.of()));
  }

  /** In the head of an impl, these are the type and the trait. */
  private static Set<String> capitalized(List<String> words) {
    return words.stream()
        .filter(word -> word.length() > 1 && Character.isUpperCase(word.charAt(0)))
        .collect(Collectors.toSet());
  }

  private boolean isOwnName(int at) {
    return tokens.isName(at)
        && !NEVER_NAMES.contains(tokens.get(at))
        && !TYPE_KEYWORDS.contains(tokens.get(at));
  }

  private int afterAttributes(int from) {
    int at = from;
    while (tokens.is(at, "#")) {
      at = tokens.skip(at + 1);
    }
    return at;
  }

  private int endOfPart(int from, int to) {
    int at = from;
    while (at < to && !tokens.is(at, ",")) {
      at = next(at, to);
    }
    return Math.min(at, to);
  }

  private int next(int at, int to) {
    return tokens.is(at, "<") ? tokens.skipAngles(at, to) : tokens.skip(at);
  }
}
