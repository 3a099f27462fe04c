package dev.hotlens.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.binary.demangle.SourceNames;
import dev.hotlens.report.format.Names;
import java.util.List;

/** Symbols, one on each line, through the demanglers and the shortening of names. None may fail. */
public final class SymbolFuzzer {
  public static final List<String> SEEDS = List.of("fuzz-seeds/symbols.txt");

  private SymbolFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    for (String symbol : new String(bytes, ISO_8859_1).lines().toList()) {
      for (String name :
          List.of(
              Demangler.signature(symbol),
              SourceNames.ofQualified("m::{impl#0}::f", symbol),
              SourceNames.ofQualified(symbol, symbol))) {
        if (Names.shorten(name).length() > Names.ROW_WIDTH
            || Names.brief(name).length() > Names.ROW_WIDTH) {
          throw new AssertionError("too long for a row: " + name);
        }
      }
    }
  }
}
