package dev.hotlens.heat;

import dev.hotlens.heat.code.ProgramCode;
import dev.hotlens.heat.drift.CompilerUse;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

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

  /**
   * A rank that no line of the file exceeds, at a fraction of the cost of {@link #heatOf}. Ask
   * after {@link #allFiles}. It is the largest number if the source cannot tell, or has a notice
   * about the file.
   */
  default long lineCeiling(List<RecordedFile> spellings) {
    return Unsigned.MAX;
  }

  /** Of the text that the binaries were compiled from. Asked only if no checksum finds that. */
  default Fingerprint fingerprintOf(List<RecordedFile> spellings) {
    return Fingerprint.ofNames(heatOf(spellings));
  }

  Attribution attribution(Monitor monitor);

  CallGraph callGraph();

  /** Null unless a compiler takes the profile. Walks the whole program. */
  default @Nullable CompilerUse compilerUse() {
    return null;
  }

  /**
   * Every function of the program, with or without source, in no order. A profile of stacks has
   * none here, as its stacks tell more.
   *
   * @param inlinedApart counts an inlined function by itself, not in the function that holds it
   */
  default List<FunctionCount> functionCounts(boolean inlinedApart, Monitor monitor) {
    return List.of();
  }

  /** Null unless the profile places its counts by their distance from a function's first line. */
  default @Nullable OffsetCounts offsetCounts() {
    return null;
  }

  /** Whether this is a recording of addresses, from which a compiler's profile can be generated. */
  default boolean isRecording() {
    return false;
  }

  /** Null unless replaying a compile would add line counts. */
  default @Nullable Replayer replayer() {
    return null;
  }

  /** The binaries as the user knows them: a copy that a cache kept goes by its original's path. */
  default List<Path> programs() {
    return info().binaries();
  }

  /** The binaries that have its machine code; none if the profile needs no binary. */
  default List<ProgramCode> code() {
    return List.of();
  }

  /** Nothing, unless the lines of the counts are those of debug info. */
  default CompiledFiles compiledFiles() {
    return CompiledFiles.NONE;
  }

  /**
   * The sum of the counters that the profile has for a function of this name, even if they are of
   * another version of it. Empty if it has none, or cannot tell them from a namesake's.
   */
  default OptionalLong executionsOf(String linkageName) {
    return OptionalLong.empty();
  }

  /**
   * The files whose times tell when the profiled program was built, and that change with each
   * build.
   */
  default List<Path> buildFiles() {
    return info().binaries();
  }

  /** Whether its files can go into a profile for LLVM: by a merge, a supplement or generation. */
  default boolean servesLlvm() {
    return true;
  }
}
