package dev.hotlens.heat.sample;

import static java.util.Objects.requireNonNull;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.RecordIndex;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.StoredRecord;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Adds up a profile's instances by name. A record may hold the inlined code of dozens of files, so
 * a view of the whole program decodes all records once, not once for each file. Safe for any
 * thread.
 */
final class FunctionSums {
  /**
   * The sums of some names.
   *
   * @param bySymbol by the name of each top-level record, its body counts with those of its
   *     inlinees
   */
  record Table(Map<FunctionName, FunctionSum> byName, Map<FunctionName, Long> bySymbol) {}

  private final SampleProfile profile;
  private final RecordIndex index;
  private final LineRule rule;
  private volatile @Nullable Table whole;

  FunctionSums(SampleProfile profile, RecordIndex index, LineRule rule) {
    this.profile = profile;
    this.index = index;
    this.rule = rule;
  }

  /** Has those of the names that have an instance, and perhaps others. */
  Map<FunctionName, FunctionSum> of(Set<FunctionName> names) {
    Table known = whole;
    return (known != null ? known : sum(index.mentioning(names), names, Monitor.NONE)).byName;
  }

  /** The out-of-line functions that hold the instances of a name which fit the binaries. */
  Set<FunctionName> hostsOf(FunctionName name, FunctionSum sum) {
    Set<FunctionName> names = Set.of(name);
    FunctionSum full =
        sum.hosts != null
            ? sum
            : sum(index.mentioning(names), names, Monitor.NONE).byName.get(name);
    return requireNonNull(requireNonNull(full).hosts);
  }

  /** Null until {@link #whole} has been asked for. */
  @Nullable Table wholeIfKnown() {
    return whole;
  }

  Table whole(Monitor monitor) {
    Table known = whole;
    if (known == null) {
      known = sum(profile.records(), null, monitor);
      whole = known;
    }
    return known;
  }

  /**
   * @param wanted null for all
   */
  private Table sum(
      List<StoredRecord> records, @Nullable Set<FunctionName> wanted, Monitor monitor) {
    var table =
        new Table(
            new HashMap<>(2 * (wanted == null ? index.names().size() : wanted.size())),
            new HashMap<>(2 * records.size()));
    for (StoredRecord stored : records) {
      monitor.checkCancelled();
      if (stored.total() != 0) {
        FunctionName symbol = stored.key().leaf();
        long weight = add(stored.decode(), symbol, wanted, table.byName);
        table.bySymbol.merge(symbol, weight, Unsigned::saturatingAdd);
      }
    }
    return table;
  }

  /** Visits what {@link Instance#forEach} does, and returns the sum of those body counts. */
  private long add(
      SampleRecord record,
      FunctionName host,
      @Nullable Set<FunctionName> wanted,
      Map<FunctionName, FunctionSum> sums) {
    long weight = Instance.ownCounts(record);
    if (wanted == null || wanted.contains(record.name())) {
      FunctionSum sum = sums.get(record.name());
      if (sum == null) {
        sum = new FunctionSum(record.bodySize());
        sum.hosts = wanted == null ? null : new HashSet<>();
        sums.put(record.name(), sum);
      }
      addOne(record, host, weight, sum);
    }
    for (int i = 0; i < record.inlineeCount(); i++) {
      if (!record.inlinee(i).isCopiedToBase()) {
        weight = Unsigned.saturatingAdd(weight, add(record.inlinee(i), host, wanted, sums));
      }
    }
    return weight;
  }

  private void addOne(SampleRecord record, FunctionName host, long weight, FunctionSum sum) {
    if (rule.isMismatched(record)) {
      sum.mismatched = true;
      return;
    }
    sum.counted = true;
    if (sum.hosts != null) {
      sum.hosts.add(host);
    }
    sum.maxCount = Unsigned.max(sum.maxCount, record.maxCount());
    sum.weight = Unsigned.saturatingAdd(sum.weight, weight);
    rule.forEachSpot(record, sum);
  }
}
