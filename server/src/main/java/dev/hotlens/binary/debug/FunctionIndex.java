package dev.hotlens.binary.debug;

import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The functions of many units, with the copies of each taken together. Only read once built. */
public final class FunctionIndex {
  private final Map<SourceFunction, Definition> definitions = new LinkedHashMap<>();
  private final Map<SourceFile, List<SourceFunction>> byFile = new LinkedHashMap<>();
  private final Map<String, List<SourceFunction>> byName = new HashMap<>();
  private final Map<SourceFile, Notice> faults = new HashMap<>();

  public void add(Collection<Definition> ofUnit, Predicate<SourceFile> wanted) {
    for (Definition added : ofUnit) {
      SourceFunction function = added.function();
      SourceFile file = function.file();
      if (file == null || function.line() == 0 || !wanted.test(file)) {
        continue;
      }
      Definition known = definitions.get(function);
      List<CompilationUnit> units = known == null ? new ArrayList<>(1) : known.units();
      units.addAll(added.units());
      if (known == null) {
        byFile.computeIfAbsent(file, key -> new ArrayList<>()).add(function);
        byName.computeIfAbsent(function.linkageName(), key -> new ArrayList<>(1)).add(function);
      }
      if (known == null || added.presence().compareTo(known.presence()) < 0) {
        definitions.put(
            function,
            new Definition(function, added.presence(), added.external(), units, added.address()));
      }
    }
  }

  public void explain(@Nullable SourceFile mainFile, Notice fault) {
    if (mainFile != null) {
      faults.putIfAbsent(mainFile, fault);
    }
  }

  /** One for each place at which the name is defined: several for static functions of one name. */
  public List<Definition> named(String linkageName) {
    return byName.getOrDefault(linkageName, List.of()).stream().map(definitions::get).toList();
  }

  public Collection<String> linkageNames() {
    return byName.keySet();
  }

  /** Those that declare a function. */
  public Collection<SourceFile> files() {
    return byFile.keySet();
  }

  public Declarations declaredIn(Collection<SourceFile> files) {
    List<Definition> found = new ArrayList<>();
    List<Notice> notices = new ArrayList<>();
    for (SourceFile file : files) {
      byFile
          .getOrDefault(file, List.of())
          .forEach(function -> found.add(definitions.get(function)));
      Optional.ofNullable(faults.get(file)).ifPresent(notices::add);
    }
    found.sort(
        Comparator.comparingInt((Definition d) -> d.function().line())
            .thenComparing(d -> d.function().linkageName()));
    return new Declarations(found, notices);
  }
}
