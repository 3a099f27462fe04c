package dev.hotlens.analysis.remarks;

import dev.hotlens.remarks.Remark;
import dev.hotlens.remarks.Remark.Kind;
import dev.hotlens.remarks.Topic;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Why an optimisation was missed, as far as there is advice for it. The first that fits counts. */
public enum Cause {
  SWITCHED_OFF(Topic.LOOP, "explicitly disabled"),
  OPTIMISED_FOR_SIZE(Topic.LOOP, "-Os", "optimizing for size"),
  CALL_IN_LOOP(Topic.LOOP, "call instruction", "library call", "clobbers memory", "function call"),
  FLOAT_ORDER(Topic.LOOP, "reorder floating-point", "unsafe fp math", "no reduc code", "in-order"),
  MIXED_REDUCTION(Topic.LOOP, "multiple types in double reduction"),
  ONLY_CHEAP_LOOPS(Topic.LOOP, "would need to be peeled", "would need a runtime"),
  OVERLAP(Topic.LOOP, "reorder memory", "array bounds", "alias"),
  DEPENDENCE(Topic.LOOP, "dependen"),
  EARLY_EXIT(
      Topic.LOOP, "early exit", "faulting load", "control flow", "multiple exits", "latch block"),
  BRANCHES(Topic.LOOP, "switch", "unsupported terminator"),
  TRIP_COUNT(Topic.LOOP, "number of loop iterations", "number of iterations", "uncountable"),
  CARRIED_VALUE(
      Topic.LOOP, "identified as reduction", "unsupported use in stmt", "unexpected pattern"),
  ACCESS_PATTERN(Topic.LOOP, "access pattern", "gather", "scatter", "data ref analysis"),
  NOT_WORTH_IT(Topic.LOOP, "not beneficial", "not profitable", "not worthwhile"),
  OTHER_UNIT(Topic.CALL, "definition is unavailable", "body not available"),
  RECURSIVE(Topic.CALL, "recursi"),
  NO_INLINE(Topic.CALL, "noinline", "function not inlinable"),
  INTERPOSABLE(Topic.CALL, "interposable", "overwritten at link time"),
  OTHER_TARGET(Topic.CALL, "conflicting", "mismatch"),
  TOO_LARGE(Topic.CALL, "too costly", "limit reached", "would grow"),
  LOAD_UNDER_CONDITION(Topic.LOAD, "conditionally executed"),
  LOAD_AFTER_CALL(Topic.LOAD, "clobbered by call", "clobbered by invoke"),
  LOAD_AFTER_STORE(Topic.LOAD, "clobbered by", "may invalidate"),
  SPILLS(Topic.SPILL, "spill", "reload");

  private final Topic topic;
  private final Pattern phrases;

  /** Phrases of clang's and gcc's messages, which change less between releases than the names. */
  Cause(Topic topic, String... phrases) {
    this.topic = topic;
    this.phrases = Pattern.compile(String.join("|", phrases));
  }

  static @Nullable Cause of(Remark remark) {
    if (remark.header().kind() == Kind.PASSED) {
      return null;
    }
    Topic topic = remark.header().topic();
    // A function's own name may hold any of the phrases.
    String own =
        remark.callee().isEmpty()
            ? remark.message()
            : remark.message().substring(endOfNames(remark));
    String text = own + remark.reasons().stream().map(Remark::message).toList();
    return Arrays.stream(values())
        .filter(cause -> cause.topic == topic && cause.phrases.matcher(text).find())
        .findFirst()
        .orElse(null);
  }

  private static int endOfNames(Remark call) {
    int end = 0;
    for (String name : List.of(call.callee(), call.header().function())) {
      Matcher word =
          Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "(?!\\w)").matcher(call.message());
      end = word.find() ? Math.max(end, word.end()) : end;
    }
    return end;
  }
}
