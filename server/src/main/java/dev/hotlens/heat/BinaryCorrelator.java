package dev.hotlens.heat;

import com.carrotsearch.hppc.LongHashSet;
import dev.hotlens.binary.Binary;
import dev.hotlens.binary.coverage.InstrumentedNames;
import dev.hotlens.binary.debug.AnnotatedVariable;
import dev.hotlens.binary.object.Section;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.instr.Correlation;
import dev.hotlens.profile.instr.Correlator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes what a raw file of counters alone lacks from the binary that wrote it. */
public final class BinaryCorrelator implements Correlator {
  private final Supplier<List<Binary>> binaries;
  private final Monitor monitor;
  private final Map<String, Optional<Correlation>> known = new HashMap<>();

  /** The binaries are asked for only if a file needs them. */
  public BinaryCorrelator(Supplier<List<Binary>> binaries, Monitor monitor) {
    this.binaries = new Lazy<>(binaries);
    this.monitor = monitor;
  }

  public static BinaryCorrelator of(List<Path> paths, Monitor monitor) {
    return new BinaryCorrelator(
        () ->
            paths.stream()
                .flatMap(path -> Binary.openAll(InputFile.open(path), List.of()).stream())
                .toList(),
        monitor);
  }

  @Override
  public synchronized @Nullable Correlation find(List<String> binaryIds, boolean debugInfo) {
    return known
        .computeIfAbsent(
            binaryIds + " " + debugInfo,
            key ->
                binaries.get().stream()
                    .filter(
                        binary ->
                            binaryIds.isEmpty()
                                || binary.buildId() == null
                                || binaryIds.contains(binary.buildId()))
                    .map(binary -> debugInfo ? fromDebugInfo(binary) : fromSections(binary))
                    .filter(Objects::nonNull)
                    .findFirst())
        .orElse(null);
  }

  private @Nullable Correlation fromDebugInfo(Binary binary) {
    Section counters = countersOf(binary);
    if (counters == null) {
      return null;
    }
    List<Correlation.Probe> probes = new ArrayList<>();
    var addresses = new LongHashSet();
    for (AnnotatedVariable variable : binary.debugInfo().annotatedVariables("__profc_", monitor)) {
      String name = variable.texts().get("Function Name");
      Long hash = variable.numbers().get("CFG Hash");
      Long count = variable.numbers().get("Num Counters");
      // Each unit describes its copy of an inline function; the linker keeps the counters of one.
      if (name != null
          && hash != null
          && count != null
          && counters.holds(variable.address())
          && addresses.add(variable.address())) {
        probes.add(
            new Correlation.Probe(name, hash, variable.address() - counters.address(), count));
      }
    }
    return probes.isEmpty() ? null : new Correlation.DebugInfo(binary.file().name(), probes);
  }

  private static @Nullable Correlation fromSections(Binary binary) {
    Section counters = countersOf(binary);
    Cursor records = binary.readSection("__llvm_covdata");
    Cursor names = binary.readSection("__llvm_covnames");
    return counters == null || records == null || names == null
        ? null
        : new Correlation.Sections(binary.file().name(), records, names, counters.address());
  }

  private static @Nullable Section countersOf(Binary binary) {
    return binary.object().section(InstrumentedNames.COUNTERS);
  }
}
