package dev.hotlens.heat.drift;

import dev.hotlens.binary.Binary;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.replay.HashReplay;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** A profile as the compiler that takes it sees it. For one thread at a time. */
public interface CompilerUse {
  /** What must stay the same for a function's counts to apply. */
  enum Pairing {
    /** Its control flow after early inlining. */
    OPTIMISED_FLOW("-fprofile-generate"),
    /** Its control flow as written, with macros expanded. */
    SOURCE_FLOW("-fprofile-instr-generate"),
    /** Its blocks and calls before any inlining. */
    PROBED_FLOW("-fpseudo-probe-for-profiling"),
    /** The distance of each line from its declaration. */
    LINE_OFFSETS("");

    private final String flag;

    Pairing(String flag) {
      this.flag = flag;
    }

    /** The flag of clang that makes a build with the hashes; empty if there are none. */
    public String flag() {
      return flag;
    }
  }

  /** Whether the counts at so many lines below a function's declaration no longer apply. */
  interface Judge {
    boolean loses(ProfiledFunction function, int offset);
  }

  /**
   * Hashes from compiling today's source.
   *
   * @param failures one for each source file that gave none
   */
  record Compiled(FunctionHashes hashes, List<Notice> failures) {}

  Pairing pairing();

  List<ProfiledFunction> functions(Monitor monitor);

  /** The sum of all counts. */
  long total();

  /**
   * The counts that each of the suspects loses. Those of inlined calls go with the call, so no
   * count is lost twice. Only a line-based profile gives the judge an offset other than 0.
   */
  Map<ProfiledFunction, Long> lost(Set<ProfiledFunction> suspects, Judge judge, Monitor monitor);

  /** Empty unless the binary was built with the pairing's flag. */
  FunctionHashes hashesOf(Path binary);

  /** Those that the profile was loaded with. */
  List<Binary> binaries();

  /** False for a function that was inlined everywhere, even if it left no instruction. */
  default boolean hasSymbol(ProfiledFunction function) {
    return binaries().stream()
        .anyMatch(binary -> !binary.symbols().functionsAndClones(function.linkageName()).isEmpty());
  }

  /** Whether the profile names one of the loaded binaries as its writer. */
  default boolean namesLoadedBinary() {
    return false;
  }

  /**
   * For the declaration of each function that the loaded binaries inline, the linkage names of the
   * functions that hold it. Empty where inlining does not bear on the pairing.
   */
  default Map<Place, Set<String>> inlinedInto(Monitor monitor) {
    return Map.of();
  }

  /**
   * Runs the user's compiler on the program's source files, so the caller must have the user's
   * word.
   *
   * @param mayBeNew which other files of the compilation database a function may have moved to
   */
  default Compiled compile(Build build, Predicate<Path> mayBeNew, Monitor monitor) {
    return new HashReplay(build, pairing().flag(), monitor).run(functions(monitor), mayBeNew);
  }

  /**
   * Where a program's compile commands are looked for, and the {@code sources} that it has here.
   */
  record Build(Path root, List<Path> binaries, Set<Path> sources, Environment environment) {}
}
