package dev.hotlens.binary.demangle;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Mends the names in debug info that no user would write, with the help of the symbol. */
public final class SourceNames {
  private static final String IMPL = "{impl#";
  private static final Pattern IMPL_SCOPE = Pattern.compile("\\{impl#\\d+}::");

  private SourceNames() {}

  /** For a name that debug info gives no scope, as with line tables alone. */
  public static String ofUnscoped(String name, String symbol) {
    boolean hasScope =
        symbol.startsWith("_R")
            || symbol.startsWith("_ZN")
            || symbol.startsWith("_ZZ")
            || symbol.startsWith("_ZSt");
    String demangled = hasScope ? Demangler.name(symbol) : symbol;
    return demangled.equals(symbol) ? withoutImplNumbers(name) : demangled;
  }

  /** Turns Rust's {@code m::{impl#0}::next} into {@code <m::Countdown as Iterator>::next}. */
  public static String ofQualified(String name, String symbol) {
    if (!name.contains(IMPL)) {
      return withoutImplNumbers(name);
    }
    List<String> scopes = Scopes.of(name);
    int inside = 0;
    while (inside < scopes.size() && !scopes.get(scopes.size() - 1 - inside).startsWith(IMPL)) {
      inside++;
    }
    List<String> ofSymbol = Scopes.of(Demangler.name(symbol));
    if (inside == scopes.size() || inside >= ofSymbol.size()) {
      return withoutImplNumbers(name);
    }
    // Inside the impl, debug info says more than a legacy symbol: closure numbers and type
    // arguments.
    List<String> mended = new ArrayList<>(ofSymbol.subList(0, ofSymbol.size() - inside));
    mended.addAll(scopes.subList(scopes.size() - inside, scopes.size()));
    return withoutImplNumbers(String.join("::", mended));
  }

  /** A type argument may name an impl block too, and there no symbol tells whose it is. */
  private static String withoutImplNumbers(String name) {
    return name.indexOf('#') < 0
        ? name
        : IMPL_SCOPE.matcher(name).replaceAll("").replace("_env#", "#");
  }
}
