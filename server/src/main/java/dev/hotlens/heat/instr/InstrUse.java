package dev.hotlens.heat.instr;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.coverage.InstrumentedNames;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.drift.CompilerUse;
import dev.hotlens.heat.drift.FunctionHashes;
import dev.hotlens.heat.drift.ProfiledFunction;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** An instrumentation profile, whose records a compiler takes or discards whole. */
final class InstrUse implements CompilerUse {
  private final InstrProfile profile;
  private final List<Binary> binaries;
  private final Map<ProfiledFunction, Long> weights = new LinkedHashMap<>();

  InstrUse(
      InstrProfile profile,
      List<Binary> binaries,
      Function<InstrRecord, List<FunctionRef>> definitions) {
    this.profile = profile;
    this.binaries = binaries;
    boolean twoRounds =
        profile.is(InstrFlag.CONTEXT_SENSITIVE) && profile.summary().numFunctions() > 0;
    for (InstrRecord record : profile.records()) {
      if (!twoRounds || !record.hasContextSensitiveHash()) {
        weights.put(
            new ProfiledFunction(
                InstrName.of(record.name()).linkageName(),
                record.guid(),
                record.hash(),
                definitions.apply(record)),
            Counters.sumOf(record));
      }
    }
  }

  @Override
  public Pairing pairing() {
    return profile.is(InstrFlag.IR) ? Pairing.OPTIMISED_FLOW : Pairing.SOURCE_FLOW;
  }

  @Override
  public List<ProfiledFunction> functions(Monitor monitor) {
    return List.copyOf(weights.keySet());
  }

  @Override
  public long total() {
    return weights.values().stream().reduce(0L, Unsigned::saturatingAdd);
  }

  @Override
  public Map<ProfiledFunction, Long> lost(
      Set<ProfiledFunction> suspects, Judge judge, Monitor monitor) {
    Map<ProfiledFunction, Long> lost = new LinkedHashMap<>(weights);
    lost.keySet().removeIf(function -> !suspects.contains(function) || !judge.loses(function, 0));
    return lost;
  }

  @Override
  public FunctionHashes hashesOf(Path path) {
    Binary binary = Binary.open(InputFile.open(path), List.of());
    var hashes = new FunctionHashes();
    if (InstrumentedNames.countsIr(binary) == profile.is(InstrFlag.IR)) {
      InstrumentedNames.forEachHash(binary, name -> !profile.named(name).isEmpty(), hashes::add);
    }
    return hashes;
  }

  @Override
  public List<Binary> binaries() {
    return binaries;
  }

  @Override
  public boolean namesLoadedBinary() {
    return binaries.stream()
        .map(Binary::buildId)
        .filter(Objects::nonNull)
        .anyMatch(profile.binaryIds()::contains);
  }

  @Override
  public Map<Place, Set<String>> inlinedInto(Monitor monitor) {
    Map<SourceFunction, Set<String>> hosts = new HashMap<>();
    for (Binary binary : profile.is(InstrFlag.IR) ? binaries : List.<Binary>of()) {
      for (FunctionCode code : binary.debugInfo().allCode(monitor)) {
        monitor.checkCancelled();
        code.spans().stream()
            .map(span -> span.stack().stream().map(Frame::function).toList())
            .distinct()
            .forEach(stack -> addHosts(stack, hosts));
      }
    }
    Map<Place, Set<String>> byPlace = new HashMap<>();
    hosts.forEach(
        (function, names) -> {
          if (function.file() != null) {
            byPlace
                .computeIfAbsent(
                    new Place(DebugInfos.recorded(function.file()), function.line()),
                    key -> new HashSet<>())
                .addAll(names);
          }
        });
    return byPlace;
  }

  private static void addHosts(
      List<SourceFunction> innermostFirst, Map<SourceFunction, Set<String>> hosts) {
    for (int inner = 0; inner < innermostFirst.size() - 1; inner++) {
      Set<String> names = hosts.computeIfAbsent(innermostFirst.get(inner), key -> new HashSet<>());
      innermostFirst
          .subList(inner + 1, innermostFirst.size())
          .forEach(outer -> names.add(Suffixes.stem(outer.linkageName())));
    }
  }
}
