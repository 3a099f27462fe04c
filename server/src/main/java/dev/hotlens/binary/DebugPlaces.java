package dev.hotlens.binary;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the user says that a binary's debug info is.
 *
 * @param folders to search before the system's
 * @param file holds the DWARF, so that no search is needed
 * @param dwarfPackage stands in for the .dwp beside the binary
 */
public record DebugPlaces(List<Path> folders, @Nullable Path file, @Nullable Path dwarfPackage) {
  public static DebugPlaces in(List<Path> folders) {
    return new DebugPlaces(folders, null, null);
  }
}
