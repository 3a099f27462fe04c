package dev.hotlens.transform.sample;

import dev.hotlens.profile.sample.SampleFormat;
import dev.hotlens.profile.sample.SampleWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The flags of {@code merge --sample}.
 *
 * @param writer the output's format, --compress-all-sections and --split-layout
 * @param flowSensitive --profile-isfs, for inputs whose format has no such flag
 * @param symbolList --prof-sym-list
 * @param renames --remapping-file
 * @param keep --function and --no-function; it is given a record's name, context or decimal hash
 * @param sizeLimit --output-size-limit in bytes; 0 for none
 * @param llvmVersion the release that must read the output; 0 for that of the inputs
 */
public record SampleMergeOptions(
    SampleWriter writer,
    boolean useMd5,
    boolean partial,
    boolean flowSensitive,
    @Nullable Path symbolList,
    boolean dropSymbolList,
    Map<String, String> renames,
    ColdContexts coldContexts,
    Layout layout,
    @Nullable Predicate<String> keep,
    long sizeLimit,
    int llvmVersion) {

  /** Adds up, and writes extbinary. */
  public static SampleMergeOptions plain(int llvmVersion) {
    return new SampleMergeOptions(
        new SampleWriter(SampleFormat.EXTBINARY),
        false,
        false,
        false,
        null,
        false,
        Map.of(),
        ColdContexts.KEEP,
        Layout.UNCHANGED,
        null,
        0,
        llvmVersion);
  }

  /** --convert-sample-profile-layout. */
  public enum Layout {
    UNCHANGED,
    NEST,
    /** With --generate-merged-base-profiles. */
    NEST_AND_COPY_TO_BASE,
    FLAT
  }
}
