package dev.hotlens.heat.instr;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.coverage.CoverageMapping;
import dev.hotlens.binary.coverage.InstrumentedNames;
import dev.hotlens.heat.BinaryCorrelator;
import dev.hotlens.heat.BinaryPairing;
import dev.hotlens.heat.BinarySupply;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.ProfileLoader;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.instr.InstrFacts;
import dev.hotlens.profile.instr.InstrFlag;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Loads instrumentation profiles, with the binaries that wrote them. */
public final class InstrLoader implements ProfileLoader {
  @Override
  public @Nullable ProfileKind recognise(InputFile file, ProfileFormat format) {
    if (format.family() != ProfileFormat.Family.INSTRUMENTATION) {
      return null;
    }
    return InstrFlag.isIr(file, format) ? ProfileKind.IR : ProfileKind.FRONTEND;
  }

  @Override
  public HeatSource load(
      List<Path> paths, BinarySupply binaries, HeatOptions options, Monitor monitor) {
    InstrProfile profile =
        InstrProfile.read(paths, new BinaryCorrelator(binaries::all, monitor), monitor);
    boolean isIr = profile.is(InstrFlag.IR);
    List<Binary> writers = BinaryPairing.byBuildId(binaries.all(), profile.binaryIds()::contains);
    boolean usable =
        !writers.isEmpty()
            && writers.stream()
                .anyMatch(binary -> binary.hasDebugInfo() || CoverageMapping.isIn(binary));
    List<Binary> chosen = usable ? writers : binaries.all();
    if (!usable && binaries.named().isEmpty()) {
      Set<Long> names =
          InstrFacts.hottest(profile, BinaryPairing.NAMES).stream()
              .map(record -> Md5.guid(Suffixes.stem(InstrName.of(record.name()).linkageName())))
              .collect(Collectors.toSet());
      Comparator<Binary> preference =
          Comparator.comparing((Binary binary) -> !isIr && !CoverageMapping.isIn(binary))
              .thenComparing(binary -> !binary.hasDebugInfo())
              .thenComparing(binary -> isIr != InstrumentedNames.countsIr(binary));
      chosen =
          binaries.havingFunctions(
              names,
              preference,
              paths.get(0),
              isIr ? "the instrumented binary, built with -g" : "the binary that wrote it");
    }
    List<Binary> mapped = chosen.stream().filter(CoverageMapping::isIn).toList();
    if (!isIr && !mapped.isEmpty()) {
      return new CoverageHeat(profile, binaries.watch(mapped), monitor);
    }
    if (!isIr && chosen.stream().noneMatch(Binary::hasDebugInfo)) {
      throw new BadInputException(
          chosen.get(0).file().name(),
          "it has neither a coverage mapping nor debug info",
          "Name the binary that wrote the profile, built with -fcoverage-mapping");
    }
    return new CounterHeat(
        profile,
        new DebugInfos(binaries.watch(BinaryPairing.withDebugInfo(chosen))),
        options.environment());
  }
}
