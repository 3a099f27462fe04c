package dev.hotlens.heat.sample;

import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.Definition;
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
import java.util.function.Predicate;

/** Pairs the names in a profile with the functions of the binaries. Safe for any thread. */
final class RecordNames {
  private final RecordIndex index;
  private final DebugInfos debug;
  private final boolean hashed;
  private final MangledNames mangled;
  private final Map<String, List<String>> suffixedByStem = new HashMap<>();
  private final Lazy<Map<FunctionName, List<Definition>>> definitions = new Lazy<>(this::pairAll);

  RecordNames(RecordIndex index, boolean hashed, DebugInfos debug) {
    this.index = index;
    this.hashed = hashed;
    this.debug = debug;
    mangled = new MangledNames(index, debug);
    for (FunctionName name : hashed ? List.<FunctionName>of() : index.names()) {
      String text = name.toString();
      String stem = Suffixes.stem(text);
      if (stem.length() < text.length()) {
        suffixedByStem.computeIfAbsent(stem, key -> new ArrayList<>(1)).add(text);
      }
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
    String own = definition.function().linkageName();
    String stem = Suffixes.stem(own);
    Set<String> spellings = new LinkedHashSet<>(List.of(own, Suffixes.canonical(own), stem));
    spellings.addAll(suffixedByStem.getOrDefault(stem, List.of()));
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
    return definitions.get().getOrDefault(name, List.of());
  }

  private Map<FunctionName, List<Definition>> pairAll() {
    Set<String> defined = debug.linkageNames(Monitor.NONE);
    Map<FunctionName, List<Definition>> all = new HashMap<>();
    for (String linkageName : defined) {
      for (Definition definition : debug.named(linkageName)) {
        of(definition, defined::contains)
            .forEach(name -> all.computeIfAbsent(name, key -> new ArrayList<>(1)).add(definition));
      }
    }
    return all;
  }

  /** For people. A name that no debug info knows is demangled if that can be done. */
  Map<FunctionName, FunctionRef> refsOf(Collection<FunctionName> names) {
    Map<String, String> readable =
        Demangler.demangle(
            names.stream()
                .filter(name -> definitionsOf(name).isEmpty())
                .map(FunctionName::toString)
                .toList());
    Map<FunctionName, FunctionRef> refs = new HashMap<>();
    for (FunctionName name : names) {
      List<Definition> found = definitionsOf(name);
      String text = name.toString();
      refs.put(
          name,
          switch (found.size()) {
            case 0 -> new FunctionRef(readable.getOrDefault(text, text), text, null);
            case 1 -> DebugInfos.refOf(found.get(0));
            default -> new FunctionRef(found.get(0).function().name(), text, null);
          });
    }
    return refs;
  }
}
