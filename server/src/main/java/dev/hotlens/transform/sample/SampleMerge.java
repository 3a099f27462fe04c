package dev.hotlens.transform.sample;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleFile;
import dev.hotlens.profile.sample.SampleFormat;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleReader;
import dev.hotlens.profile.sample.SampleSum;
import dev.hotlens.profile.sample.SampleWriter;
import dev.hotlens.profile.sample.SharedNames;
import dev.hotlens.profile.sample.StoredRecord;
import dev.hotlens.profile.sample.Trait;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** One {@code merge --sample}: takes the inputs in order, then shapes their sum. For one thread. */
public final class SampleMerge {
  private static final int FIRST_WITH_VTABLES = 22;

  /** The merged profile, ready to be written, and what the user should know of it. */
  public record Result(
      SampleProfile profile, List<Notice> notices, SampleWriter writer, Monitor monitor) {
    public void writeTo(OutputStream out) throws IOException {
      writer.write(profile, out, monitor);
    }
  }

  private final SampleMergeOptions options;
  private final Monitor monitor;
  private final SampleSum sum;
  private final List<FunctionName> addedSymbols;
  private final Map<FunctionName, FunctionName> renames = new HashMap<>();
  private final SharedNames names = new SharedNames();
  private final List<Notice> notices = new ArrayList<>();

  public SampleMerge(SampleMergeOptions options, int threads, Monitor monitor) {
    this.options = options;
    this.monitor = monitor;
    sum = new SampleSum(threads, monitor);
    Path symbolList = options.symbolList();
    addedSymbols =
        symbolList == null ? List.of() : SampleReader.readSymbols(InputFile.open(symbolList));
    for (Map.Entry<String, String> rename : options.renames().entrySet()) {
      FunctionName from = FunctionName.of(rename.getKey());
      FunctionName to = FunctionName.of(rename.getValue());
      renames.put(from, to);
      renames.put(from.hashed(), to.hashed());
    }
  }

  /** Unlike the rest, this is safe for any thread. */
  public SampleFile read(InputFile input) {
    return SampleReader.read(input, names, monitor);
  }

  /** If it throws, the merge is as it was, and may go on without this input. */
  public void add(SampleFile file, long weight) {
    SampleProfile profile = file.profile();
    if (options.flowSensitive()) {
      profile = profile.with(Trait.FLOW_SENSITIVE, true);
    }
    if (!renames.isEmpty()) {
      profile = profile.renamed(name -> renames.getOrDefault(name, name));
    }
    sum.add(file.with(profile), weight);
    notices.addAll(file.notices());
  }

  /** {@code output} names the file in messages. */
  public Result finish(String output) {
    // A lone input still has the summary that its file stored, which a merge computes anew.
    SampleProfile added = sum.finish();
    SampleProfile profile = added.withRecords(added.records());
    notices.addAll(sum.notices());
    profile = filter(reshape(options.coldContexts().apply(profile)), output);
    profile = withFlags(options.dropSymbolList() ? profile.withoutSymbols() : profile, output);
    notices.addAll(options.writer().check(profile, output));
    if (options.sizeLimit() != 0) {
      int before = profile.records().size();
      profile = SizeLimit.apply(profile, options.writer(), options.sizeLimit(), output, monitor);
      noteLeftOut(before, profile, "to fit --output-size-limit");
    }
    return new Result(profile, List.copyOf(notices), options.writer(), monitor);
  }

  private SampleProfile reshape(SampleProfile profile) {
    return switch (options.layout()) {
      case UNCHANGED -> profile;
      case NEST -> Layouts.nest(profile, false);
      case NEST_AND_COPY_TO_BASE -> Layouts.nest(profile, true);
      case FLAT -> Layouts.flatten(profile);
    };
  }

  private SampleProfile filter(SampleProfile profile, String output) {
    Predicate<String> keep = options.keep();
    if (keep == null) {
      return profile;
    }
    List<StoredRecord> kept = new ArrayList<>(profile.records());
    kept.removeIf(record -> !keep.test(record.key().toString()));
    SampleProfile filtered = profile.withRecords(kept);
    noteLeftOut(profile.records().size(), filtered, "by the function filters");
    if (kept.isEmpty() && profile.is(Trait.MD5_NAMES)) {
      notices.add(Notice.warning("merge.hashedNamesUnmatched").with("output", output));
    }
    return filtered;
  }

  private SampleProfile withFlags(SampleProfile plain, String output) {
    SampleProfile profile = addedSymbols.isEmpty() ? plain : plain.withSymbols(addedSymbols);
    if (options.llvmVersion() != 0
        && options.llvmVersion() < FIRST_WITH_VTABLES
        && profile.is(Trait.VTABLES)) {
      profile = profile.with(Trait.VTABLES, false);

      notices.add(
          Notice.warning("merge.vtablesLeftOut")
              .with("output", output)
              .with("version", options.llvmVersion()));
    }
    if (options.useMd5()) {
      if (options.writer().format() == SampleFormat.EXTBINARY) {
        profile = profile.hashed();
      } else {
        notices.add(Notice.warning("merge.namesKept").with("output", output));
      }
    }
    return options.partial() ? profile.with(Trait.PARTIAL, true) : profile;
  }

  private void noteLeftOut(int before, SampleProfile after, String why) {
    int gone = before - after.records().size();
    if (gone > 0) {
      notices.add(
          Notice.info("merge.recordsLeftOut")
              .with("count", gone)
              .with("all", before)
              .with("why", why));
    }
  }
}
