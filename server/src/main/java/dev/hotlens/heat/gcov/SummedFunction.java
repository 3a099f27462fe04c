package dev.hotlens.heat.gcov;

import com.carrotsearch.hppc.IntLongHashMap;
import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.gcov.GcovFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.LongStream;

/** A function, or an instantiation of a template, with the copies of all units added up. */
final class SummedFunction {
  final String linkageName;
  final GcovFunction.Extent extent;
  final List<GcovFunction> copies = new ArrayList<>(1);

  SummedFunction(GcovFunction first) {
    linkageName = first.name();
    extent = first.extent();
  }

  String name() {
    return Demangler.name(linkageName);
  }

  RecordedFile file() {
    return new RecordedFile(extent.file(), null);
  }

  long calls() {
    return Math.max(0, copies.stream().mapToLong(GcovFunction::calls).sum());
  }

  /** Those of its lines, in whatever file. A count that a race made negative is left out. */
  long[] counts() {
    Map<String, IntLongHashMap> files = new HashMap<>();
    for (GcovFunction copy : copies) {
      copy.lines()
          .forEach(
              (path, lines) -> {
                IntLongHashMap sums = files.computeIfAbsent(path, key -> new IntLongHashMap());
                lines.forEach(line -> sums.addTo(line.line(), line.count()));
              });
    }
    return files.values().stream()
        .flatMapToLong(sums -> LongStream.of(sums.values().toArray()))
        .filter(count -> count >= 0)
        .toArray();
  }

  long sum() {
    return LongStream.of(counts()).reduce(0, Unsigned::saturatingAdd);
  }

  FunctionRef ref() {
    return new FunctionRef(name(), linkageName, new Place(file(), extent.line()));
  }

  FunctionHeat heat() {
    long hottest = LongStream.of(counts()).max().orElse(0);
    return new FunctionHeat(
        new FunctionHeat.Source(
            name(), linkageName, extent.line(), Math.max(extent.line(), extent.endLine())),
        Evidence.COUNTED,
        FunctionHeat.Counts.withoutTotal(
            new FunctionHeat.Cost(hottest, sum()), hottest, OptionalLong.of(calls())),
        Set.of(),
        List.of());
  }

  /** The notes have columns for a function's two ends, and only lines for the rest. */
  Fingerprint.Part part() {
    List<Fingerprint.Token> tokens = new ArrayList<>();
    tokens.add(new Fingerprint.Token(extent.line(), extent.column(), true));
    for (GcovFunction.LineCount line :
        copies.get(0).lines().getOrDefault(extent.file(), List.of())) {
      if (line.line() > extent.line() && line.line() < extent.endLine()) {
        tokens.add(new Fingerprint.Token(line.line(), 0, false));
      }
    }
    if (extent.endLine() > extent.line()) {
      tokens.add(new Fingerprint.Token(extent.endLine(), extent.endColumn(), true));
    }
    return new Fingerprint.Part(name(), linkageName, extent.line(), tokens);
  }
}
