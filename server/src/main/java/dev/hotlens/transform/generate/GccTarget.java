package dev.hotlens.transform.generate;

import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.io.Destination;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.GcovWriter;
import dev.hotlens.profile.sample.Location;
import dev.hotlens.profile.sample.NameCounts;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.StoredRecord;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The release of gcc that a profile is for. Each has its own form, and its own discriminators. */
public record GccTarget(int release) {
  public static final int OLDEST = 11;
  public static final int NEWEST = 16;

  /** Earlier ones only give discriminators to instructions, after the profile has been applied. */
  private static final int READS_DISCRIMINATORS = 13;

  /** From here on they pack a base, how often a loop was unrolled, and which copy of it this is. */
  private static final int PACKS_DISCRIMINATORS = 16;

  private static final Pattern UNIFIED_STRUCTOR = Pattern.compile("(?<=[CD])4(?=[EIB])");

  /** Returns a sentence on what was done. */
  public String write(
      Generated generated, Destination output, Consumer<Notice> listener, Monitor monitor) {
    generated.notices().forEach(listener);
    Map<Context, SampleRecord> records = new LinkedHashMap<>();
    for (StoredRecord stored : generated.profile().renamed(GccTarget::asCompiled).records()) {
      records.put(stored.key(), adapted(stored.decode()));
    }
    int version = release >= 16 ? 3 : release >= 12 ? 2 : 1;
    output.write(
        monitor,
        out -> new GcovWriter(SampleProfile.of(Set.of(), records), version).write(out, monitor));
    return "Wrote %s: %d records from %s, for gcc %d's -fauto-profile"
        .formatted(output.name(), records.size(), generated.origin(), release);
  }

  /** Takes discriminators as debug info has them, and gives them as this release looks them up. */
  SampleRecord adapted(SampleRecord record) {
    var adapted = new SampleRecord(record.name());
    adapted.setHead(record.head());
    for (int i = 0; i < record.bodySize(); i++) {
      long location = lookedUpAs(record.location(i));
      if (release >= PACKS_DISCRIMINATORS) {
        long unrolled = Math.max(1, Location.discriminator(record.location(i)) >> 8 & 0x7f);
        adapted.addCount(location, Unsigned.saturatingMultiply(record.count(i), unrolled));
      } else {
        adapted.raiseCount(location, record.count(i));
      }
      NameCounts targets = record.targets(i);
      if (targets != null) {
        targets.byName().forEach(each -> adapted.addTarget(location, each.name(), each.count()));
      }
    }
    for (int i = 0; i < record.inlineeCount(); i++) {
      SampleRecord inlinee = record.inlinee(i);
      adapted.inlinee(lookedUpAs(record.site(i)), inlinee.name()).add(adapted(inlinee));
    }
    adapted.setTotal(adapted.countSum());
    return adapted;
  }

  private long lookedUpAs(long location) {
    int mask =
        release >= PACKS_DISCRIMINATORS ? 0xff : release >= READS_DISCRIMINATORS ? 0xffff : 0;
    return Location.of(Location.offset(location), (int) Location.discriminator(location) & mask);
  }

  /**
   * Debug info names a constructor or destructor by its form C4 or D4, which has no code. gcc looks
   * for C2 or D2.
   */
  static FunctionName asCompiled(FunctionName name) {
    String recorded = name.toString();
    return UNIFIED_STRUCTOR
        .matcher(recorded)
        .results()
        .map(at -> recorded.substring(0, at.start()) + "2" + recorded.substring(at.end()))
        // The digit may as well be the length of a name.
        .filter(other -> Demangler.signature(other).equals(Demangler.signature(recorded)))
        .findFirst()
        .map(FunctionName::of)
        .orElse(name);
  }
}
