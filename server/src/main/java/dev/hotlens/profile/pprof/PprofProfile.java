package dev.hotlens.profile.pprof;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import java.util.List;

/** A pprof profile. Its samples stay in their encoding, and are decoded for each visit. */
public final class PprofProfile {
  /** What a number measures, such as "cpu" in "nanoseconds". */
  public record ValueType(String type, String unit) {
    @Override
    public String toString() {
      return type + " (" + unit + ")";
    }
  }

  /** A {@code startLine} is 0 where the writer records none. */
  public record Function(String name, String systemName, String file, int startLine) {}

  public record Line(Function function, int line) {}

  /**
   * An address of a binary, with the innermost inlined function first. Unsymbolised, it has no
   * lines.
   */
  public record Location(String binary, List<Line> lines) {}

  /**
   * How the samples were taken.
   *
   * @param defaultType the one to show unless the user chooses
   * @param period how much of {@code periodType} lies between two samples; 0 if unknown
   */
  public record Sampling(
      List<ValueType> types, ValueType defaultType, ValueType periodType, long period) {}

  /** Takes one sample. Both lists are reused. */
  public interface SampleVisitor {
    /**
     * Takes the sample's two lists.
     *
     * @param stack indices into {@link #locations}, the sampled one first
     * @param values one for each sample type, never negative
     */
    void visit(IntArrayList stack, LongArrayList values);
  }

  private static final int SAMPLE_LOCATIONS = 1;
  private static final int SAMPLE_VALUES = 2;

  private final Cursor content;
  private final Sampling sampling;
  private final LocationTable locations;

  PprofProfile(Cursor content, Sampling sampling, LocationTable locations) {
    this.content = content;
    this.sampling = sampling;
    this.locations = locations;
  }

  public static PprofProfile read(InputFile file, Monitor monitor) {
    return new PprofReader(file).read(monitor);
  }

  public String name() {
    return content.file();
  }

  public Sampling sampling() {
    return sampling;
  }

  public List<Location> locations() {
    return locations.all();
  }

  /** Throws for a damaged sample, and if the values of one type add up to more than 63 bits. */
  public void forEachSample(SampleVisitor visitor, Monitor monitor) {
    var ids = new LongArrayList();
    var stack = new IntArrayList();
    var values = new LongArrayList();
    long[] sums = new long[sampling.types.size()];
    for (var top = new Fields(content.at(0)); top.next(); ) {
      if (top.field() == PprofReader.SAMPLE) {
        monitor.checkCancelled();
        Cursor sample = top.bytes("a sample");
        ids.elementsCount = 0;
        values.elementsCount = 0;
        for (var fields = new Fields(sample); fields.next(); ) {
          if (fields.field() == SAMPLE_LOCATIONS || fields.field() == SAMPLE_VALUES) {
            fields.addNumbers(fields.field() == SAMPLE_LOCATIONS ? ids : values);
          }
        }
        check(sample, values, sums);
        locations.resolve(ids, stack, sample);
        visitor.visit(stack, values);
      }
    }
  }

  private static void check(Cursor sample, LongArrayList values, long[] sums) {
    if (values.size() != sums.length) {
      throw sample.error("a sample has " + values.size() + " values for " + sums.length + " types");
    }
    for (int i = 0; i < sums.length; i++) {
      if (values.get(i) < 0) {
        throw sample.error(
            "a sample is negative, as in the difference of two profiles",
            "Give the two profiles themselves to hotlens compare");
      }
      sums[i] += values.get(i);
      if (sums[i] < 0) {
        throw sample.error("the samples add up to more than 63 bits");
      }
    }
  }
}
