package dev.hotlens.workspace.runs;

import dev.hotlens.heat.BinarySupply;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.loaders.ProfileLoaders;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileStamps;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.load.ProfileSpec;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The counts of one repeat of a run. All repeats have the same build, and so the same lines. */
public final class Repeat {
  private final HeatSource source;
  private final Map<Path, FileHeat> files = new ConcurrentHashMap<>();

  private Repeat(HeatSource source) {
    this.source = source;
  }

  /**
   * Reads, when first asked, the repeats other than the one that is shown. Only a kept run has any.
   */
  public static Supplier<List<Repeat>> othersOf(ProfileSpec spec, Path root) {
    KeptRun run = spec.run();
    return run == null
        ? List::of
        : new Lazy<>(
            () ->
                run.otherRepeats().stream()
                    .map(file -> new Repeat(read(file, spec, root)))
                    .toList());
  }

  private static HeatSource read(Path file, ProfileSpec spec, Path root) {
    ProfileLoaders.Recognised kind = ProfileLoaders.recognise(file);
    if (kind == null) {
      throw new BadInputException(Notice.error("record.damagedRun").with("file", file));
    }
    var supply =
        new BinarySupply(
            root,
            spec.binaries(),
            List::of,
            spec.options().debugPaths(),
            new FileStamps(),
            Monitor.NONE);
    return kind.loader().load(List.of(file), supply, spec.options(), Monitor.NONE);
  }

  public HeatSource source() {
    return source;
  }

  public FileHeat heatOf(ProfiledFile file) {
    return files.computeIfAbsent(file.path(), path -> file.recordedLines().heat(source));
  }
}
