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
  private static final Comparator<Definition> BY_LINE_THEN_NAME =
      (a, b) ->
          a.function().line() != b.function().line()
              ? Integer.compare(a.function().line(), b.function().line())
              : a.function().linkageName().compareTo(b.function().linkageName());

  /** One function's copies so far. */
  private static final class Copies {
    Definition definition;

    Copies(Definition first) {
      definition = withUnits(first, new ArrayList<>(first.units()));
    }

    void add(Definition copy) {
      for (int i = 0; i < copy.units().size(); i++) {
        definition.units().add(copy.units().get(i));
      }
      if (copy.presence().compareTo(definition.presence()) < 0) {
        definition = withUnits(copy, definition.units());
      }
    }

    private static Definition withUnits(Definition copy, List<CompilationUnit> units) {
      return new Definition(
          copy.function(), copy.presence(), copy.external(), units, copy.address());
    }
  }

  private final Map<SourceFunction, Copies> functions = new HashMap<>();
  private final Map<SourceFile, List<Copies>> byFile = new LinkedHashMap<>();
  private final Map<String, List<Copies>> byName = new HashMap<>();
  private final Map<SourceFile, Notice> faults = new HashMap<>();
  private boolean lacksLinkageNames;

  public void add(Collection<Definition> ofUnit, Predicate<SourceFile> wanted) {
    for (Definition added : ofUnit) {
      SourceFile file = added.function().file();
      if (file != null && added.function().line() != 0 && wanted.test(file)) {
        add(added, file);
      }
    }
  }

  private void add(Definition added, SourceFile file) {
    Copies known = functions.get(added.function());
    if (known != null) {
      known.add(added);
      return;
    }
    lacksLinkageNames |= added.function().missing().linkageName();
    var copies = new Copies(added);
    functions.put(added.function(), copies);
    byFile.computeIfAbsent(file, key -> new ArrayList<>()).add(copies);
    byName.computeIfAbsent(added.function().linkageName(), key -> new ArrayList<>(1)).add(copies);
  }

  public void explain(@Nullable SourceFile mainFile, Notice fault) {
    if (mainFile != null) {
      faults.putIfAbsent(mainFile, fault);
    }
  }

  /** One for each place at which the name is defined: several for static functions of one name. */
  public List<Definition> named(String linkageName) {
    List<Definition> found = new ArrayList<>(1);
    collect(byName.get(linkageName), found);
    return found;
  }

  public Collection<String> linkageNames() {
    return byName.keySet();
  }

  public boolean lacksLinkageNames() {
    return lacksLinkageNames;
  }

  /** Those that declare a function. */
  public Collection<SourceFile> files() {
    return byFile.keySet();
  }

  public Declarations declaredIn(Collection<SourceFile> files) {
    List<Definition> found = new ArrayList<>();
    List<Notice> notices = new ArrayList<>();
    for (SourceFile file : files) {
      collect(byFile.get(file), found);
      Optional.ofNullable(faults.get(file)).ifPresent(notices::add);
    }
    found.sort(BY_LINE_THEN_NAME);
    return new Declarations(found, notices);
  }

  private static void collect(@Nullable List<Copies> functions, List<Definition> into) {
    for (int i = 0; functions != null && i < functions.size(); i++) {
      into.add(functions.get(i).definition);
    }
  }
}
