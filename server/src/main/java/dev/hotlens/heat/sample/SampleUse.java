package dev.hotlens.heat.sample;

import static java.util.Objects.requireNonNull;

import dev.hotlens.binary.Binary;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.drift.CompilerUse;
import dev.hotlens.heat.drift.FunctionHashes;
import dev.hotlens.heat.drift.ProfiledFunction;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.Trait;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A sample profile, whose counts a compiler finds by line offset, or by probe under a checksum. */
final class SampleUse implements CompilerUse {
  private record Key(FunctionName name, long checksum) {}

  private final Samples samples;
  private final boolean probed;
  private final Map<Key, ProfiledFunction> functions = new LinkedHashMap<>();
  private long total;

  SampleUse(Samples samples) {
    this.samples = samples;
    probed = samples.profile().is(Trait.PROBE_BASED);
    Instance.forEach(
        samples.profile().records(),
        instance -> {
          functions.computeIfAbsent(keyOf(instance), this::describe);
          total = Unsigned.saturatingAdd(total, instance.ownCounts());
        });
  }

  private Key keyOf(Instance instance) {
    return new Key(instance.name(), probed ? instance.record().checksum() : 0);
  }

  private ProfiledFunction describe(Key key) {
    List<FunctionRef> found =
        samples.names().definitionsOf(key.name).stream().map(DebugInfos::refOf).toList();
    return new ProfiledFunction(
        found.isEmpty() ? key.name.toString() : found.get(0).linkageName(),
        key.name.guid(),
        key.checksum,
        found);
  }

  @Override
  public Pairing pairing() {
    return probed ? Pairing.PROBED_FLOW : Pairing.LINE_OFFSETS;
  }

  @Override
  public List<ProfiledFunction> functions(Monitor monitor) {
    return List.copyOf(functions.values());
  }

  @Override
  public List<Binary> binaries() {
    return samples.debug().binaries();
  }

  @Override
  public long total() {
    return total;
  }

  @Override
  public Map<ProfiledFunction, Long> lost(
      Set<ProfiledFunction> suspects, Judge judge, Monitor monitor) {
    Set<FunctionName> names =
        functions.entrySet().stream()
            .filter(entry -> suspects.contains(entry.getValue()))
            .map(entry -> entry.getKey().name)
            .collect(Collectors.toSet());
    Judge ofSuspects =
        (function, offset) -> suspects.contains(function) && judge.loses(function, offset);
    Map<ProfiledFunction, Long> lost = new LinkedHashMap<>();
    Instance.forEach(
        samples.index().mentioning(names),
        instance -> {
          monitor.checkCancelled();
          ProfiledFunction caller = outermostLostCall(instance, ofSuspects);
          ProfiledFunction own = functionOf(instance);
          SampleRecord record = instance.record();
          for (int i = 0; i < record.bodySize(); i++) {
            if (record.count(i) != 0
                && (caller != null || ofSuspects.loses(own, offsetOf(record.location(i))))) {
              lost.merge(caller != null ? caller : own, record.count(i), Unsigned::saturatingAdd);
            }
          }
        });
    return lost;
  }

  /** The function whose inlined call leads to the instance, if the compiler no longer finds it. */
  private @Nullable ProfiledFunction outermostLostCall(Instance instance, Judge judge) {
    ProfiledFunction caller = null;
    for (Instance inner = instance; inner.host() != null; inner = inner.host()) {
      ProfiledFunction host = functionOf(inner.host());
      caller = judge.loses(host, offsetOf(inner.site())) ? host : caller;
    }
    return caller;
  }

  private ProfiledFunction functionOf(Instance instance) {
    return requireNonNull(functions.get(keyOf(instance)));
  }

  private int offsetOf(long location) {
    return probed ? 0 : (short) Location.offset(location);
  }

  @Override
  public FunctionHashes hashesOf(Path path) {
    Binary binary = Binary.open(InputFile.open(path), List.of());
    var hashes = new FunctionHashes();
    if (probed && binary.hasProbes()) {
      binary.probes().descriptors().forEach(each -> hashes.add(each.guid(), each.checksum()));
    }
    return hashes;
  }
}
