package dev.hotlens.analysis.compare;

import java.util.Arrays;

/**
 * What some code cost on one side of a comparison, in the unit of its {@link Basis}.
 *
 * @param value the mean of the repeats
 * @param spread their standard deviation; 0 for a single run
 * @param samplingError the standard error of the value that comes from sampling alone
 */
public record Amount(double value, double spread, int repeats, double samplingError) {
  static Amount of(double[] values, double samplingError) {
    if (values.length == 1) {
      return new Amount(values[0], 0, 1, samplingError);
    }
    double mean = Arrays.stream(values).average().orElse(0);
    double squares = Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
    return new Amount(mean, Math.sqrt(squares / (values.length - 1)), values.length, samplingError);
  }
}
