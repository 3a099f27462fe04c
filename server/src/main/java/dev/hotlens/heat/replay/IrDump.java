package dev.hotlens.heat.replay;

import static dev.hotlens.heat.replay.FlowNetwork.UNKNOWN;

import dev.hotlens.heat.Replayer.LineRuns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What LLVM prints in a replay: the IR before it is optimised, each function's block counts, and
 * the IR that these blocks are in. Without optimisation, the last stands for the first too.
 */
final class IrDump {
  /**
   * What one compiled function, with all that was inlined into it, gives to lines.
   *
   * @param hash of its flow graph; empty unless it ran
   * @param local each unit has a copy of its own, with counters of its own
   * @param calls unknown if it ran, but the compiler did not take its counts
   */
  record Counted(
      String symbol, String hash, boolean local, boolean optimised, long calls, List<Line> lines) {}

  record Line(LineSums.Key place, LineRuns runs) {}

  private static final String LISTING = "pgo-view-raw-counts: ";
  private static final Pattern HEADING = Pattern.compile("(?:; )?\\*\\*\\* IR Dump After (\\w+)");
  private static final Pattern BLOCK_COUNT =
      Pattern.compile("  BB: (.*)  Index=\\d+  Count=(\\d{1,18})");

  private final Map<String, Map<String, Long>> listings = new HashMap<>();
  private final Map<String, String> hashes = new HashMap<>();
  private final List<String> diagnostics = new ArrayList<>();
  private String listed = "";
  private @Nullable IrModule written;
  private @Nullable IrModule counted;
  private IrModule reading = new IrModule();

  void accept(String line) {
    Matcher heading = HEADING.matcher(line);
    if (heading.lookingAt()) {
      startModule(heading.group(1));
    } else if (!reading.accept(line)) {
      readMessage(line);
    }
  }

  /** A later stage may run either pass again. */
  private void startModule(String pass) {
    reading = new IrModule();
    if (counted == null && pass.startsWith("PGO")) {
      counted = reading;
    } else if (counted == null) {
      written = reading;
    }
  }

  private void readMessage(String line) {
    Matcher count = BLOCK_COUNT.matcher(line);
    if (line.startsWith(LISTING)) {
      listed = counted == null ? line.substring(LISTING.length()) : "";
    } else if (line.startsWith("Dump Function ")) {
      hashes.put(listed, IrText.attachment(line, "Hash: "));
    } else if (count.matches()) {
      listings
          .computeIfAbsent(listed, symbol -> new HashMap<>())
          .put(count.group(1), Long.parseLong(count.group(2)));
    } else if (line.contains("error") || line.contains("warning")) {
      diagnostics.add(line);
    }
  }

  private IrModule module() {
    return counted == null ? new IrModule() : counted;
  }

  /** What the names of local functions start with in a profile. */
  String unit() {
    return module().unit();
  }

  /** The symbols for which the compiler found no record. */
  List<String> uncounted() {
    return module().functions.values().stream()
        .filter(function -> function.entryCount.isEmpty())
        .map(function -> function.symbol)
        .toList();
  }

  boolean isOptimised() {
    return module().functions.values().stream().anyMatch(this::isOptimised);
  }

  private boolean isOptimised(IrFunction function) {
    return module().metadata.isOptimised(function.subprogram);
  }

  boolean sawModule() {
    return counted != null;
  }

  List<String> diagnostics() {
    return diagnostics;
  }

  /**
   * Leaves out the functions that the profile does not count, unless they {@code ranInTraining}.
   */
  List<Counted> functions(Predicate<String> ranInTraining) {
    var unit = new WrittenUnit(written == null ? module() : written, module());
    var inference = new LineInference(unit);
    List<Counted> functions = new ArrayList<>();
    for (IrFunction function : module().functions.values()) {
      CountedBlocks blocks = blocksOf(function);
      WrittenFunction source = unit.function(function.symbol);
      if (source != null && (blocks.calls() != UNKNOWN || ranInTraining.test(function.symbol))) {
        var sums = new LineSums();
        if (written == null) {
          source.addTo(sums, blocks.counts());
        } else {
          sums = inference.linesOf(source, blocks);
        }
        functions.add(
            new Counted(
                function.symbol,
                hashes.getOrDefault(function.symbol, ""),
                function.local,
                isOptimised(function),
                blocks.calls(),
                sums.lines()));
      }
    }
    return functions;
  }

  /** LLVM lists no blocks for a function that never ran. */
  private CountedBlocks blocksOf(IrFunction function) {
    IrMetadata metadata = module().metadata;
    Map<String, Long> listing = listings.getOrDefault(function.symbol, Map.of());
    boolean neverRan = listing.isEmpty() && metadata.counts(function.entryCount).indexOf(0L) == 0;
    return new CountedBlocks(
        function, metadata, block -> neverRan ? 0 : listing.getOrDefault(block.label, UNKNOWN));
  }
}
