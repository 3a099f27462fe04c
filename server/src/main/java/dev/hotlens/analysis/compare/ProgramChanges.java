package dev.hotlens.analysis.compare;

import dev.hotlens.heat.FunctionCount;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.stacks.Cost;
import dev.hotlens.heat.stacks.FunctionCost;
import dev.hotlens.heat.stacks.Grouping;
import dev.hotlens.heat.stacks.StackCounts;
import dev.hotlens.heat.stacks.StackHeat;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The change of every function of the program by its name, with or without source. */
public final class ProgramChanges {
  /**
   * One name. An inlined function counts by itself.
   *
   * @param binary null if the profile cannot tell
   * @param total with all that it called; the same as {@code self} if the profiles cannot tell
   */
  public record Entry(String name, @Nullable String binary, Home home, Change self, Change total) {}

  /** Where a function's source is. */
  public enum Home {
    WORKSPACE,
    /** On this machine, as a system header is. */
    ELSEWHERE,
    NO_SOURCE
  }

  /** The weights of one name on one side, for each repeat. */
  private record Weights(@Nullable String binary, Home home, double[] self, double[] total) {}

  private final Path root;
  private final Map<String, Entry> byName = new HashMap<>();

  public ProgramChanges(Path root, Judge judge, Monitor monitor) {
    this.root = root;
    Map<String, Weights> before = gather(judge.before, monitor);
    Map<String, Weights> after = gather(judge.after, monitor);
    Map<String, Weights> either = new HashMap<>(before);
    either.putAll(after);
    either.forEach(
        (name, latest) -> {
          Weights was = before.get(name);
          Weights is = after.get(name);
          Function<Function<Weights, double[]>, Change> change =
              part ->
                  judge
                      .change(
                          was == null ? judge.before.none() : part.apply(was),
                          is == null ? judge.after.none() : part.apply(is))
                      .where(was != null, is != null);
          Change self = change.apply(Weights::self);
          byName.put(
              name,
              new Entry(
                  name,
                  latest.binary,
                  latest.home,
                  self,
                  judge.usesTotals() ? change.apply(Weights::total) : self));
        });
  }

  /** By {@link FunctionRef#name}; null if it ran in neither profile. */
  public @Nullable Entry named(String name) {
    return byName.get(name);
  }

  /** The greatest change of a function's own cost comes first. */
  public List<Entry> entries() {
    return byName.values().stream()
        .sorted(
            Comparator.<Entry>comparingDouble(entry -> -Math.abs(entry.self.difference()))
                .thenComparing(Entry::name))
        .toList();
  }

  private Map<String, Weights> gather(Side side, Monitor monitor) {
    Map<String, Weights> all = new HashMap<>();
    List<HeatSource> sources = side.sources();
    for (int repeat = 0; repeat < sources.size(); repeat++) {
      HeatSource source = sources.get(repeat);
      StackCounts stacks = StackHeat.stacksOf(source).orElse(null);
      if (stacks == null) {
        for (FunctionCount each : source.functionCounts(true, monitor)) {
          weightsOf(each.function(), null, side, all).self[repeat] +=
              Unsigned.toDouble(each.count());
        }
        continue;
      }
      for (FunctionCost each : stacks.functions(Grouping.INLINED, file -> false, monitor)) {
        Weights weights = weightsOf(each.function(), each.code().binary(), side, all);
        weights.self[repeat] += weight(each.self(), stacks.whole());
        // Overloads share a name, and one may call another.
        weights.total[repeat] =
            Math.min(
                (double) stacks.whole().samples(),
                weights.total[repeat] + weight(each.total(), stacks.whole()));
      }
    }
    return all;
  }

  private Weights weightsOf(
      FunctionRef function, @Nullable String binary, Side side, Map<String, Weights> all) {
    return all.computeIfAbsent(
        function.name(),
        name -> new Weights(binary, homeOf(function, side.profile()), side.none(), side.none()));
  }

  private Home homeOf(FunctionRef function, LoadedProfile profile) {
    Path path =
        function.declaration() == null ? null : profile.localPath(function.declaration().file());
    return path == null ? Home.NO_SOURCE : path.startsWith(root) ? Home.WORKSPACE : Home.ELSEWHERE;
  }

  /** In samples of the mean period. */
  private static double weight(Cost part, Cost whole) {
    return whole.events() > 0 ? part.events() / whole.events() * whole.samples() : part.samples();
  }
}
