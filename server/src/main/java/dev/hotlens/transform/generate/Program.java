package dev.hotlens.transform.generate;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.code.Instructions;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.io.Monitor;
import java.util.stream.Stream;

/**
 * A binary, decoded as far as a profile needs. For one thread.
 *
 * @param byProbes the profile goes by pseudo-probes, not by lines
 */
record Program(
    Binary binary, Instructions instructions, Functions functions, CodeMap code, boolean byProbes) {

  /** Probes need no debug info; lines do. */
  static Program of(
      Binary binary,
      Instructions instructions,
      boolean byProbes,
      BinaryOptions options,
      Monitor monitor) {
    DebugInfo debug = byProbes && !binary.hasDebugInfo() ? null : binary.debugInfo();
    if (debug != null && !byProbes) {
      debug.requireDeclarations();
    }
    var functions =
        new Functions(
            debug,
            binary.symbols(),
            byProbes && options.functionsFromSymbols() ? binary.probes() : null,
            monitor);
    var code =
        new CodeMap(
            functions,
            name ->
                Stream.ofNullable(debug)
                    .flatMap(info -> info.index(monitor).named(name).stream())
                    .map(Definition::function),
            binary.hasFlowSensitiveDiscriminators()
                || options.correlation() == BinaryOptions.Correlation.LINES_FOR_GCC);
    return new Program(binary, instructions, functions, code, byProbes);
  }
}
