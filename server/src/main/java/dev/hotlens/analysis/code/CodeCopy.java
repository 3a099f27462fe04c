package dev.hotlens.analysis.code;

import dev.hotlens.heat.code.CodeFrame;
import dev.hotlens.heat.code.Routine;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One copy of a function's code: out of line, or inlined through one path of calls.
 *
 * @param linkageName of the function; null for the whole host, whatever debug info says of it
 * @param callers the inlined calls that lead to it, innermost first
 */
record CodeCopy(Routine host, @Nullable String linkageName, List<CodeFrame> callers) {
  static CodeCopy whole(Routine host) {
    return new CodeCopy(host, null, List.of());
  }

  /** The copies whose own frame passes the test. */
  static List<CodeCopy> in(Routine host, Predicate<CodeFrame> test) {
    Set<CodeCopy> copies = new LinkedHashSet<>();
    for (Routine.Stretch stretch : host.stretches()) {
      List<CodeFrame> stack = stretch.stack();
      for (int depth = 0; depth < stack.size(); depth++) {
        if (test.test(stack.get(depth))) {
          copies.add(
              new CodeCopy(
                  host,
                  stack.get(depth).function().linkageName(),
                  stack.subList(depth + 1, stack.size())));
        }
      }
    }
    return List.copyOf(copies);
  }

  /** Whether code with this inline stack is part of the copy, and its frame there passes a test. */
  boolean holds(List<CodeFrame> stack, Predicate<CodeFrame> test) {
    int depth = stack.size() - callers.size() - 1;
    return linkageName == null
        || (depth >= 0
            && stack.get(depth).function().linkageName().equals(linkageName)
            && stack.subList(depth + 1, stack.size()).equals(callers)
            && test.test(stack.get(depth)));
  }
}
