package dev.hotlens.heat.sample;

import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.demangle.PlainNames;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.io.Lazy;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.RecordIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Pairs a profile's mangled names with the functions that a PDB knows only by their plain names:
 * the static ones, and those that are only inlined. Safe for any thread.
 */
final class MangledNames {
  private final DebugInfos debug;
  private final Lazy<Map<String, List<FunctionName>>> byPlainName;

  MangledNames(RecordIndex index, DebugInfos debug) {
    this.debug = debug;
    byPlainName =
        new Lazy<>(
            () -> {
              Map<String, List<FunctionName>> names = new HashMap<>();
              for (FunctionName name : index.names()) {
                String symbol = Suffixes.stem(name.toString());
                String plain = PlainNames.ofSymbol(symbol);
                if (!plain.equals(symbol)) {
                  names.computeIfAbsent(plain, key -> new ArrayList<>(1)).add(name);
                }
              }
              return names;
            });
  }

  Map<String, List<FunctionName>> byPlainName() {
    return byPlainName.get();
  }

  /**
   * Empty where two such functions share a name, as overloads do, since nothing tells them apart.
   */
  List<FunctionName> of(SourceFunction function) {
    if (!function.missing().linkageName() || debug.named(function.linkageName()).size() > 1) {
      return List.of();
    }
    return byPlainName.get().getOrDefault(function.linkageName(), List.of()).stream()
        .filter(name -> debug.named(Suffixes.stem(name.toString())).isEmpty())
        .toList();
  }
}
