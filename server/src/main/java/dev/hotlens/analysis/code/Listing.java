package dev.hotlens.analysis.code;

import dev.hotlens.heat.code.CodeRow;
import dev.hotlens.heat.code.Routine;
import dev.hotlens.io.Notice;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The machine code of a function or a line.
 *
 * @param line null if a whole function is listed
 * @param copies the hottest first
 * @param leftOut how many colder copies there are
 * @param byAddress false if the profile has no addresses, so that the counts are those of the lines
 */
public record Listing(
    @Nullable Source line,
    List<Copy> copies,
    int leftOut,
    boolean byAddress,
    List<Notice> notices) {
  /**
   * One place in the program at which the code stands.
   *
   * @param inlinedAt the calls through which it was inlined, innermost first
   * @param samples of what was asked for; empty if the profile has no addresses
   */
  public record Copy(Routine host, List<Source> inlinedAt, OptionalLong samples, List<Row> rows) {}

  /**
   * An instruction on the source as it is now.
   *
   * @param stack innermost first
   * @param count empty if the profile has nothing for its line
   * @param asked false for an instruction that is only shown to set the others in context
   * @param afterGap instructions before it were left out
   */
  public record Row(
      CodeRow code, List<Source> stack, OptionalLong count, boolean asked, boolean afterGap) {}

  /**
   * A place in a function.
   *
   * @param file null if it is not at hand
   * @param path to show; null if the compiler gave the code no line
   * @param line in the file as it is now, or as recorded if that is not at hand; 0 if there is none
   * @param text of the line as it was compiled; empty if that is unknown
   * @param stale the line has been edited or deleted since, or may have been
   */
  public record Source(
      String function,
      @Nullable Path file,
      @Nullable String path,
      int line,
      String text,
      boolean stale) {}
}
