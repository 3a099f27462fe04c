package dev.hotlens.heat.instr;

import dev.hotlens.binary.coverage.Region;
import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.Fingerprint.Part;
import dev.hotlens.heat.Fingerprint.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The regions of a coverage mapping as a fingerprint: each starts and ends at the edge of a token.
 */
final class RegionFingerprint {
  private RegionFingerprint() {}

  static Fingerprint of(
      Set<String> paths,
      List<CountedFunction> functions,
      Function<CountedFunction, String> nameOf) {
    Map<Integer, Part> bodies = new HashMap<>();
    Set<Region> expanded = new LinkedHashSet<>();
    for (CountedFunction function : functions) {
      List<Token> tokens = new ArrayList<>();
      for (Region region : function.regions()) {
        if (paths.contains(region.file())
            && region.kind() != Region.Kind.GAP
            && region.kind() != Region.Kind.SKIPPED) {
          if (region.origin() == Region.Origin.BODY) {
            tokens.addAll(tokensOf(region));
          } else if (region.origin() == Region.Origin.MACRO && region.kind() == Region.Kind.CODE) {
            expanded.add(
                new Region(region.kind(), region.origin(), "", region.start(), region.end(), 0, 0));
          }
        }
      }
      if (paths.contains(function.body().file())) {
        int line = function.body().startLine();
        bodies.putIfAbsent(
            line, new Part(nameOf.apply(function), function.linkageName(), line, tokens));
      }
    }
    return new Fingerprint(List.copyOf(bodies.values())).plus(new Fingerprint(macros(expanded)));
  }

  /** A part for each definition: the regions that lie within its outermost one. */
  private static List<Part> macros(Set<Region> regions) {
    List<Region> ascending = new ArrayList<>(regions);
    ascending.sort(Comparator.comparingLong(Region::start));
    List<Part> parts = new ArrayList<>();
    int lastLine = 0;
    for (Region region : ascending) {
      if (parts.isEmpty() || region.startLine() > lastLine) {
        parts.add(new Part("", "", region.startLine(), new ArrayList<>()));
      }
      parts.get(parts.size() - 1).tokens().addAll(tokensOf(region));
      lastLine = Math.max(lastLine, region.endLine());
    }
    return parts;
  }

  private static List<Token> tokensOf(Region region) {
    return List.of(
        new Token(region.startLine(), (int) Region.columnOf(region.start()), true),
        new Token(region.endLine(), (int) Region.columnOf(region.end()), true));
  }
}
