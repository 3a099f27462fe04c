package dev.hotlens.cli;

import dev.hotlens.profile.sample.SampleFormat;
import dev.hotlens.profile.sample.SampleWriter;
import dev.hotlens.transform.sample.ColdContexts;
import dev.hotlens.transform.sample.SampleMergeOptions;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of a merge that concern only sample profiles. */
final class SampleMergeFlags {
  enum Layout {
    NEST,
    FLAT
  }

  @Option(names = "--compress-all-sections", description = "Compress an extbinary profile.")
  boolean compress;

  @Option(names = "--use-md5", description = "Store hashes in place of names.")
  boolean useMd5;

  @Option(names = "--split-layout", description = "Set the records without inlinees apart.")
  boolean splitLayout;

  @Option(
      names = "--gen-partial-profile",
      description = "Tell the compiler that a function without samples may be hot.")
  boolean partial;

  @Option(
      names = "--profile-isfs",
      description = "Text and binary inputs have flow-sensitive discriminators.")
  boolean flowSensitive;

  @Option(
      names = "--prof-sym-list",
      paramLabel = "FILE",
      description = "Add these names, one a line, to the symbol list.")
  @Nullable Path symbolList;

  @Option(names = "--drop-profile-symbol-list", description = "Leave out the inputs' symbol lists.")
  boolean dropSymbolList;

  @Option(names = "--convert-sample-profile-layout", description = "nest or flat.")
  @Nullable Layout layout;

  @Option(
      names = "--generate-merged-base-profiles",
      description = "When nesting, also add each context to its function's own record.")
  boolean copyToBase;

  @Option(names = "--sample-trim-cold-context", description = "Drop cold contexts.")
  boolean trimCold;

  @Option(
      names = "--sample-merge-cold-context",
      description = "Shorten cold contexts and add them up.")
  boolean mergeCold;

  @Option(
      names = "--sample-frame-depth-for-cold-context",
      paramLabel = "N",
      description = "The frames that a shortened context keeps (default: 1).")
  int coldFrames = 1;

  @Option(
      names = "--output-size-limit",
      paramLabel = "BYTES",
      description = "Drop the coldest records until the output fits.")
  long sizeLimit;

  SampleMergeOptions options(
      SampleFormat format,
      Map<String, String> renames,
      @Nullable Predicate<String> keep,
      int llvmVersion) {
    UsageException.requireAtLeastOne("--sample-frame-depth-for-cold-context", coldFrames);
    return new SampleMergeOptions(
        new SampleWriter(format, compress, splitLayout),
        useMd5,
        partial,
        flowSensitive,
        symbolList,
        dropSymbolList,
        renames,
        new ColdContexts(trimCold, mergeCold, coldFrames),
        layout(),
        keep,
        sizeLimit,
        llvmVersion);
  }

  private SampleMergeOptions.Layout layout() {
    if (layout == Layout.NEST) {
      return copyToBase
          ? SampleMergeOptions.Layout.NEST_AND_COPY_TO_BASE
          : SampleMergeOptions.Layout.NEST;
    }
    return layout == null ? SampleMergeOptions.Layout.UNCHANGED : SampleMergeOptions.Layout.FLAT;
  }
}
