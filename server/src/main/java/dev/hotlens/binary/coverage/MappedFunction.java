package dev.hotlens.binary.coverage;

import dev.hotlens.io.Cursor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The coverage record of one function or instantiation. Its regions are decoded on demand. */
public final class MappedFunction {
  /**
   * The regions of one function.
   *
   * @param all the body's first
   * @param countersFit false if the regions name more counters than were given
   */
  public record Regions(List<Region> all, boolean countersFit) {}

  private final long nameHash;
  private final long hash;
  private final FileTable table;
  private final Cursor data;

  MappedFunction(long nameHash, long hash, FileTable table, Cursor data) {
    this.nameHash = nameHash;
    this.hash = hash;
    this.table = table;
    this.data = data;
  }

  /** The MD5 key of its name in profiles. */
  public long nameHash() {
    return nameHash;
  }

  /** Of its control flow. */
  public long hash() {
    return hash;
  }

  /** Those of its body and of every expansion in it, so with repeats. */
  public List<String> files() {
    return table.readFiles(data.at(0));
  }

  /** With no counters, every count is 0. */
  public Regions regions(long @Nullable [] counters) {
    return new RegionDecoder(data.at(0), table, counters).decode();
  }

  /** Whether it stands for an inline function that its unit saw but did not use. */
  public boolean isPlaceholder() {
    Cursor fields = data.at(0);
    return hash == 0
        && table.readFiles(fields).size() == 1
        && fields.uleb() == 0
        && fields.uleb() == 1
        && CounterExpressions.isZero(fields.uleb());
  }
}
