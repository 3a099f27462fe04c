package dev.hotlens.heat;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.ProfileFormat;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows one family of profiles: tells its files, pairs them with binaries and reads them. */
public interface ProfileLoader {
  /** The kind of a file of this family; null for any other file. */
  @Nullable ProfileKind recognise(InputFile file, ProfileFormat format);

  /** Adds up files of one kind. Throws if they cannot be read, or no binary fits. */
  HeatSource load(List<Path> paths, BinarySupply binaries, HeatOptions options, Monitor monitor);
}
