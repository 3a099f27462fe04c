package dev.hotlens.transform.supplement;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.Trait;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the samples say of each function, with those that training does not know added to their
 * hosts.
 */
final class Production {
  /**
   * @param record null if the name has none
   */
  static final class Heat {
    final FunctionName name;
    final @Nullable InstrRecord record;
    long entries;
    long maxCount;

    private Heat(FunctionName name, @Nullable InstrRecord record) {
      this.name = name;
      this.record = record;
    }

    long count() {
      return Unsigned.max(entries, maxCount);
    }
  }

  private final TrainingNames names;
  private final boolean contextSensitive;
  private final Map<Object, Heat> heats = new LinkedHashMap<>();

  Production(SampleProfile samples, TrainingNames names) {
    this.names = names;
    this.contextSensitive = samples.is(Trait.CONTEXT_SENSITIVE);
    samples.records().forEach(stored -> add(stored.decode(), null));
  }

  Collection<Heat> all() {
    return heats.values();
  }

  private void add(SampleRecord instance, @Nullable Heat host) {
    InstrRecord record = names.recordOf(instance.name());
    Heat heat =
        record == null && host != null
            ? host
            : heats.computeIfAbsent(
                record == null ? instance.name() : record,
                key -> new Heat(instance.name(), record));
    if (record != null || names.isAmbiguous(instance.name())) {
      heat.entries = Unsigned.saturatingAdd(heat.entries, instance.entryEstimate(contextSensitive));
    }
    for (int i = 0; i < instance.bodySize(); i++) {
      heat.maxCount = Unsigned.max(heat.maxCount, instance.count(i));
    }
    for (int i = 0; i < instance.inlineeCount(); i++) {
      add(instance.inlinee(i), heat);
    }
  }
}
