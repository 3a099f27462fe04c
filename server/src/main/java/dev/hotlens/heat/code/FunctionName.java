package dev.hotlens.heat.code;

import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.binary.demangle.Scopes;
import dev.hotlens.binary.object.SymbolTable;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A function's name as a user types it: a linkage name, or the end of a qualified one. */
final class FunctionName {
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Pattern NOT_WRITTEN =
      Pattern.compile("\\(anonymous namespace\\)::|\\[abi:\\w++]|\\s");

  private final String typed;
  private final String written;

  /** A word that any mangling of the name holds as it is; empty if none is sure to. */
  private final String lastWord;

  FunctionName(String typed) {
    this.typed = typed;
    this.written = asWritten(typed);
    String own = Scopes.replaceArguments(typed, "").replaceFirst("\\(.*|\\..*", "");
    lastWord =
        own.contains("operator")
            ? ""
            : WORD.matcher(own).results().map(MatchResult::group).reduce("", (first, last) -> last);
  }

  /** Whether this names the function with all its scopes, which wins over naming only its end. */
  boolean isWholeOf(String linkageName) {
    return spellingsOf(linkageName).anyMatch(written::equals);
  }

  boolean matches(String linkageName) {
    return spellingsOf(linkageName)
        .anyMatch(name -> name.equals(written) || name.endsWith("::" + written));
  }

  private Stream<String> spellingsOf(String symbol) {
    if (!symbol.contains(lastWord) && !symbol.equals(typed)) {
      return Stream.empty();
    }
    String whole = SymbolTable.beforeSuffix(symbol);
    String name = Demangler.name(whole);
    return Stream.of(
            symbol,
            whole,
            Demangler.name(symbol),
            name,
            Scopes.replaceArguments(name, ""),
            Demangler.signature(whole))
        .map(FunctionName::asWritten);
  }

  private static String asWritten(String name) {
    return NOT_WRITTEN.matcher(name).replaceAll("");
  }
}
