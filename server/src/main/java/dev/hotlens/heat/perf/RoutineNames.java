package dev.hotlens.heat.perf;

import dev.hotlens.binary.Demangler;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.io.Lazy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names routines to the user, and finds them again by those names. */
final class RoutineNames {
  private final Program program;
  private final Lazy<Map<String, String>> readable = new Lazy<>(this::demangle);
  private final Lazy<Map<String, List<Routine>>> byLinkageName = new Lazy<>(this::index);

  RoutineNames(Program program) {
    this.program = program;
  }

  FunctionRef refOf(Routine routine) {
    FunctionRef ref = routine.ref;
    if (!isBareSymbol(ref)) {
      return ref;
    }
    String name = readable.get().getOrDefault(ref.linkageName(), ref.name());
    return new FunctionRef(name, ref.linkageName(), ref.declaration());
  }

  /**
   * Several if binaries spell the function's file differently. Static functions of one name are
   * told apart by their place.
   */
  List<Routine> find(FunctionRef function) {
    List<Routine> found = new ArrayList<>();
    for (Routine routine : byLinkageName.get().getOrDefault(function.linkageName(), List.of())) {
      Place place = routine.ref.declaration();
      Place wanted = function.declaration();
      if ((place == null || wanted == null) ? place == null : isSame(place, wanted)) {
        found.add(routine);
      }
    }
    return found;
  }

  private static boolean isSame(Place a, Place b) {
    boolean sameText = a.file().md5() != null && a.file().md5().equals(b.file().md5());
    return a.line() == b.line() && (sameText || a.file().path().equals(b.file().path()));
  }

  private static boolean isBareSymbol(FunctionRef ref) {
    return ref.name().equals(ref.linkageName());
  }

  private Map<String, String> demangle() {
    List<String> names = new ArrayList<>();
    for (Routine routine : program.routines()) {
      if (isBareSymbol(routine.ref)) {
        names.add(routine.ref.linkageName());
      }
    }
    return Demangler.demangle(names);
  }

  private Map<String, List<Routine>> index() {
    Map<String, List<Routine>> index = new HashMap<>();
    for (Routine routine : program.routines()) {
      index.computeIfAbsent(routine.ref.linkageName(), name -> new ArrayList<>(1)).add(routine);
    }
    return index;
  }
}
