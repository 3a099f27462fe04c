package dev.hotlens.profile.sample;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a sample profile as llvm-profdata 22 would. MD5 names, the partial flag and the like come
 * from the profile's {@link Trait}s.
 *
 * @param compress with zlib; extbinary only
 * @param splitLayout set the records without inlinees apart; extbinary and text only
 */
public record SampleWriter(SampleFormat format, boolean compress, boolean splitLayout) {
  private static final String USE_EXTBINARY = "Write the extbinary format instead";

  public SampleWriter(SampleFormat format) {
    this(format, false, false);
  }

  /**
   * Refuses what the format cannot express, and returns a warning for each thing that it drops.
   *
   * @param output names the file in messages
   */
  public List<Notice> check(SampleProfile profile, String output) {
    if (format == SampleFormat.GCOV || format == SampleFormat.COMPACT_BINARY) {
      throw new BadInputException(
          output, "the " + format.label() + " format can be read but not written", USE_EXTBINARY);
    }
    if (format == SampleFormat.EXTBINARY) {
      if (splitLayout && profile.is(Trait.CONTEXT_SENSITIVE)) {
        throw new BadInputException(
            output,
            "no compiler can read a context-sensitive profile in the split layout",
            "Drop --split-layout, or add --convert-sample-profile-layout=nest");
      }
      return List.of();
    }
    List<Notice> losses = new ArrayList<>();
    for (Trait trait : profile.traits()) {
      if (!holds(trait)) {
        losses.add(lose(trait, output));
      }
    }
    if (!profile.symbolList().isEmpty()) {
      losses.add(cannotHold(output, "the symbol list"));
    }
    return losses;
  }

  /** For a profile that passed {@link #check}. */
  public void write(SampleProfile profile, OutputStream out, Monitor monitor) throws IOException {
    List<StoredRecord> records = new ArrayList<>(profile.records());
    records.sort(StoredRecord.HOTTEST_FIRST);
    switch (format) {
      case TEXT -> new TextWriter(profile, splitLayout).write(records, out, monitor);
      case BINARY -> new BinaryWriter(profile, records, monitor).writePlain(out);
      case EXTBINARY ->
          new BinaryWriter(profile, records, monitor).writeExtensible(compress, splitLayout, out);
      case COMPACT_BINARY, GCOV -> throw new IllegalStateException("check() refuses " + format);
    }
  }

  private boolean holds(Trait trait) {
    return switch (trait) {
      case UNIQUE_NAMES -> true;
      case PARTIAL, FLOW_SENSITIVE, MD5_NAMES -> false;
      case CONTEXT_SENSITIVE, PROBE_BASED, PRE_INLINED, VTABLES -> format == SampleFormat.TEXT;
    };
  }

  private Notice lose(Trait trait, String output) {
    String what = "what makes the profile " + trait.label();
    return switch (trait) {
      case CONTEXT_SENSITIVE, PROBE_BASED ->
          throw new BadInputException(
              output,
              "the " + format.label() + " format cannot hold a " + trait.label() + " profile",
              USE_EXTBINARY);
      case MD5_NAMES -> Notice.warning("merge.hashedNamesAsNumbers").with("output", output);
      case VTABLES -> cannotHold(output, "the vtable counts");
      case FLOW_SENSITIVE -> cannotHold(output, "the flag for " + trait.label());
      default -> cannotHold(output, what);
    };
  }

  private Notice cannotHold(String output, String what) {
    return Notice.warning("merge.formatLeavesOut")
        .with("output", output)
        .with("format", format.label())
        .with("what", what);
  }
}
