package dev.hotlens.heat.sample;

import dev.hotlens.binary.debug.Declarations;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.OffsetCounts;
import dev.hotlens.heat.Place;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.RecordIndex;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.Trait;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A profile with all that finds its records and places them. Safe for any thread. */
record Samples(
    SampleProfile profile,
    RecordIndex index,
    RecordNames names,
    LineRule rule,
    FunctionSums sums,
    DebugInfos debug,
    OffsetCounts.DeclarationLines declared) {
  /** Visits the instances of these functions. */
  void forEachInstanceOf(Collection<FunctionName> functions, Consumer<Instance> visitor) {
    Instance.forEach(
        index.mentioning(functions),
        instance -> {
          if (functions.contains(instance.name())) {
            visitor.accept(instance);
          }
        });
  }

  /** Why some of these functions may lack their counts. */
  List<Notice> noticesOf(Declarations functions) {
    return profile.is(Trait.MD5_NAMES)
        ? functions.noticesNeedingLinkageNames()
        : functions.notices();
  }

  /** Null if the function is not known, or not one, or the location is on no line. */
  @Nullable Place placeOf(FunctionName function, long location) {
    List<Definition> found = names.definitionsOf(function);
    if (found.size() != 1) {
      return null;
    }
    Place declaration = declarationOf(found.get(0));
    int line = declaration == null ? 0 : rule.lineOf(function, declaration.line(), location);
    return declaration == null || line == 0 ? null : new Place(declaration.file(), line);
  }

  /** For people, with their places in the text that was profiled. */
  Map<FunctionName, FunctionRef> refsOf(Collection<FunctionName> functions) {
    Map<FunctionName, FunctionRef> refs = new HashMap<>();
    for (FunctionName name : functions) {
      FunctionRef ref = names.refOf(name);
      refs.put(
          name, new FunctionRef(ref.name(), ref.linkageName(), whenProfiled(ref.declaration())));
    }
    return refs;
  }

  /** Takes a declaration's place in the binaries; null if the function came after the profile. */
  @Nullable Place whenProfiled(@Nullable Place built) {
    int line = built == null ? 0 : declared.lineThen(built.file(), built.line());
    return built == null || line == 0 ? null : new Place(built.file(), line);
  }

  /** The place from which the function's offsets count; null if it came after the profile. */
  @Nullable Place declarationOf(Definition definition) {
    Place recorded = DebugInfos.placeOf(definition);
    SourceFunction function = definition.function();
    return whenProfiled(
        function.missing().declarationLine()
            ? new Place(recorded.file(), declared.builtLine(function))
            : recorded);
  }
}
