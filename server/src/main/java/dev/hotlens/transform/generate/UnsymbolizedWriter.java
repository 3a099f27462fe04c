package dev.hotlens.transform.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Writes runs and branches by address, as llvm-profgen's --skip-symbolization does: the number of
 * runs and a line for each, then the same for branches, all after "[context]" if there are
 * contexts.
 */
final class UnsymbolizedWriter {
  /** The format's address for any place outside the binary. */
  static final long OUTSIDE = 1;

  private static final Comparator<BranchCounts.Pair> BY_ADDRESS =
      Comparator.comparing(BranchCounts.Pair::from, Long::compareUnsigned)
          .thenComparing(BranchCounts.Pair::to, Long::compareUnsigned);

  private final SortedMap<String, BranchCounts> blocks;
  private final boolean contexts;
  private final long base;

  private UnsymbolizedWriter(Map<String, BranchCounts> blocks, boolean contexts, long base) {
    this.blocks = new TreeMap<>(blocks);
    this.contexts = contexts;
    this.base = base;
  }

  static UnsymbolizedWriter flat(BranchCounts counts, long base) {
    return new UnsymbolizedWriter(Map.of("", counts), false, base);
  }

  static UnsymbolizedWriter byContext(ContextCounts counts, long base) {
    return new UnsymbolizedWriter(counts.byLabel(base), true, base);
  }

  long runs() {
    return blocks.values().stream().mapToLong(counts -> counts.runs.size()).sum();
  }

  void write(OutputStream stream) throws IOException {
    Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
    for (Map.Entry<String, BranchCounts> block : blocks.entrySet()) {
      out.write(contexts ? "[" + block.getKey() + "]\n" : "");
      write(block.getValue().runs, "-", out);
      write(block.getValue().branches, "->", out);
    }
    out.flush();
  }

  private void write(Map<BranchCounts.Pair, Long> counts, String separator, Writer out)
      throws IOException {
    SortedMap<BranchCounts.Pair, Long> sorted = new TreeMap<>(BY_ADDRESS);
    counts.forEach(
        (pair, count) ->
            sorted.put(
                pair.from() == BranchCounts.OUTSIDE
                    ? new BranchCounts.Pair(OUTSIDE, pair.to())
                    : pair,
                count));
    String indent = contexts ? "  " : "";
    out.write(indent + sorted.size() + "\n");
    for (Map.Entry<BranchCounts.Pair, Long> entry : sorted.entrySet()) {
      out.append(indent)
          .append(Long.toHexString(entry.getKey().from() - base))
          .append(separator)
          .append(Long.toHexString(entry.getKey().to() - base))
          .append(':')
          .append(Long.toUnsignedString(entry.getValue()))
          .append('\n');
    }
  }
}
