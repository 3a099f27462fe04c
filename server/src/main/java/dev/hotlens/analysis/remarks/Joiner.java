package dev.hotlens.analysis.remarks;

import dev.hotlens.heat.Heat;
import dev.hotlens.remarks.Remark;
import dev.hotlens.remarks.Remark.Kind;
import dev.hotlens.remarks.Topic;
import dev.hotlens.workspace.remarks.BuildRemarks;
import dev.hotlens.workspace.remarks.BuildRemarks.Located;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chooses the remarks of one text that are worth showing, and joins those that say the same. */
final class Joiner {
  private record Call(int line, int column, String callee, String caller) {}

  private final BuildRemarks build;
  private final BuildRemarks.OnText text;
  private final @Nullable Weigher weigher;
  private final Set<Call> inlined = new HashSet<>();

  Joiner(BuildRemarks build, BuildRemarks.OnText text, @Nullable Weigher weigher) {
    this.build = build;
    this.text = text;
    this.weigher = weigher;
  }

  /** Every remark that differs from the others in more than its function. */
  List<Finding> all() {
    return join(text.remarks(), each -> exactKey(each.remark(), each.line()));
  }

  static Object exactKey(Remark remark, int line) {
    Remark.Header header = remark.header();
    return List.of(
        line,
        header.file(),
        header.column(),
        header.kind(),
        header.pass(),
        header.name(),
        remark.message());
  }

  /** What was missed on hot lines and can be acted on, once for each line and topic. */
  List<Finding> hotMisses(Set<String> idle) {
    if (weigher == null || !text.isEditable()) {
      return List.of();
    }
    List<Located> near = new ArrayList<>();
    for (Located each : text.remarks()) {
      Remark.Header header = each.remark().header();
      if (!weigher.mayBeHot(header.topic(), each.line(), each.mayBeInBody())) {
        continue;
      }
      if (header.kind() == Kind.PASSED) {
        inlined.add(callAt(each, header.function()));
        inlined.add(callAt(each, ""));
      } else if (text.ofOtherBuild() || !idle.contains(header.function())) {
        near.add(each);
      }
    }
    near.removeIf(each -> !isMiss(each));
    // The one that has reasons, or that tells of a loop, says most.
    near.sort(
        Comparator.comparing((Located each) -> each.remark().reasons().isEmpty())
            .thenComparing(each -> each.remark().header().pass().equals("gvn")));
    return join(near, each -> topicKey(each.remark(), each.line())).stream()
        .filter(finding -> finding.weight().heat() == Heat.HOT && canBeActedOn(finding))
        .toList();
  }

  static Object topicKey(Remark remark, int line) {
    Topic topic = remark.header().topic();
    return List.of(
        line, topic, topic == Topic.OTHER_MISS ? remark.header().name() : remark.plainCallee());
  }

  private boolean isMiss(Located located) {
    Remark.Header header = located.remark().header();
    return switch (header.topic()) {

      // An inliner may look at a call again, and the link may bring the definition.
      case CALL ->
          !inlined.contains(callAt(located, lacksDefinition(header) ? "" : header.function()));
      // Copies between registers are reported under the same name.
      case SPILL -> Cause.of(located.remark()) != null;
      case LOOP, LOAD, OTHER_MISS -> true;
      case LOOP_REASON, DETAIL -> false;
    };
  }

  /** A callee that no remark file has compiled is in another library. */
  private boolean canBeActedOn(Finding finding) {
    return !lacksDefinition(finding.header())
        || build.compiled().get().contains(finding.remark().readableCallee());
  }

  private static boolean lacksDefinition(Remark.Header header) {
    return header.name().equals("NoDefinition");
  }

  private static Call callAt(Located located, String caller) {
    Remark remark = located.remark();
    return new Call(located.line(), remark.header().column(), remark.callee(), caller);
  }

  private List<Finding> join(List<Located> remarks, Function<Located, Object> key) {
    Map<Object, List<Located>> groups = new LinkedHashMap<>();
    remarks.forEach(
        each -> groups.computeIfAbsent(key.apply(each), k -> new ArrayList<>(1)).add(each));
    return groups.values().stream().map(this::findingOf).toList();
  }

  private Finding findingOf(List<Located> group) {
    Located first = group.get(0);
    Topic topic = first.remark().header().topic();
    return new Finding(
        group.stream().map(Located::remark).toList(),
        first.line(),
        weigher == null ? Weight.UNKNOWN : weigher.weigh(topic, first.line(), first.mayBeInBody()),
        first.isInlined(),
        text.ofOtherBuild());
  }
}
