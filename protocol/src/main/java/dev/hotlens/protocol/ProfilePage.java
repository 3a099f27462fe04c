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
 * @param role "active" if the source shows its counts, "baseline" if it is compared with; else null
 * @param run null if the profile could not be joined to a program
 */
public record ProfilePage(
    String title,
    @Nullable String folder,
    boolean loaded,
    List<Fact> facts,
    List<Note> notes,
    @Nullable Curve curve,
    List<Spot> functions,
    @Nullable Frame flame,
    @Nullable String role,
    @Nullable Run run) {
  public ProfilePage(
      String title,
      @Nullable String folder,
      boolean loaded,
      List<Fact> facts,
      List<Note> notes,
      @Nullable Curve curve,
      List<Spot> functions,
      @Nullable Frame flame) {
    this(title, folder, loaded, facts, notes, curve, functions, flame, null, null);
  }

  /**
   * Sentences about the whole run, ready to show.
   *
   * @param whole what the shares are taken of
   * @param outside the part outside the workspace's functions; null if that is small
   * @param unlisted the part in functions that did not fit the list; null if all fit
   * @param comparison with the baseline; null if there is none
   */
  public record Run(
      String whole,
      @Nullable String outside,
      @Nullable String unlisted,
      @Nullable String comparison) {}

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

  /**
   * A frame of the flame graph; its value includes its children's.
   *
   * @param merged it stands for the frames that are too small or too deep to draw
   * @param change of its function in the whole run, against the baseline; null if that is unknown
   */
  public record Frame(
      String name,
      String tooltip,
      BigInteger value,
      @Nullable String uri,
      int line,
      List<Frame> children,
      boolean merged,
      @Nullable Change change) {
    public Frame(
        String name,
        String tooltip,
        BigInteger value,
        @Nullable String uri,
        int line,
        List<Frame> children) {
      this(name, tooltip, value, uri, line, children, false, null);
    }
  }

  /** The {@code verdict} is faster, slower, same or new; the {@code ratio} is after ÷ before. */
  public record Change(String verdict, @Nullable Double ratio) {}
}
