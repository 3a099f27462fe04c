package dev.hotlens.workspace.locate;

import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.text.Document;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells from the names of a file's functions whether a text can be the one that was compiled. */
final class SourceFit {
  /** How many names stand on their declaration lines, and how many should but do not. */
  record Fit(int hits, int misses) {
    boolean isPlausible() {
      return hits > misses || misses == 0;
    }
  }

  /** Without DWARF a function's line is that of its brace, which may follow a long signature. */
  private static final int SIGNATURE_LINES = 6;

  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

  /** A conversion's name spells out the type that its source has an alias for. */
  private static final Pattern OPERATOR = Pattern.compile("\\boperator\\b");

  /** Lines at which a macro or an attribute declares functions that they do not name. */
  private static final Pattern GENERATES =
      Pattern.compile("#\\[|\\w!|\\$|\\b[A-Z][A-Z0-9_]{2,}\\s*\\(");

  private final Map<Integer, String> names = new LinkedHashMap<>();
  private final boolean linesAreBraces;

  SourceFit(FileHeat heat, boolean linesAreBraces) {
    this.linesAreBraces = linesAreBraces;
    for (Declaration declaration : heat.declarations()) {
      String name = plainName(declaration.hottest().name());
      if (IDENTIFIER.matcher(name).matches()
          && !OPERATOR.matcher(declaration.hottest().name()).find()
          && !name.startsWith("_Z")
          && !name.startsWith("_R")
          && !name.startsWith("__cxx")) {
        names.put(declaration.line(), name);
      }
    }
  }

  /** Without scopes, template arguments, parameters and a Rust hash. */
  private static String plainName(String qualified) {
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
    String name = plain.toString().replaceFirst("::h\\p{XDigit}{16}$| const$", "");
    return name.substring(Math.max(name.lastIndexOf(':'), name.lastIndexOf(' ')) + 1)
        .replace("~", "");
  }

  Fit fitOf(Document text) {
    int hits = 0;
    int misses = 0;
    for (Map.Entry<Integer, String> each : names.entrySet()) {
      if (standsAt(each.getValue(), each.getKey(), text)) {
        hits++;
      } else if (!GENERATES.matcher(text.line(each.getKey())).find()) {
        misses++;
      }
    }
    return new Fit(hits, misses);
  }

  private boolean standsAt(String name, int line, Document text) {
    boolean mayBeBrace = linesAreBraces && text.line(line).contains("{");
    for (int above = 0; above <= (mayBeBrace ? SIGNATURE_LINES : 0); above++) {
      if (text.line(line - above).contains(name)) {
        return true;
      }
    }
    return false;
  }

  /** Whether many of the names are anywhere in the text, as in any version of the same file. */
  boolean isVersion(Document text) {
    String all = text.text();
    List<String> sample = names.values().stream().distinct().limit(40).toList();
    return sample.stream().filter(all::contains).count() * 2 >= sample.size();
  }

  boolean hasNames() {
    return !names.isEmpty();
  }
}
