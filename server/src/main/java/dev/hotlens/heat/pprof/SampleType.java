package dev.hotlens.heat.pprof;

import dev.hotlens.heat.Accuracy;
import dev.hotlens.heat.Measure;
import dev.hotlens.heat.stacks.Cost;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.pprof.PprofProfile;
import dev.hotlens.profile.pprof.PprofProfile.Sampling;
import dev.hotlens.profile.pprof.PprofProfile.ValueType;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which values of the samples are shown.
 *
 * @param counted gives the counts
 * @param weighed gives the shares: the time that goes with a number of samples, else the same
 */
record SampleType(ValueType counted, ValueType weighed, Sampling sampling) {
  private static final Map<String, Double> SECONDS =
      Map.of("nanoseconds", 1e-9, "microseconds", 1e-6, "milliseconds", 1e-3, "seconds", 1.0);

  /** Takes the profile's own choice if {@code wanted} is null. */
  static SampleType of(PprofProfile profile, @Nullable String wanted) {
    Sampling sampling = profile.sampling();
    ValueType chosen =
        wanted == null
            ? sampling.defaultType()
            : sampling.types().stream()
                .filter(each -> each.type().equals(wanted))
                .findFirst()
                .orElseThrow(() -> noSuchType(profile, wanted));
    ValueType samples =
        sampling.types().stream().filter(SampleType::isSamples).findFirst().orElse(null);
    ValueType time =
        isTime(chosen)
            ? chosen
            : sampling.types().stream().filter(SampleType::isTime).findFirst().orElse(null);
    return samples != null && time != null && (isSamples(chosen) || isTime(chosen))
        ? new SampleType(samples, time, sampling)
        : new SampleType(chosen, chosen, sampling);
  }

  /** The same values in another profile. Throws if it lacks them. */
  SampleType in(PprofProfile other) {
    for (ValueType type : List.of(counted, weighed)) {
      if (!other.sampling().types().contains(type)) {
        throw noSuchType(other, type.toString());
      }
    }
    return new SampleType(counted, weighed, other.sampling());
  }

  /** The types that a user could choose in place of this one. */
  List<ValueType> others() {
    return sampling.types().stream()
        .filter(each -> !each.equals(counted) && !each.equals(weighed))
        .toList();
  }

  /** How much of {@link #event} one unit of the weighed value stands for. */
  double eventsPerValue() {
    return usesPeriod() ? (double) sampling.period() : 1;
  }

  Measure measure(Cost whole) {
    ValueType event = event();
    double perCount = whole.events() / whole.samples();
    // Time spent waiting is no CPU time, and must not be compared with that.
    Measure.Worth worth =
        isTime(event) && event.type().equals("cpu")
            ? new Measure.Worth("cpu", perCount * SECONDS.getOrDefault(event.unit(), 1.0), true)
            : new Measure.Worth(
                isTime(event) ? event.unit() + " of " + event.type() : event.type(),
                perCount,
                false);
    if (isSamples(counted)) {
      return Measure.ofStacks(whole.samples(), isSamples(event) ? null : worth);
    }
    boolean periodic = sampling.period() > 0 && sampling.periodType().unit().equals(counted.unit());
    double observations = whole.samples() / (periodic ? (double) sampling.period() : 1);
    return new Measure(
        unit(), Accuracy.SAMPLED, Measure.Counts.SELF_AND_TOTAL, Math.max(1, observations), worth);
  }

  private ValueType event() {
    return usesPeriod() ? sampling.periodType() : weighed;
  }

  /** Parca, for one, stores only numbers of samples, and the time between two. */
  private boolean usesPeriod() {
    return isSamples(weighed) && sampling.period() > 0 && !sampling.periodType().type().isEmpty();
  }

  private Measure.Unit unit() {
    return switch (counted.unit()) {
      case "bytes" -> Measure.Unit.BYTES;
      case "nanoseconds" -> Measure.Unit.NANOSECONDS;
      default -> counted.type().endsWith("objects") ? Measure.Unit.OBJECTS : Measure.Unit.EVENTS;
    };
  }

  private static boolean isSamples(ValueType type) {
    return type.type().equals("samples") || type.type().equals("sample");
  }

  private static boolean isTime(ValueType type) {
    return SECONDS.containsKey(type.unit());
  }

  static String names(List<ValueType> types) {
    return types.stream().map(ValueType::type).collect(Collectors.joining(", "));
  }

  private static BadInputException noSuchType(PprofProfile profile, String wanted) {
    return new BadInputException(
        Notice.error("pprof.noSuchType")
            .with("file", profile.name())
            .with("type", wanted)
            .with("types", names(profile.sampling().types())));
  }
}
