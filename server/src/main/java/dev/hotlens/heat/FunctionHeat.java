package dev.hotlens.heat;

import dev.hotlens.io.Notice;
import java.util.List;
import java.util.OptionalLong;

/**
 * One function, or one instantiation of a template.
 *
 * @param line of its declaration
 * @param endLine the last line known to be its own; {@code line} if none is
 * @param count the greater of {@code maxCount} and its hottest line; with totals, its own samples
 * @param maxCount its largest single count; 0 in a profile with totals
 * @param total samples with the function anywhere in the stack; 0 in a profile without totals
 * @param weight its part of {@link ProfileInfo#total}, for shares
 * @param totalWeight {@code total} in samples of the mean period
 * @param calls how often it was entered, where that is truly known
 * @param inlinedOnly the binary has no out-of-line copy
 * @param notes sentences for the hover: its place in the symbol list, a shared record, a mismatch
 */
public record FunctionHeat(
    String name,
    String linkageName,
    int line,
    int endLine,
    Evidence evidence,
    long count,
    long maxCount,
    long total,
    long weight,
    long totalWeight,
    OptionalLong calls,
    boolean inlinedOnly,
    boolean sharesRecord,
    List<Notice> notes) {

  /** For a profile without totals. */
  public FunctionHeat(
      String name,
      String linkageName,
      int line,
      int endLine,
      Evidence evidence,
      long count,
      long maxCount,
      long weight,
      OptionalLong calls,
      boolean inlinedOnly,
      boolean sharesRecord,
      List<Notice> notes) {
    this(
        name,
        linkageName,
        line,
        endLine,
        evidence,
        count,
        maxCount,
        0,
        weight,
        0,
        calls,
        inlinedOnly,
        sharesRecord,
        notes);
  }
}
