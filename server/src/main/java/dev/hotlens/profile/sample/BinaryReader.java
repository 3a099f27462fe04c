package dev.hotlens.profile.sample;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Reads the binary and compact binary formats, and the pieces that extbinary shares with them. */
final class BinaryReader {
  static final String NEWER =
      "Update Hotlens, or convert the file with the llvm-profdata that wrote it: merge --sample"
          + " --text";

  private BinaryReader() {}

  static SampleFile read(InputFile file, boolean compact, SharedNames shared, Monitor monitor) {
    Cursor in = file.readAll();
    readMagicAndVersion(in);
    Summary summary = summary(in);
    FunctionName[] names = shared.share(compact ? guids(in, false) : names(in));
    long length = compact ? in.u64() - in.position() : in.remaining();
    RecordBlock block =
        new RecordBlock(
            names,
            in.slice(length, "the functions"),
            in.slice(0, "the metadata"),
            RecordBlock.Shape.PLAIN);
    List<StoredRecord> records = block.list(null, monitor);
    // Only the summary can tell that the file was cut between two records.
    if (Unsigned.less(records.size(), summary.numFunctions())) {
      throw in.error(
          "the file ends after %d of its %s functions"
              .formatted(records.size(), Long.toUnsignedString(summary.numFunctions())));
    }
    Set<Trait> traits = compact ? Set.of(Trait.MD5_NAMES) : Set.of();
    return new SampleFile(
        file.name(),
        compact ? SampleFormat.COMPACT_BINARY : SampleFormat.BINARY,
        String.valueOf(BinaryLayout.VERSION),
        false,
        false,
        SampleProfile.stored(traits, records, List.of(), summary));
  }

  static void readMagicAndVersion(Cursor in) {
    in.uleb();
    long version = in.uleb();
    if (version != BinaryLayout.VERSION) {
      throw in.error(
          "it is a sample profile of version %s, and Hotlens reads version %d (LLVM 4 to 23)"
              .formatted(Long.toUnsignedString(version), BinaryLayout.VERSION),
          NEWER);
    }
  }

  static Summary summary(Cursor in) {
    long total = in.uleb();
    long maxCount = in.uleb();
    long maxHead = in.uleb();
    long numCounts = in.uleb();
    long numFunctions = in.uleb();
    List<Summary.Entry> entries = new ArrayList<>();
    long previous = 0;
    for (int left = in.count(in.uleb(), 3, "summary entries"); left > 0; left--) {
      long cutoff = in.uleb();
      if (cutoff < previous || cutoff > Summary.SCALE) {
        throw in.error("the summary's cutoffs are out of order or out of range");
      }
      previous = cutoff;
      entries.add(new Summary.Entry((int) cutoff, in.uleb(), in.uleb()));
    }
    return new Summary(total, maxCount, maxHead, 0, numCounts, numFunctions, entries);
  }

  static FunctionName[] names(Cursor in) {
    FunctionName[] names = new FunctionName[in.count(in.uleb(), 1, "names")];
    for (int i = 0; i < names.length; i++) {
      names[i] = name(in);
    }
    return names;
  }

  static FunctionName name(Cursor in) {
    int from = in.arrayIndex();
    int length = in.skipCString();
    return FunctionName.of(Arrays.copyOfRange(in.array(), from, from + length));
  }

  static FunctionName[] guids(Cursor in, boolean fixedLength) {
    FunctionName[] names = new FunctionName[in.count(in.uleb(), fixedLength ? 8 : 1, "names")];
    for (int i = 0; i < names.length; i++) {
      names[i] = FunctionName.ofGuid(fixedLength ? in.u64() : in.uleb());
    }
    return names;
  }
}
