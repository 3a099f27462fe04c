package dev.hotlens.binary.demangle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes the qualified name out of a symbol in Microsoft's C++ mangling. Template arguments and
 * types are only skipped, so {@code ?get@?$Box@H@geo@@QEAAHXZ} gives {@code geo::Box::get}.
 */
final class MicrosoftNames {
  static final String ANONYMOUS_NAMESPACE = "(anonymous namespace)";

  /** Stands for a conversion to any type, since types are not decoded. */
  static final String CONVERSION = "operator T";

  private static final int MAX_DEPTH = 100;
  private static final int MAX_BACK_REFERENCES = 10;
  private static final String CONSTRUCTOR = "?0";
  private static final String DESTRUCTOR = "?1";
  private static final String FUNCTIONS_WITHOUT_THIS = "YZCDKLST";
  private static final Pattern LOCAL_SCOPE = Pattern.compile("\\?(\\d|@|[B-P][A-P]*@)\\?");
  private static final Pattern NUMBER = Pattern.compile("\\??(\\d|[A-P]*@)");
  private static final Map<String, String> OPERATORS =
      operators(
          "2new 3delete 4= 5>> 6<< 7! 8== 9!= A[] C-> D* E++ F-- G- H+ I& J->* K/ L% M< N<= O> P>= Q, R() S~ T^ U| V&& W|| X*= Y+= Z-=",
          "0/= 1%= 2>>= 3<<= 4&= 5|= 6^= Unew[] Vdelete[]");

  /** A name that a digit can refer back to. */
  private record Remembered(String mangled, String name) {}

  private final String text;
  private int at;
  private int depth;
  private List<Remembered> remembered = new ArrayList<>();

  private MicrosoftNames(String text) {
    this.text = text;
  }

  /** A symbol that it cannot read comes back as it is. */
  static String name(String symbol) {
    try {
      return new MicrosoftNames(symbol).symbolName();
    } catch (NotMangled e) {
      return symbol;
    }
  }

  /** Each word is a code letter and a sign; the second list's codes follow an underscore. */
  private static Map<String, String> operators(String plain, String underscored) {
    Map<String, String> all = new HashMap<>(Map.of("__M", "operator<=>", "B", CONVERSION));
    Map.of("", plain, "_", underscored)
        .forEach(
            (prefix, words) -> {
              for (String word : words.split(" ", -1)) {
                all.put(
                    prefix + word.charAt(0),
                    (Character.isLetter(word.charAt(1)) ? "operator " : "operator")
                        + word.substring(1));
              }
            });
    return all;
  }

  private String symbolName() {
    NotMangled.unless(take("?"));
    String own = take("?$") ? template() : ownName();
    List<String> scopes = scopes();
    if (own.equals(CONSTRUCTOR) || own.equals(DESTRUCTOR)) {
      NotMangled.unless(!scopes.isEmpty());
      own = (own.equals(DESTRUCTOR) ? "~" : "") + scopes.get(0);
    }
    Collections.reverse(scopes);
    scopes.add(own);
    String name = String.join("::", scopes);
    NotMangled.unless(name.length() <= Budget.MAX_NAME_LENGTH);
    return name;
  }

  private String ownName() {
    if (!take("?")) {
      return identifier();
    }
    String code = (take("__") ? "__" : take("_") ? "_" : "") + next();
    String name =
        code.equals("0") ? CONSTRUCTOR : code.equals("1") ? DESTRUCTOR : OPERATORS.get(code);
    NotMangled.unless(name != null);
    return requireNonNull(name);
  }

  /** Innermost first, up to the closing "@". */
  private List<String> scopes() {
    List<String> scopes = new ArrayList<>();
    long length = 0;
    while (!take("@")) {
      scopes.add(scope());
      length += scopes.get(scopes.size() - 1).length();
      NotMangled.unless(length <= Budget.MAX_NAME_LENGTH);
    }
    return scopes;
  }

  private String scope() {
    int start = at;
    if (take("?$")) {
      String name = template();
      return remember(start, name);
    }
    if (take(LOCAL_SCOPE)) {
      return wholeSymbol();
    }
    if (take("?A")) {
      var unused = upToAtSign();
      return remember(start, ANONYMOUS_NAMESPACE);
    }
    return identifier();
  }

  private String identifier() {
    int start = at;
    char first = next();
    if (first >= '0' && first <= '9') {
      NotMangled.unless(first - '0' < remembered.size());
      return remembered.get(first - '0').name;
    }
    at = start;
    String name = upToAtSign();
    return remember(start, name);
  }

