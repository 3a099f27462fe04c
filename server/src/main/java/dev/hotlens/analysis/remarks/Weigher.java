package dev.hotlens.analysis.remarks;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.stacks.OwnCode;
import dev.hotlens.heat.stacks.StackHeat;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.remarks.Topic;
import dev.hotlens.text.Document;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Weighs remarks on one text by the counts of one profile. For one thread. */
final class Weigher {
  private final AnnotatedFile file;
  private final @Nullable OwnCode ownCode;
  private final Loops loops;
  private final Map<Integer, Boolean> hotFunctions = new HashMap<>();

  private Weigher(AnnotatedFile file, @Nullable OwnCode ownCode) {
    this.file = file;
    this.ownCode = ownCode;
    loops = new Loops(file);
  }

  /** Makes the weighers of one profile. */
  static final class Factory {
    private final LoadedProfile profile;
    private final Lazy<Optional<OwnCode>> ownCode;

    Factory(LoadedProfile profile, Monitor monitor) {
      this.profile = profile;
      ownCode =
          new Lazy<>(
              () -> StackHeat.stacksOf(profile.source()).map(stacks -> stacks.ownCode(monitor)));
    }

    /** Null if the profile knows nothing of the file. */
    @Nullable Weigher on(Path path, Document text) {
      ProfiledFile file = profile.file(path);
      return file == null
          ? null
          : new Weigher(new AnnotatedFile(profile, file.track(text)), ownCode.get().orElse(null));
    }
  }

  /** A quick test, which spares parsing the many functions that have no hot line. */
  boolean mayBeHot(int line) {
    return hasOnlyFunctions()
        ? ofFunction(line).heat() == Heat.HOT
        : hotFunctions.computeIfAbsent(
            loops.startOf(line), start -> isAnyHot(start, loops.endOf(line)));
  }

  private boolean isAnyHot(int first, int last) {
    AnnotatedLine hottest = file.hottestLine(first, last);
    return hottest != null
        && (hottest.heat() == Heat.HOT
            || together(IntStream.rangeClosed(first, last)).heat() == Heat.HOT);
  }

  /**
   * A loop is weighed by all its lines, since its head may have few samples of its own.
   *
   * @param mayBeInBody the compiler names a loop by a statement of its body, not only by its head
   */
  Weight weigh(Topic topic, int line, boolean mayBeInBody) {
    if (hasOnlyFunctions()) {
      return ofFunction(line);
    }
    boolean isOfLoop = topic == Topic.LOOP || topic == Topic.LOOP_REASON || topic == Topic.SPILL;
    Loops.Loop loop = isOfLoop ? loopAt(line, mayBeInBody) : null;
    return loop == null
        ? ofLine(line, topic == Topic.CALL, Weight.Of.LINE)
        : together(loop.ownLines().stream());
  }

  /** Samples add up; of executions, the most frequent line tells how often the loop went round. */
  private Weight together(IntStream lines) {
    LongBinaryOperator join =
        ownCode != null ? Unsigned::saturatingAdd : (a, b) -> Unsigned.less(a, b) ? b : a;
    return lines
        .mapToObj(line -> ofLine(line, false, Weight.Of.LOOP))
        .filter(each -> each.of() != Weight.Of.NOTHING)
        .reduce(
            (a, b) -> {
              long weight = join.applyAsLong(a.weight(), b.weight());
              return new Weight(
                  join.applyAsLong(a.count(), b.count()),
                  weight,
                  file.scale().heat(weight),
                  Weight.Of.LOOP);
            })
        .orElse(Weight.UNKNOWN);
  }

  /** The first line of the loop that a remark on this line is about. */
  int headOf(int line, boolean mayBeInBody) {
    Loops.Loop loop = loopAt(line, mayBeInBody);
    return loop == null ? line : loop.firstLine();
  }

  boolean isLoopHead(int line) {
    return loopAt(line, false) != null;
  }

  /** A loop that a macro makes on some line of another's body is not that other. */
  private Loops.@Nullable Loop loopAt(int line, boolean mayBeInBody) {
    Loops.Loop loop = loops.around(line);
    return loop != null && (mayBeInBody || line <= loop.bodyLine()) ? loop : null;
  }

  /** What a line calls is no part of what an optimisation of it could gain. */
  private Weight ofLine(int number, boolean isCall, Weight.Of of) {
    AnnotatedLine line = file.lineAt(number);
    if (line == null || !line.counts().isRanked(line.index())) {
      return Weight.UNKNOWN;
    }
    FunctionHeat.Cost cost = costOf(line);
    long weight = cost.weight();
    // A call's cost is spread over both sides, so any sample on a hot call is enough.
    Heat heat = isCall && weight != 0 ? line.heat() : file.scale().heat(weight);
    return new Weight(cost.count(), weight, heat, of);
  }

  private FunctionHeat.Cost costOf(AnnotatedLine line) {
    if (ownCode == null) {
      return new FunctionHeat.Cost(line.count(), line.counts().weight(line.index()));
    }
    Place place = file.file().recordedLines().placeOf(line.profiledLine());
    return ownCode.of(
        file.file().recordedLines().isRenumbered() ? List.of(place.file()) : file.file().recorded(),
        place.line());
  }

  private boolean hasOnlyFunctions() {
    return file.file().heat().lines().size() == 0;
  }

  private Weight ofFunction(int line) {
    AnnotatedFunction function = file.functionAround(line);
    return function == null || !function.isCounted()
        ? Weight.UNKNOWN
        : new Weight(
            function.declaration().count(), function.rank(), function.heat(), Weight.Of.FUNCTION);
  }
}
