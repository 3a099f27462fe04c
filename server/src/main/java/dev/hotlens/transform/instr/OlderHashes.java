package dev.hotlens.transform.instr;

import static dev.hotlens.profile.instr.FrontEndHashes.narrowed;

import dev.hotlens.profile.instr.FrontEndHashes;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.instr.InstrSum;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes front-end records of clang 22, which clears the top four bits of a hash, serve older
 * releases.
 */
final class OlderHashes {
  private OlderHashes() {}

  /**
   * A record joins its twin from an older compiler if there is one; else any top bits may be right.
   */
  static InstrProfile addTo(InstrProfile profile) {
    List<InstrRecord> records = new ArrayList<>();
    List<InstrRecord> aliases = new ArrayList<>();
    for (InstrRecord record : profile.records()) {
      InstrRecord twin =
          profile.named(record.guid()).stream()
              .filter(
                  other ->
                      other.hash() != record.hash()
                          && narrowed(other.hash()) == narrowed(record.hash())
                          && other.size() == record.size())
              .findFirst()
              .orElse(null);
      if (FrontEndHashes.isWide(record.hash())) {
        boolean joins = twin != null && !FrontEndHashes.isWide(twin.hash());
        InstrRecord sum =
            twin != null && joins ? InstrSum.add(record, twin.withHash(record.hash())) : record;
        records.add(sum);
        if (joins && profile.named(record.guid()).size() == 2) {
          // llvm-cov looks up the hash exactly as the clang 22 binary has it.
          aliases.add(sum.withHash(narrowed(record.hash())));
        }
      } else if (twin == null) {
        records.add(record);
        for (long top = 1; top < 16 && FrontEndHashes.mayBeNarrowed(record.hash()); top++) {
          long hash = top << FrontEndHashes.NARROW_BITS | record.hash();
          if (profile.find(record.guid(), hash) == null) {
            aliases.add(record.withHash(hash));
          }
        }
      }
    }
    return profile.withRecords(records).withAliases(aliases);
  }
}
