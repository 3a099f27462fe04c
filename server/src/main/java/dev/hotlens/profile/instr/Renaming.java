package dev.hotlens.profile.instr;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.io.Md5;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Gives functions new names, in their records and wherever else the profile refers to them. */
public final class Renaming {
  private final Map<Long, String> newNames = new HashMap<>();

  /** Each name is replaced once: with a to b and b to a, the two change places. */
  public Renaming(Map<String, String> oldToNew) {
    oldToNew.forEach((old, renamed) -> newNames.put(Md5.guid(old), renamed));
  }

  /** Records that come to share a name and a hash are added up; {@code source} is for conflicts. */
  public InstrProfile apply(InstrProfile profile, String source) {
    RecordTable table = new RecordTable();
    InstrSum.addRecords(profile.records().stream().map(this::rename).toList(), table, source);
    InstrProfile.Extras old = profile.extras;
    var extras =
        new InstrProfile.Extras(
            old.flags(),
            old.files(),
            old.binaryIds(),
            old.vtableNames(),
            old.traces().stream().map(this::rename).toList(),
            old.tracedRuns(),
            old.corruptNames(),
            Stream.concat(old.notices().stream(), table.notices().stream()).toList());
    return new InstrProfile(extras, table.records(), null);
  }

  private InstrRecord rename(InstrRecord record) {
    List<ValueSite> calls = record.values.callTargets();
    ValueProfile values =
        calls.isEmpty()
            ? record.values
            : record.values.with(ValueKind.CALL_TARGET, calls.stream().map(this::rename).toList());
    String name = newNames.get(record.guid());
    return new InstrRecord(
        name == null ? record.name : name.getBytes(UTF_8),
        rename(record.guid()),
        record.hash(),
        record.counters,
        record.bitmap,
        values);
  }

  private ValueSite rename(ValueSite site) {
    Map<Long, Long> counts = new LinkedHashMap<>();
    for (ValueCount target : site.values()) {
      counts.merge(rename(target.value()), target.count(), Unsigned::saturatingAdd);
    }
    List<ValueCount> targets = new ArrayList<>();
    counts.forEach((guid, count) -> targets.add(new ValueCount(guid, count)));
    return ValueSite.ofTop(targets);
  }

  private Trace rename(Trace trace) {
    return new Trace(
        trace.weight(), Arrays.stream(trace.functions()).map(this::rename).distinct().toArray());
  }

  private long rename(long guid) {
    String name = newNames.get(guid);
    return name == null ? guid : Md5.guid(name);
  }
}
