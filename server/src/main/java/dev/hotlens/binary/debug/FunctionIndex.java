package dev.hotlens.binary.debug;

import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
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

  /** One function's copies so far. Most have one, whose definition is then used as it is. */
  private static final class Copies {
    Definition definition;
    boolean isMerged;

    /** The function of the same name that was added before this one. */
    @Nullable Copies namesake;

    Copies(Definition first) {
      definition = first;
    }

    void add(Definition copy) {
      if (!isMerged) {
        definition = withUnits(definition, new ArrayList<>(definition.units()));
        isMerged = true;
      }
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
  private final Map<String, Copies> lastByName = new HashMap<>();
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
    copies.namesake = lastByName.put(added.function().linkageName(), copies);
  }

  public void explain(@Nullable SourceFile mainFile, Notice fault) {
    if (mainFile != null) {
      faults.putIfAbsent(mainFile, fault);
    }
  }

  /** One for each place at which the name is defined: several for static functions of one name. */
  public List<Definition> named(String linkageName) {
    List<Definition> found = new ArrayList<>(1);
    for (Copies each = lastByName.get(linkageName); each != null; each = each.namesake) {
      found.add(each.definition);
    }
    Collections.reverse(found);
    return found;
  }

  public Collection<String> linkageNames() {
    return lastByName.keySet();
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
      byFile.getOrDefault(file, List.of()).forEach(each -> found.add(each.definition));
      Optional.ofNullable(faults.get(file)).ifPresent(notices::add);
    }
    found.sort(BY_LINE_THEN_NAME);
    return new Declarations(found, notices);
  }
}
