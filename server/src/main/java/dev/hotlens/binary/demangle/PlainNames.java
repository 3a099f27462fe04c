package dev.hotlens.binary.demangle;

import java.util.regex.Pattern;

/**
 * Qualified names without template arguments. That is what a mangled name has in common with the
 * name that a PDB gives to an inlined or static function.
 */
public final class PlainNames {
  /** How a PDB numbers the blocks of the function around a local class: {@code `1'::}. */
  private static final Pattern BLOCK_NUMBER = Pattern.compile("`\\d+'::");

  private static final Pattern ANONYMOUS = Pattern.compile("`anonymous[ -]namespace'");

  private static final Pattern CONVERSION = Pattern.compile("\\boperator (?!(new|delete)\\b)\\w.*");

  private PlainNames() {}

  /** Takes a symbol in any mangling, or a qualified name. */
  public static String ofSymbol(String symbol) {
    String name = Demangler.name(symbol);
    if (name.indexOf('`') >= 0) {
      name =
          ANONYMOUS
              .matcher(BLOCK_NUMBER.matcher(name).replaceAll(""))
              .replaceAll(MicrosoftNames.ANONYMOUS_NAMESPACE);
      name = name.replace("`", "").replace("'", "");
    }
    name = name.indexOf('<') < 0 ? name : withoutArguments(name);
    return name.contains("operator ")
        ? CONVERSION.matcher(name).replaceFirst(MicrosoftNames.CONVERSION)
        : name;
  }

  private static String withoutArguments(String name) {
    var plain = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < name.length(); i++) {
      char next = name.charAt(i);
      if (depth > 0) {
        depth += next == '<' ? 1 : next == '>' ? -1 : 0;
      } else if (next == '<' && startsArguments(name, i)) {
        depth = 1;
      } else {
        plain.append(next);
      }
    }
    return plain.toString();
  }

  /** Not the bracket of a name such as {@code <lambda_1>}, nor that of {@code operator<<}. */
  private static boolean startsArguments(String name, int at) {
    boolean startsName = at == 0 || name.charAt(at - 1) == ':';
    boolean secondOfShift =
        name.startsWith("operator<", at - 9)
            && (at + 1 == name.length() || "<=".indexOf(name.charAt(at + 1)) >= 0);
    return !startsName && !name.startsWith("operator", at - 8) && !secondOfShift;
  }
}
