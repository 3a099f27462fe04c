package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Merges profiles of one kind.
 *
 * @param overwrite without it, an existing output is an error
 * @param lenient leave out unreadable inputs, and say so, rather than fail
 * @param llvmVersion of the compiler that must read the output
 */
public record MergeParams(
    List<Input> inputs,
    String output,
    @Nullable Boolean overwrite,
    @Nullable Boolean lenient,
    @Nullable Integer llvmVersion) {

  /** A file or a folder; the weight is 1 by default. */
  public record Input(String uri, @Nullable Long weight) {}
}
