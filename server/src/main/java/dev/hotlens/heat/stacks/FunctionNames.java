package dev.hotlens.heat.stacks;

import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.io.Lazy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives the functions of the stacks readable names, and finds them again by name. */
final class FunctionNames {
  private final FrameTable frameTable;

  private final Lazy<Map<String, List<CountedFunction>>> byLinkageName = new Lazy<>(this::index);

  FunctionNames(FrameTable frameTable) {
    this.frameTable = frameTable;
  }

  FunctionRef refOf(CountedFunction counted) {
    FunctionRef ref = counted.ref;
    if (!isBareSymbol(ref)) {
      return ref;
    }
    return new FunctionRef(Demangler.name(ref.linkageName()), ref.linkageName(), ref.declaration());
  }

  /**
   * The counted functions that a reference means: several if binaries spell its file differently.
   * Static functions of one name are told apart by where they are declared.
   */
  List<CountedFunction> find(FunctionRef function) {
    List<CountedFunction> found = new ArrayList<>();
    for (CountedFunction counted :
        byLinkageName.get().getOrDefault(function.linkageName(), List.of())) {
      Place place = counted.ref.declaration();
      Place wanted = function.declaration();
      if ((place == null || wanted == null) ? place == null : isSame(place, wanted)) {
        found.add(counted);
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

  private Map<String, List<CountedFunction>> index() {
    Map<String, List<CountedFunction>> index = new HashMap<>();
    for (CountedFunction counted : frameTable.functions()) {
      index.computeIfAbsent(counted.ref.linkageName(), name -> new ArrayList<>(1)).add(counted);
    }
    return index;
  }
}
