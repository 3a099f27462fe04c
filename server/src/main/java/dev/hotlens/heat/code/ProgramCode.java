package dev.hotlens.heat.code;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import java.nio.file.Path;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * One binary of the profiled program.
 *
 * @param debug has its symbols and lines: the binary itself, unless another copy of it does
 * @param samples null if the profile has no addresses
 */
public record ProgramCode(String name, Binary binary, Binary debug, @Nullable Samples samples) {
  /** The samples of one binary. */
  public interface Samples {
    /** By link-time address. The first call may read the whole profile. */
    NavigableMap<Long, Long> byAddress(Monitor monitor);
  }

  /** For a profile that has no addresses. */
  public static ProgramCode open(Path file, HeatOptions options) {
    return of(Binary.open(InputFile.open(file), options.debugPaths()));
  }

  public static ProgramCode of(Binary binary) {
    return new ProgramCode(
        String.valueOf(binary.file().path().getFileName()), binary, binary, null);
  }

  @Nullable DebugInfo debugInfo() {
    return debug.hasDebugInfo() ? debug.debugInfo() : null;
  }
}
