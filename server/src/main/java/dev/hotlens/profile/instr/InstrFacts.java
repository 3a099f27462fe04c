package dev.hotlens.profile.instr;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What there is to say about an instrumentation profile, beside its summary. */
public final class InstrFacts {
  private InstrFacts() {}

  /** Labels and values, ready to show. */
  public static List<Map.Entry<String, String>> of(InstrProfile profile) {
    List<Map.Entry<String, String>> facts = new ArrayList<>();
    List<String> encodings = profile.files().stream().map(InstrFile::encoding).distinct().toList();
    facts.add(Map.entry("Format", String.join(", ", encodings)));
    facts.add(Map.entry("Instrumentation", InstrFile.kind(profile.flags())));
    facts.add(
        Map.entry(
            "First counter",
            profile.countsEntriesFirst() ? "the function's entry" : "any edge, not the calls"));
    List<InstrRecord> records = profile.records();
    count(facts, "Records", records.size());
    if (profile.is(InstrFlag.CONTEXT_SENSITIVE)) {
      long count = records.stream().filter(InstrRecord::hasContextSensitiveHash).count();
      count(facts, "Context-sensitive records", count);
    }
    count(
        facts, "Marked by a supplement", records.stream().filter(r -> r.marker() != null).count());
    for (ValueKind kind : ValueKind.ALL) {
      long sites = records.stream().mapToLong(record -> record.values().sites(kind).size()).sum();
      count(facts, "Sites of " + kind.label(), sites);
    }
    count(facts, "MC/DC bitmaps", records.stream().filter(InstrRecord::hasBitmap).count());
    count(facts, "Temporal traces", profile.traceCount());
    if (!profile.binaryIds().isEmpty()) {
      facts.add(Map.entry("Binary ids", String.join(", ", profile.binaryIds())));
    }
    return facts;
  }

  /** The flags that take this kind of profile, once it is indexed. */
  public static String consumer(InstrProfile profile) {
    return profile.is(InstrFlag.IR)
        ? "clang -fprofile-use or rustc -Cprofile-use"
        : "clang -fprofile-instr-use or llvm-cov -instr-profile";
  }

  /** By largest counter; a supplement's markers are not counts. */
  public static List<InstrRecord> hottest(InstrProfile profile, int limit) {
    return profile.records().stream()
        .filter(record -> record.marker() == null)
        .map(record -> Map.entry(record.maxCount(), record))
        .filter(entry -> entry.getKey() != 0)
        .sorted(
            (a, b) ->
                a.getKey().equals(b.getKey())
                    ? InstrRecord.compare(a.getValue(), b.getValue())
                    : Long.compareUnsigned(b.getKey(), a.getKey()))
        .limit(limit)
        .map(Map.Entry::getValue)
        .toList();
  }

  private static void count(List<Map.Entry<String, String>> facts, String label, long count) {
    if (count > 0) {
      facts.add(Map.entry(label, Long.toString(count)));
    }
  }
}
