package dev.hotlens.heat;

import dev.hotlens.io.Monitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who calls whom, as far as a profile tells. Lists come hottest first. */
public interface CallGraph {
  /** The function at the other end, and the hottest calling line. */
  record Call(FunctionRef function, @Nullable Place site, long count, boolean inlined) {}

  /** One chain of callers, outermost first and without the function itself. */
  record Context(String id, List<FunctionRef> callers, long count) {}

  /** A frame of the flame graph. Its total is at least the sum of its children's. */
  record Node(FunctionRef function, long total, List<Node> children) {
    private static final FunctionRef SMALL = new FunctionRef("", "", null);

    /** One frame in place of all those of a parent that are too small to list. */
    public static Node ofSmall(long total) {
      return new Node(SMALL, total, List.of());
    }

    public boolean isSmall() {
      return function.equals(SMALL);
    }
  }

  default List<Call> callers(FunctionRef function) {
    return List.of();
  }

  default List<Call> callees(FunctionRef function) {
    return List.of();
  }

  default List<Context> contexts(FunctionRef function) {
    return List.of();
  }

  /** The function's own lines in one of its contexts. */
  default LineCounts linesIn(FunctionRef function, String contextId) {
    return LineCounts.EMPTY;
  }

  /** The outermost frames. Siblings below {@code minShare} (of 1) of the whole become one frame. */
  default List<Node> roots(double minShare, Monitor monitor) {
    return List.of();
  }
}