  private String upToAtSign() {
    int start = at;
    at = text.indexOf('@', start) + 1;
    NotMangled.unless(at > start + 1);
    return text.substring(start, at - 1);
  }

  private String remember(int start, String name) {
    var entry = new Remembered(text.substring(start, at), name);
    if (remembered.size() < MAX_BACK_REFERENCES && !remembered.contains(entry)) {
      remembered.add(entry);
    }
    return name;
  }

  /** A template's name and arguments have back references of their own. */
  private String template() {
    List<Remembered> outer = remembered;
    remembered = new ArrayList<>();
    String name = ownName();
    while (!take("@")) {
      skipArgument();
    }
    remembered = outer;
    return name;
  }

  private void skipArgument() {
    if (take("$M")) {
      skipType();
      skipValue();
    } else if (!text.startsWith("$$", at) && take("$")) {
      skipValue();
    } else if (!take("$$V") && !take("$$$V") && !take("$$Z")) {
      skipType();
    }
  }

  private void skipValue() {
    switch (next()) {
      case '0' -> skipNumber();
      case '1', 'E' -> {
        var unused = wholeSymbol();
      }
      case 'S' -> {} // An empty pack.
      default -> NotMangled.unless(false);
    }
  }

  /** Moves past a symbol with its type, and returns its name. */
  private String wholeSymbol() {
    NotMangled.unless(++depth <= MAX_DEPTH);
    String name = symbolName();
    var unused = take("$$J0");
    char kind = next();
    if (kind >= '0' && kind <= '4') {
      skipType();
      skipQualifiers();
    } else if (kind != '9') {
      skipFunctionType(FUNCTIONS_WITHOUT_THIS.indexOf(kind) < 0);
    }
    depth--;
    return name;
  }

  private void skipType() {
    NotMangled.unless(++depth <= MAX_DEPTH);
    if (take("$$C")) {
      skipQualifiers();
      skipType();
    } else if (take("$$A6")) {
      skipFunctionType(false);
    } else if (take("$$B")) {
      skipType();
    } else if (take("$$Q")) {
      skipPointee();
    } else if (!take("$$T")) {
      skipTypeAfter(next());
    }
    depth--;
  }

  private void skipTypeAfter(char code) {
    switch (code) {
      case 'A', 'B', 'P', 'Q', 'R', 'S' -> skipPointee();
      case 'T', 'U', 'V', '?' -> skipQualifiedName();
      case 'W' -> {
        at++;
        skipQualifiedName();
      }
      case 'Y' -> {
        for (int dimensions = next() - '0' + 1; dimensions > 0; dimensions--) {
          skipNumber();
        }
        skipType();
      }
      case '_' -> at++;
      default -> NotMangled.unless(Character.isLetterOrDigit(code));
    }
  }

  private void skipPointee() {
    if (take("6")) {
      skipFunctionType(false);
    } else if (take("8")) {
      skipQualifiedName();
      skipFunctionType(true);
    } else {
      skipQualifiers();
      skipType();
    }
  }

  /** The letters from Q to T qualify a member of the class that follows them. */
  private void skipQualifiers() {
    char code = next();
    while ("EFGHI".indexOf(code) >= 0) {
      code = next();
    }
    if (code >= 'Q') {
      skipQualifiedName();
    }
  }

  private void skipFunctionType(boolean hasThis) {
    if (hasThis) {
      skipQualifiers();
    }
    at++; // The calling convention.
    if (take("?")) {
      skipQualifiers();
    }
    if (!take("@")) {
      skipType();
    }
    if (!take("X")) {
      while (!take("@") && !take("Z")) {
        skipType();
      }
    }
    NotMangled.unless(take("Z") || take("_E"));
  }

  private void skipQualifiedName() {
    var unused = scopes();
  }

  private void skipNumber() {
    NotMangled.unless(take(NUMBER));
  }

  private char next() {
    NotMangled.unless(at < text.length());
    return text.charAt(at++);
  }

  private boolean take(String start) {
    boolean found = text.startsWith(start, at);
    at += found ? start.length() : 0;
    return found;
  }

  private boolean take(Pattern pattern) {
    Matcher matcher = pattern.matcher(text).region(Math.min(at, text.length()), text.length());
    boolean found = matcher.lookingAt();
    at = found ? matcher.end() : at;
    return found;
  }
}
