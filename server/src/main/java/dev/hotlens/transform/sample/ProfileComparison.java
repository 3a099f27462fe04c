package dev.hotlens.transform.sample;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.SampleFile;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.StoredRecord;
import dev.hotlens.profile.sample.Trait;
import dev.hotlens.transform.sample.SampleOverlap.Function;
import dev.hotlens.transform.sample.SampleOverlap.Samples;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Pairs the top-level records of two profiles and adds up how alike they are. */
final class ProfileComparison {
  private final SampleProfile base;
  private final SampleProfile test;
  private final long baseSamples;
  private final long testSamples;
  private final HotSets hotFunctions;
  private final HotSets hotBlocks;

  ProfileComparison(SampleFile baseFile, SampleFile testFile) {
    for (Trait trait : List.of(Trait.PROBE_BASED, Trait.CONTEXT_SENSITIVE)) {
      if (baseFile.profile().is(trait) != testFile.profile().is(trait)) {
        throw testFile.unlike(baseFile.name(), trait);
      }
    }
    boolean hashed =
        baseFile.profile().is(Trait.MD5_NAMES) || testFile.profile().is(Trait.MD5_NAMES);
    base = hashed ? baseFile.profile().hashed() : baseFile.profile();
    test = hashed ? testFile.profile().hashed() : testFile.profile();
    baseSamples = samples(baseFile);
    testSamples = samples(testFile);
    hotFunctions = new HotSets(base.summary().hotThreshold(), test.summary().hotThreshold());
    hotBlocks = new HotSets(base.summary().hotThreshold(), test.summary().hotThreshold());
  }

  private static long samples(SampleFile file) {
    long sum = 0;
    for (StoredRecord record : file.profile().records()) {
      sum = Unsigned.saturatingAdd(sum, record.decode().countSum());
    }
    if (sum == 0) {
      throw new BadInputException(
          file.name(), "it holds no samples", "Compare two profiles of runs that did some work");
    }
    return sum;
  }

  SampleOverlap run(Monitor monitor) {
    Map<Context, StoredRecord> unmatched = new LinkedHashMap<>();
    base.records().forEach(record -> unmatched.put(record.key(), record));
    List<Function> functions = new ArrayList<>();
    for (StoredRecord record : test.records()) {
      monitor.checkCancelled();
      StoredRecord match = unmatched.remove(record.key());
      functions.add(compare(record.key(), match == null ? null : match.decode(), record.decode()));
    }
    int common = base.records().size() - unmatched.size();
    unmatched.forEach((key, record) -> functions.add(compare(key, record.decode(), null)));
    functions.sort(
        Comparator.comparingDouble(Function::difference).reversed().thenComparing(Function::name));
    return new SampleOverlap(
        functions.stream()
            .mapToDouble(f -> f.similarity() * (f.baseWeight() + f.testWeight()) / 2)
            .sum(),
        new Samples(
            baseSamples,
            testSamples,
            sum(functions, Samples::common),
            sum(functions, Samples::union),
            sum(functions, Samples::onlyInBase),
            sum(functions, Samples::onlyInTest)),
        new SampleOverlap.Sets(common, unmatched.size(), test.records().size() - common),
        hotFunctions.sets(),
        hotBlocks.sets(),
        functions);
  }

  private Function compare(
      Context key, @Nullable SampleRecord inBase, @Nullable SampleRecord inTest) {
    long testMax = inTest == null ? 0 : inTest.maxCount();
    hotFunctions.add(inBase == null ? 0 : inBase.maxCount(), testMax, 1);
    RecordComparison comparison = new RecordComparison(inBase, inTest, hotBlocks);
    Samples samples = comparison.samples();
    double baseWeight = Unsigned.share(samples.base(), baseSamples);
    double testWeight = Unsigned.share(samples.test(), testSamples);
    boolean matched = inBase != null && inTest != null;
    double similarity =
        matched ? comparison.similarity() * (1 - Math.abs(baseWeight - testWeight)) : 0;
    return new Function(
        key.toString(), matched, similarity, baseWeight, testWeight, samples, testMax);
  }

  private static long sum(List<Function> functions, ToLongFunction<Samples> figure) {
    return functions.stream()
        .map(Function::samples)
        .mapToLong(figure)
        .reduce(0, Unsigned::saturatingAdd);
  }
}
