package dev.hotlens.transform.sample;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.RecordStore;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.StoredRecord;
import dev.hotlens.profile.sample.Trait;
import java.util.LinkedHashMap;
import java.util.Map;

/** Converts between the ways in which a profile can hold a function's instances. */
public final class Layouts {
  private Layouts() {}

  /**
   * Makes each context an inlinee of its caller's. A profile without contexts stays as it is.
   *
   * @param copyToBase also add each nested context to its function's top-level record
   */
  public static SampleProfile nest(SampleProfile profile, boolean copyToBase) {
    return profile.is(Trait.CONTEXT_SENSITIVE)
        ? byName(profile, new ContextTree(profile).nest(copyToBase))
        : profile;
  }

  /** Adds up the contexts of each function or, if there are none, its inlined copies. */
  public static SampleProfile flatten(SampleProfile profile) {
    Map<FunctionName, SampleRecord> functions = new LinkedHashMap<>();
    if (profile.is(Trait.CONTEXT_SENSITIVE)) {
      profile.forEachFunction(function -> functions.put(function.name(), function));
      functions.values().forEach(function -> function.setAttributes(0));
    } else {
      for (StoredRecord record : profile.records()) {
        outline(record.decode(), functions);
      }
      functions.values().forEach(function -> function.setHead(function.entryEstimate()));
    }
    return byName(profile, functions);
  }

  /** Adds an instance to its function's record, with calls in place of its inlinees. */
  private static void outline(SampleRecord instance, Map<FunctionName, SampleRecord> functions) {
    SampleRecord flat = functions.get(instance.name());
    if (flat == null) {
      flat = new SampleRecord(instance.name());
      flat.setChecksum(instance.checksum());
      flat.setAttributes(instance.attributes());
      functions.put(instance.name(), flat);
    }
    flat.addBody(instance);
    long total = instance.total();
    for (int i = 0; i < instance.inlineeCount(); i++) {
      SampleRecord inlinee = instance.inlinee(i);
      long calls = inlinee.entryEstimate();
      flat.addCount(instance.site(i), calls);
      flat.addTarget(instance.site(i), inlinee.name(), calls);
      total = Unsigned.saturatingAdd(total - Unsigned.min(total, inlinee.total()), calls);
      // As in LLVM, also an inlinee that is marked as already copied to its function's record.
      outline(inlinee, functions);
    }
    flat.addTotal(total);
  }

  private static SampleProfile byName(
      SampleProfile profile, Map<FunctionName, SampleRecord> functions) {
    RecordStore store = new RecordStore();
    functions.forEach((name, record) -> store.add(Context.of(name), record));
    return profile.withRecords(store.finish()).with(Trait.CONTEXT_SENSITIVE, false);
  }
}
