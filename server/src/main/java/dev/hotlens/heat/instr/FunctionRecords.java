package dev.hotlens.heat.instr;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.coverage.InstrumentedNames;
import dev.hotlens.binary.debug.CompilationUnit;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.io.Lazy;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Pairs instrumentation records with the functions of DWARF, whatever prefix a static one has. */
final class FunctionRecords {
  private final DebugInfos debug;
  private final boolean isIr;
  private final Map<String, List<InstrRecord>> byName = new HashMap<>();
  private final Lazy<Map<Long, Set<Long>>> compiledHashes;

  FunctionRecords(InstrProfile profile, DebugInfos debug) {
    this.debug = debug;
    isIr = profile.is(InstrFlag.IR);
    boolean twoRounds =
        profile.is(InstrFlag.CONTEXT_SENSITIVE) && profile.summary().numFunctions() > 0;
    for (InstrRecord record : profile.records()) {
      if (!twoRounds || !record.hasContextSensitiveHash()) {
        byName
            .computeIfAbsent(
                Suffixes.stem(InstrName.of(record.name()).linkageName()), key -> new ArrayList<>(1))
            .add(record);
      }
    }
    compiledHashes =
        new Lazy<>(
            () -> {
              Map<Long, Set<Long>> hashes = new HashMap<>();
              for (Binary binary : debug.binaries()) {
                if (InstrumentedNames.countsIr(binary) == isIr) {
                  InstrumentedNames.forEachHash(
                      binary,
                      name -> !profile.named(name).isEmpty(),
                      (name, hash) ->
                          hashes.computeIfAbsent(name, key -> new HashSet<>()).add(hash));
                }
              }
              return hashes;
            });
  }

  Stream<InstrRecord> all() {
    return byName.values().stream().flatMap(List::stream);
  }

  List<InstrRecord> of(Definition definition) {
    return byName
        .getOrDefault(Suffixes.stem(definition.function().linkageName()), List.of())
        .stream()
        .filter(
            record ->
                ownersOf(record, definition.function().linkageName()).stream()
                    .anyMatch(
                        owner ->
                            owner.function().line() == definition.function().line()
                                && DebugInfos.placeOf(owner)
                                    .file()
                                    .baseName()
                                    .equals(DebugInfos.placeOf(definition).file().baseName())
                                && !Collections.disjoint(owner.units(), definition.units())))
        .toList();
  }

  /** Several if nothing tells namesakes apart. */
  List<Definition> ownersOf(InstrRecord record) {
    return ownersOf(record, "");
  }

  private List<Definition> ownersOf(InstrRecord record, String otherSpelling) {
    InstrName name = InstrName.of(record.name());
    List<Definition> namesakes = List.of();
    for (String spelling :
        List.of(
            name.linkageName(),
            Suffixes.canonical(name.linkageName()),
            Suffixes.stem(name.linkageName()),
            otherSpelling)) {
      namesakes = namesakes.isEmpty() ? debug.named(spelling) : namesakes;
    }
    int best = namesakes.stream().mapToInt(each -> likeness(name, each)).max().orElse(0);
    return namesakes.stream().filter(each -> likeness(name, each) == best && best >= 0).toList();
  }

  /** How many last parts of the prefix are those of a unit's path; negative if it rules all out. */
  private static int likeness(InstrName name, Definition definition) {
    if (name.prefix().isEmpty()) {
      return definition.external() ? 1 : 0;
    }
    String prefix = SourceFile.join("", name.prefix());
    int best = 0;
    for (CompilationUnit unit : definition.units()) {
      best =
          Math.max(
              best,
              SourceFile.sharedEnding(prefix, SourceFile.join(unit.directory(), unit.name())));
    }
    // Rust's prefix is a codegen unit, which differs from build to build.
    return best > 0
            || prefix.contains("-cgu.")
            || !prefix.contains(".")
            || isRustName(name.linkageName())
        ? best
        : -1;
  }

  static boolean isRustName(String name) {
    return name.startsWith("_R")
        || (name.endsWith("E") && name.startsWith("17h", name.length() - 20));
  }

  /** Whether an instrumented binary has the function with another control flow. */
  boolean isMismatched(InstrRecord record) {
    Set<Long> hashes = compiledHashes.get().get(record.guid());
    // In an IR profile, bit 60 tells the two rounds of instrumentation apart.
    return hashes != null
        && !hashes.contains(record.hash())
        && hashes.stream()
            .anyMatch(hash -> !isIr || (hash >>> 60 & 1) == (record.hash() >>> 60 & 1));
  }
}
