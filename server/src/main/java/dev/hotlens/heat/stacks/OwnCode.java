package dev.hotlens.heat.stacks;

import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Monitor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The samples in the machine code of each line: its own, and those of all that was inlined into it,
 * but none of what it really calls.
 */
public final class OwnCode {
  private final StackStore stacks;
  private final Map<Place, Tally> lines = new HashMap<>();

  OwnCode(StackStore stacks, Monitor monitor) {
    this.stacks = stacks;
    stacks.forEach(
        stack -> {
          for (StackFrame frame = stack.leaf(); frame != null; frame = frame.inlinedAt) {
            if (frame.line != null) {
              lines.computeIfAbsent(frame.line.place, place -> new Tally()).addTotal(stack);
            }
          }
        },
        monitor);
  }

  /** Of one line of a file that was recorded under these spellings. */
  public FunctionHeat.Cost of(List<RecordedFile> spellings, int line) {
    long count = 0;
    long weight = 0;
    for (RecordedFile file : spellings) {
      Tally tally = lines.get(new Place(file, line));
      if (tally != null) {
        count += tally.total;
        weight += stacks.totalWeight(tally);
      }
    }
    return new FunctionHeat.Cost(count, weight);
  }
}
