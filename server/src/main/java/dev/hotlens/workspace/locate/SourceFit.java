package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNull;

import dev.hotlens.heat.FileHeat;
import dev.hotlens.text.CodeText;
import dev.hotlens.text.Document;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.FunctionSpan;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells from the names of a file's functions whether a text can be a version of it. */
final class SourceFit {
  private static final int SIGNATURE_LINES = 6;
  private static final int MAX_NAMES = 40;
  private static final Pattern IDENTIFIER =
      Pattern.compile("(?!_[ZR]|__cxx|_GLOBAL_|__static_init|__tls_)[A-Za-z_]\\w*");

  /** Leaves out a conversion's type, for which the source may have an alias. */
  private static final Pattern OPERATOR = Pattern.compile("\\boperator\\b[-+*/%^&|~!=]*");

  /** Lines at which a macro or an attribute declares functions that they do not name. */
  private static final Pattern GENERATES =
      Pattern.compile("#\\[|\\w!|\\$|\\b[A-Z][A-Z0-9_]{2,}\\s*\\(");

  /** Outside functions, this is the use of a macro. */
  private static final Pattern CALL = Pattern.compile("(?:static )?\\w+\\(");

  private static final Pattern SUFFIX = Pattern.compile("::h\\p{XDigit}{16}$| const$");

  private final List<String> names;

  SourceFit(FileHeat heat) {
    names =
        heat.declarations().stream()
            .map(declaration -> plainName(declaration.hottest().name()))
            .filter(SourceFit::isWritten)
            .distinct()
            .limit(MAX_NAMES)
            .toList();
  }

  /** Whether many of the names are anywhere in the text, as in any version of the same file. */
  boolean isVersion(Document text) {
    String all = text.text();
    return names.stream().filter(all::contains).count() * 2 >= names.size();
  }

  boolean hasNames() {
    return !names.isEmpty();
  }

  /** Without scopes, template arguments, parameters and a Rust hash. */
  static String plainName(String qualified) {
    String name = withoutBrackets(qualified);
    Matcher operator = OPERATOR.matcher(name);
    return operator.find()
        ? operator.group() + (qualified.contains("operator[]") ? "[]" : "")
        : name.substring(Math.max(name.lastIndexOf(':'), name.lastIndexOf(' ')) + 1)
            .replace("~", "");
  }

  /** Empty if the name has none. */
  static String innermostScope(String qualified) {
    String[] parts = withoutBrackets(qualified).split("::", -1);
    return parts.length < 2
        ? ""
        : parts[parts.length - 2].substring(parts[parts.length - 2].lastIndexOf(' ') + 1);
  }

  /** False only if the source must spell out the function's name on this line, and does not. */
  static boolean mayDeclare(FunctionOutline text, int line, String qualified) {
    String name = plainName(qualified);
    FunctionSpan function = text.around(line);
    // A function's line may be any from its return type to its brace.
    boolean inHead = function != null && line <= function.bodyLine();
    int first =
        inHead
            ? requireNonNull(function).firstLine()
            : line - (text.code(line).contains("{") ? SIGNATURE_LINES : 0);
    int last =
        inHead
            ? requireNonNull(function).nameLine()
            : line + (text.code(line).endsWith("::") ? 1 : 0);
    return !isWritten(name)
        || IntStream.rangeClosed(first, Math.max(line, last))
            .mapToObj(text::code)
            .anyMatch(code -> hasWord(code, name))
        || GENERATES.matcher(text.code(line)).find()
        || (function == null && CALL.matcher(text.code(line)).lookingAt());
  }

  private static boolean hasWord(String code, String word) {
    for (int at = 0; at < code.length(); at = CodeText.tokenEnd(code, at)) {
      if (code.startsWith(word, at) && CodeText.tokenEnd(code, at) == at + word.length()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isWritten(String name) {
    return IDENTIFIER.matcher(name).matches() && !name.equals("operator");
  }

  private static String withoutBrackets(String qualified) {
    var plain = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < qualified.length(); i++) {
      char c = qualified.charAt(i);
      depth += c == '<' || c == '(' || c == '[' ? 1 : 0;
      if (depth == 0) {
        plain.append(c);
      }
      depth -= depth > 0 && (c == '>' || c == ')' || c == ']') ? 1 : 0;
    }
    return SUFFIX.matcher(plain).replaceFirst("");
  }
}
