package dev.hotlens.protocol;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a profile file holds, whether or not it is loaded.
 *
 * @param folder the workspace folder whose settings apply
 * @param curve null for a perf recording
 * @param flame null if the profile has no stacks, contexts or inline trees
 */
public record ProfilePage(
    String title,
    @Nullable String folder,
    boolean loaded,
    List<Fact> facts,
    List<Note> notes,
    @Nullable Curve curve,
    List<Spot> functions,
    @Nullable Frame flame) {

  /** A row of the "what it is" table. */
  public record Fact(String label, String value) {}

  /** The summary. Cutoffs are in millionths. */
  public record Curve(
      List<Point> points,
      int hotCutoff,
      int coldCutoff,
      BigInteger hotThreshold,
      BigInteger coldThreshold) {}

  /** The {@code numCounts} counts of at least {@code minCount} make up the cutoff's share. */
  public record Point(int cutoff, BigInteger minCount, long numCounts) {}

  /** A frame of the flame graph; its value includes its children's. */
  public record Frame(
      String name,
      String tooltip,
      BigInteger value,
      @Nullable String uri,
      int line,
      List<Frame> children) {}
}
