package dev.hotlens.heat;

import dev.hotlens.io.Monitor;
import java.util.List;

/**
 * A profile joined to its binaries: one adapter for each kind of profile. Safe for any thread.
 * Methods that take a monitor may walk the whole program; the others stay quick on a kernel. Any
 * may throw {@link dev.hotlens.io.BadInputException}, since decoding is on demand.
 */
public interface HeatSource {
  ProfileInfo info();

  /** The main file of each compilation unit: the evidence for mapping paths. */
  List<RecordedFile> mainFiles();

  /** Every recorded file with this base name, whether or not it has counts. */
  List<RecordedFile> filesNamed(String baseName);

  /** Every recorded file with counts or functions. After this, {@link #heatOf} each is quick. */
  List<RecordedFile> allFiles(Monitor monitor);

  /**
   * The heat of one file that was recorded under all these spellings. A record that several of them
   * reach counts once. The caller caches the result.
   */
  FileHeat heatOf(List<RecordedFile> spellings);

  Attribution attribution(Monitor monitor);

  CallGraph callGraph();
}
