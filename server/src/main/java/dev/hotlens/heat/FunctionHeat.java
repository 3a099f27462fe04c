package dev.hotlens.heat;

import dev.hotlens.binary.debug.SourceFunction;
import dev.hotlens.io.Notice;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/**
 * One function, or one instantiation of a template.
 *
 * @param notes for the hover: its place in the symbol list, a shared record, a mismatch
 */
public record FunctionHeat(
    Source source, Evidence evidence, Counts counts, Set<Trait> traits, List<Notice> notes) {
  /**
   * Its names, and where it is in the text that was profiled.
   *
   * @param endLine the last line known to be its own; {@code line} if none is
   */
  public record Source(String name, String linkageName, int line, int endLine) {
    public static Source of(SourceFunction function, int endLine) {
      return new Source(function.name(), function.linkageName(), function.line(), endLine);
    }
  }

  /**
   * A count, and what it adds to a share.
   *
   * @param weight its part of {@link ProfileInfo#total}
   */
  public record Cost(long count, long weight) {
    public static final Cost NONE = new Cost(0, 0);
  }

  /**
   * Its numbers.
   *
   * @param self the greater of {@code maxCount} and its hottest line; with totals, its own samples
   * @param total samples with the function anywhere in the stack; none in a profile without totals
   * @param maxCount its largest single count; 0 in a profile with totals
   * @param calls how often it was entered, where that is truly known
   */
  public record Counts(Cost self, Cost total, long maxCount, OptionalLong calls) {
    public static Counts withoutTotal(Cost self, long maxCount, OptionalLong calls) {
      return new Counts(self, Cost.NONE, maxCount, calls);
    }

    public static Counts withTotal(Cost self, Cost total) {
      return new Counts(self, total, 0, OptionalLong.empty());
    }
  }

  public enum Trait {
    /** The binary has no out-of-line copy. */
    INLINED_ONLY,
    /** Its record also counts another function of the same name. */
    SHARES_RECORD,
    /** The linker gave it and another function one copy of their identical code. */
    FOLDED,
    /** Its counts are those of folded code, so it may be that only the other function ran. */
    SHARES_SAMPLES
  }

  /** The same function on other lines. */
  public FunctionHeat at(int line, int endLine) {
    return new FunctionHeat(
        new Source(name(), linkageName(), line, endLine), evidence, counts, traits, notes);
  }

  public FunctionHeat withTraitIf(boolean holds, Trait trait) {
    if (!holds) {
      return this;
    }
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return new FunctionHeat(source, evidence, counts, more, notes);
  }

  public String name() {
    return source.name;
  }

  public String linkageName() {
    return source.linkageName;
  }

  public int line() {
    return source.line;
  }

  public int endLine() {
    return source.endLine;
  }

  public long count() {
    return counts.self.count;
  }

  public long weight() {
    return counts.self.weight;
  }

  public long total() {
    return counts.total.count;
  }

  public long totalWeight() {
    return counts.total.weight;
  }

  public long maxCount() {
    return counts.maxCount;
  }

  public OptionalLong calls() {
    return counts.calls;
  }

  public boolean inlinedOnly() {
    return traits.contains(Trait.INLINED_ONLY);
  }

  public boolean sharesRecord() {
    return traits.contains(Trait.SHARES_RECORD);
  }

  public boolean isFolded() {
    return traits.contains(Trait.FOLDED);
  }

  public boolean sharesSamples() {
    return traits.contains(Trait.SHARES_SAMPLES);
  }
}
