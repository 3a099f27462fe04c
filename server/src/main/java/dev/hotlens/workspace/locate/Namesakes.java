package dev.hotlens.workspace.locate;

import dev.hotlens.heat.Fingerprint.Part;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.FunctionSpan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the functions of a text that are named like one of a binary. */
final class Namesakes {
  private final Map<String, List<FunctionSpan>> byName = new HashMap<>();
  private final Map<String, List<FunctionSpan>> byClassAndName = new HashMap<>();

  Namesakes(FunctionOutline text) {
    for (FunctionSpan function : text.functions()) {
      String name = nameOf(function);
      byName.computeIfAbsent(name, key -> new ArrayList<>(1)).add(function);
      byClassAndName
          .computeIfAbsent(lastPart(function.scope()) + "::" + name, key -> new ArrayList<>(1))
          .add(function);
    }
  }

  /** As {@link SourceFit#plainName} gives it. */
  static String nameOf(FunctionSpan function) {
    return SourceFit.plainName(function.name());
  }

  /** Those whose scopes agree best with the part's. */
  List<FunctionSpan> of(Part part) {
    String name = SourceFit.plainName(part.name());
    List<FunctionSpan> all =
        byClassAndName.getOrDefault(
            SourceFit.innermostScope(part.name()) + "::" + name,
            byName.getOrDefault(name, List.of()));
    if (all.size() < 2) {
      return all;
    }
    Map<String, Integer> agreements = new HashMap<>();
    all.forEach(
        function -> agreements.computeIfAbsent(function.scope(), scope -> agreement(part, scope)));
    int best = agreements.values().stream().max(Integer::compare).orElse(0);
    return all.stream()
        .filter(function -> agreements.getOrDefault(function.scope(), 0) == best)
        .toList();
  }

  /** The scopes that the part's names spell out, less those that they do not. */
  static int agreement(Part part, String scope) {
    int agreement = 0;
    for (String word : scope.isEmpty() ? new String[0] : scope.split("::", -1)) {
      // Rust's debug info calls a type's scope {impl#0}; only the linkage name has the type.
      boolean named =
          part.name().contains(word + "::")
              || part.name().contains(word + "<")
              || part.linkageName().contains(word.length() + word)
              || part.linkageName().contains(".." + word + "$");
      agreement += named ? 1 : -1;
    }
    return agreement;
  }

  private static String lastPart(String scope) {
    return scope.substring(scope.lastIndexOf(':') + 1);
  }
}
