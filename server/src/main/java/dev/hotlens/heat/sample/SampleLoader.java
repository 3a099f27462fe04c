package dev.hotlens.heat.sample;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.coverage.InstrumentedNames;
import dev.hotlens.heat.BinaryPairing;
import dev.hotlens.heat.BinarySupply;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.ProfileLoader;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Md5;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Parallel;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.StoredRecord;
import dev.hotlens.profile.sample.Trait;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Loads sample profiles, with the binaries that have their hottest functions. */
public final class SampleLoader implements ProfileLoader {
  @Override
  public @Nullable ProfileKind recognise(InputFile file, ProfileFormat format) {
    return format.family() == ProfileFormat.Family.SAMPLE ? ProfileKind.SAMPLE : null;
  }

  @Override
  public HeatSource load(
      List<Path> paths, BinarySupply binaries, HeatOptions options, Monitor monitor) {
    var input = new Lazy<>(() -> SampleHeat.Input.read(paths, monitor));
    var paired =
        new Lazy<>(
            () ->
                binaries.named().isEmpty()
                    ? pair(input.get().profile(), paths.get(0), binaries)
                    : BinaryPairing.withDebugInfo(binaries.all()));
    var debug = new Lazy<>(() -> new DebugInfos(binaries.watch(paired.get())));
    var heat = new Lazy<>(() -> new SampleHeat(input.get(), debug.get(), options));
    // The first file to be shown needs the sorted symbols and the indexes, and here a core is free.
    Parallel.all(
        monitor,
        input,
        debug,
        () -> paired.get().stream().map(binary -> binary.symbols().sorted()).toList(),
        () -> heat.get().mainFiles(),
        () -> debug.get().indexedByAddress());
    return heat.get();
  }

  private static List<Binary> pair(SampleProfile profile, Path path, BinarySupply binaries) {
    Set<Long> names =
        profile.records().stream()
            .filter(record -> record.total() != 0)
            .sorted(StoredRecord.HOTTEST_FIRST)
            .map(record -> record.key().leaf())
            .distinct()
            .limit(BinaryPairing.NAMES)
            .map(name -> name.isHashed() ? name.guid() : Md5.guid(Suffixes.stem(name.toString())))
            .collect(Collectors.toSet());
    Comparator<Binary> preference =
        Comparator.comparing((Binary binary) -> !binary.hasDebugInfo())
            .thenComparing(binary -> binary.hasProbes() != profile.is(Trait.PROBE_BASED))
            .thenComparing(InstrumentedNames::isInstrumented);
    return binaries.havingFunctions(
        names, preference, path, "a build of the profiled source with -g");
  }
}
