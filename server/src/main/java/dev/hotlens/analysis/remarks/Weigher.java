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
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Weighs remarks on one text by the counts of one profile. For one thread. */
final class Weigher {
  /** How far above the line that a compiler names a loop's head may start. */
  private static final int MAX_HEAD_LINES = 3;

  private static final double MIN_SHARE_OF_CALL = 0.02;

  private final AnnotatedFile file;
  private final @Nullable OwnCode ownCode;
  private final Loops loops;
  private final TreeMap<Integer, Weight> lines = new TreeMap<>();

  private Weigher(AnnotatedFile file, @Nullable OwnCode ownCode) {
    this.file = file;
    this.ownCode = ownCode;
    loops = new Loops(file);
    for (AnnotatedLine line : file.lines()) {
      if (line.counts().isRanked(line.index())) {
        FunctionHeat.Cost cost = costOf(line);
        lines.put(
            line.number(),
            new Weight(
                cost.count(), cost.weight(), file.scale().heat(cost.weight()), Weight.Of.LINE));
      }
    }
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

  /** A quick test, which spares parsing the many functions that can have no hot loop. */
  boolean mayBeHot(Topic topic, int line, boolean mayBeInBody) {
    if (hasOnlyFunctions() || !isOfLoop(topic)) {
      return weigh(topic, line, mayBeInBody).heat() == Heat.HOT;
    }
    int first = mayBeInBody ? loops.startOf(line) : line - MAX_HEAD_LINES;
    return together(lines.subMap(first, true, Math.max(line, loops.endOf(line)), true).values())
            .heat()
        == Heat.HOT;
  }

  private static boolean isOfLoop(Topic topic) {
    return topic == Topic.LOOP || topic == Topic.LOOP_REASON || topic == Topic.SPILL;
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
    Loops.Loop loop = isOfLoop(topic) ? loopAt(line, mayBeInBody) : null;
    if (loop != null) {
      return together(
          loop.ownLines().stream().mapToObj(lines::get).filter(Objects::nonNull).toList());
    }
    Weight own = lines.getOrDefault(line, Weight.UNKNOWN);
    AnnotatedLine call = topic == Topic.CALL && own.weight() != 0 ? file.lineAt(line) : null;
    // A call's cost is spread over both sides, so with a small callee the line's total decides.
    return call != null && Unsigned.share(own.weight(), call.rank()) >= MIN_SHARE_OF_CALL
        ? new Weight(own.count(), own.weight(), call.heat(), own.of())
        : own;
  }

  /** Samples add up; of executions, the most frequent line tells how often the loop went round. */
  private Weight together(Collection<Weight> ofLines) {
    long count = 0;
    long weight = 0;
    for (Weight line : ofLines) {
      count = join(count, line.count());
      weight = join(weight, line.weight());
    }
    return ofLines.isEmpty()
        ? Weight.UNKNOWN
        : new Weight(count, weight, file.scale().heat(weight), Weight.Of.LOOP);
  }

  private long join(long one, long other) {
    return ownCode != null
        ? Unsigned.saturatingAdd(one, other)
        : Unsigned.less(one, other) ? other : one;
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
