package dev.hotlens.workspace.remarks;

import dev.hotlens.remarks.Remark;
import dev.hotlens.remarks.Remark.Kind;
import dev.hotlens.remarks.Topic;
import dev.hotlens.workspace.remarks.BuildRemarks.Located;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Whether the compiler vectorised a loop or inlined a call, in one function.
 *
 * @param line on the file's profiled text
 * @param callee demangled; empty for a loop
 * @param mayBeInBody the line may be in the loop's body, and not its head
 * @param reason why it was not done, in the compiler's words
 */
public record Decision(
    int line, boolean mayBeInBody, String callee, String function, boolean done, String reason) {

  /** By file, of those remarks that are of the profiled build. */
  static Map<Path, List<Decision>> in(BuildRemarks build) {
    return in(build, text -> !text.ofOtherBuild());
  }

  static Map<Path, List<Decision>> onProfiledTexts(BuildRemarks build) {
    return in(build, text -> true);
  }

  private static Map<Path, List<Decision>> in(
      BuildRemarks build, Predicate<BuildRemarks.OnText> isTaken) {
    Map<Path, List<Decision>> byFile = new TreeMap<>();
    for (BuildRemarks.OnText text : build.texts()) {
      if (text.isEditable() && text.text().wasProfiled() && isTaken.test(text)) {
        byFile
            .computeIfAbsent(text.text().path(), key -> new ArrayList<>())
            .addAll(
                text.remarks().stream()
                    .filter(Decision::isOne)
                    .map(Decision::of)
                    .distinct()
                    .toList());
      }
    }
    return byFile;
  }

  private static boolean isOne(Located located) {
    Remark remark = located.remark();
    return remark.header().topic() == Topic.LOOP || !remark.callee().isEmpty();
  }

  private static Decision of(Located located) {
    Remark remark = located.remark();
    boolean done = remark.header().kind() == Kind.PASSED;
    return new Decision(
        located.line(),
        located.mayBeInBody(),
        remark.plainCallee(),
        Remark.readable(remark.header().function()),
        done,
        done ? "" : remark.reasons().stream().findFirst().orElse(remark).readableMessage());
  }
}
