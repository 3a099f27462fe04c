package dev.hotlens.heat.sample;

import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.RecordIndex;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Pairs the names in a profile with the functions of the binaries. Safe for any thread. */
final class RecordNames {
  private final RecordIndex index;
  private final DebugInfos debug;
  private final boolean hashed;
  private final MangledNames mangled;
  private final Map<String, List<String>> suffixedByStem = new HashMap<>();
  private final Lazy<Map<FunctionName, List<String>>> claimants = new Lazy<>(this::findClaimants);
  private final Map<FunctionName, List<Definition>> definitions = new ConcurrentHashMap<>();

  RecordNames(RecordIndex index, boolean hashed, DebugInfos debug) {
    this.index = index;
    this.hashed = hashed;
    this.debug = debug;
    mangled = new MangledNames(index, debug);
    for (FunctionName name : index.names()) {
      if (name.hasDot()) {
        noteIfSuffixed(name.toString());
      }
    }
  }

  private void noteIfSuffixed(String name) {
    String stem = Suffixes.stem(name);
    if (stem.length() < name.length()) {
      suffixedByStem.computeIfAbsent(stem, key -> new ArrayList<>(1)).add(name);
    }
  }

  FunctionName keyOf(String name) {
    return hashed ? FunctionName.of(name).hashed() : FunctionName.of(name);
  }

  /**
   * The names under which the profile mentions the function: its own, and those that differ only by
   * suffixes and are no other function's.
   *
   * @param isNeighbour whether the function's file defines a name
   */
  List<FunctionName> of(Definition definition, Predicate<String> isNeighbour) {
    SourceFunction function = definition.function();
    if (hasOneSpelling(function)) {
      FunctionName key = keyOf(function.linkageName());
      return index.mentions(key) ? List.of(key) : List.of();
    }
    return amongSpellings(definition, isNeighbour);
  }

  private boolean hasOneSpelling(SourceFunction function) {
    return function.linkageName().indexOf('.') < 0
        && !suffixedByStem.containsKey(function.linkageName())
        && !function.missing().linkageName();
  }

  private Set<String> spellingsOf(String own) {
    String stem = Suffixes.stem(own);
    Set<String> spellings = new LinkedHashSet<>(List.of(own, Suffixes.canonical(own), stem));
    spellings.addAll(suffixedByStem.getOrDefault(stem, List.of()));
    return spellings;
  }

  private List<FunctionName> amongSpellings(Definition definition, Predicate<String> isNeighbour) {
    String own = definition.function().linkageName();
    Set<String> spellings = spellingsOf(own);
    spellings.removeIf(name -> !index.mentions(keyOf(name)));
    String unique = uniqueSuffix(definition, spellings);
    List<FunctionName> names = new ArrayList<>(mangled.of(definition.function()));
    for (String name : spellings) {
      String other = Suffixes.unique(name);
      boolean belongs =
          name.equals(own)
              || (!isNeighbour.test(name)
                  && (other.equals(unique) || isOrphan(name, unique, spellings)));
      if (belongs) {
        names.add(keyOf(name));
      }
    }
    return names;
  }

  /** The function's own or, in a build without unique names, the one that its unit would give. */
  private static String uniqueSuffix(Definition definition, Set<String> mentioned) {
    String own = definition.function().linkageName();
    if (Suffixes.unique(own).isEmpty() && !mentioned.contains(own) && !mentioned.isEmpty()) {
      for (CompilationUnit unit : definition.units()) {
        if (mentioned.contains(own + Suffixes.uniqueFor(unit.name()))) {
          return Suffixes.uniqueFor(unit.name());
        }
      }
    }
    return Suffixes.unique(own);
  }

  /** Builds differ in their unique suffixes, so a name that nothing else claims may be ours. */
  private boolean isOrphan(String name, String unique, Set<String> mentioned) {
    return mentioned.stream().noneMatch(each -> Suffixes.unique(each).equals(unique))
        && debug.named(name).isEmpty()
        && !isClaimedByUnit(name);
  }

  private boolean isClaimedByUnit(String name) {
    return debug.named(Suffixes.stem(name)).stream()
        .flatMap(namesake -> namesake.units().stream())
        .anyMatch(unit -> Suffixes.uniqueFor(unit.name()).equals(Suffixes.unique(name)));
  }

  /** The other way round. Decodes all debug info. */
  List<Definition> definitionsOf(FunctionName name) {
    List<Definition> known = definitions.get(name);
    if (known == null) {
      known = pair(name);
      definitions.put(name, known);
    }
    return known;
  }

  private List<Definition> pair(FunctionName name) {
    List<Definition> found = new ArrayList<>(1);
    for (String linkageName : candidatesFor(name)) {
      for (Definition definition : debug.named(linkageName)) {
        if (of(definition, other -> !debug.named(other).isEmpty()).contains(name)) {
          found.add(definition);
        }
      }
    }
    return found;
  }

  /** The linkage names whose functions the profile may mean by this name. */
  private Collection<String> candidatesFor(FunctionName name) {
    List<String> others = claimants.get().getOrDefault(name, List.of());
    if (hashed) {
      return others;
    }
    String text = name.toString();
    if (others.isEmpty() && text.indexOf('.') < 0) {
      return List.of(text);
    }
    Set<String> candidates = new LinkedHashSet<>(List.of(Suffixes.stem(text)));
    candidates.addAll(others);
    return candidates;
  }

  /**
   * By a profile's name, the linkage names that may claim it, but for those that it starts with.
   */
  private Map<FunctionName, List<String>> findClaimants() {
    Map<FunctionName, List<String>> found = new HashMap<>();
    for (String linkageName : debug.linkageNames(Monitor.NONE)) {
      if (hashed || linkageName.indexOf('.') >= 0) {
        spellingsOf(linkageName).forEach(name -> claim(keyOf(name), linkageName, found));
      }
    }
    if (debug.mayLackLinkageNames()) {
      mangled
          .byPlainName()
          .forEach((plain, names) -> names.forEach(name -> claim(name, plain, found)));
    }
    return found;
  }

  private static void claim(
      FunctionName name, String linkageName, Map<FunctionName, List<String>> claims) {
    claims.computeIfAbsent(name, key -> new ArrayList<>(1)).add(linkageName);
  }

  /** For people. A name that no debug info knows is demangled if that can be done. */
  FunctionRef refOf(FunctionName name) {
    List<Definition> found = definitionsOf(name);
    return switch (found.size()) {
      case 0 -> new FunctionRef(readable(name.toString()), name.toString(), null);
      case 1 -> DebugInfos.refOf(found.get(0));
      default -> new FunctionRef(found.get(0).function().name(), name.toString(), null);
    };
  }

  private static String readable(String symbol) {
    return Demangler.demangle(List.of(symbol)).getOrDefault(symbol, symbol);
  }
}
