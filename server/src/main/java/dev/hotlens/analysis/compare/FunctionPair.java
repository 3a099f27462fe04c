package dev.hotlens.analysis.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One function in two profiles. It is null on the side that does not know it. */
record FunctionPair(@Nullable Declared before, @Nullable Declared after) {
  private static final Pattern ARGUMENTS_AND_NUMBERS =
      Pattern.compile("(?<=\\w)<.*>|(?<=#|\\$_)\\d+");

  /**
   * What makes two declarations one function, surest first. Overloads and closures share a name, so
   * their place or linkage name is tried before it. The last finds a function in another file.
   */
  private static final List<Function<Declared, List<?>>> KEYS =
      List.of(
          each ->
              each.line() == 0
                  ? List.of()
                  : List.of(List.of(each.file().path(), each.line(), bareName(each))),
          each ->
              each.declaration().functions().stream()
                  .map(function -> List.of(each.file().path(), function.linkageName()))
                  .toList(),
          each -> each.names().stream().map(name -> List.of(each.file().path(), name)).toList(),
          each -> List.of(List.of(each.file().path(), bareName(each))),
          Declared::names);

  /** Each declaration is in exactly one of the pairs. */
  static List<FunctionPair> match(List<Declared> before, List<Declared> after) {
    List<FunctionPair> pairs = new ArrayList<>();
    Set<Declared> paired = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Function<Declared, List<?>> keys : KEYS) {
      Map<Object, List<Declared>> was = index(before, paired, keys);
      index(after, paired, keys)
          .forEach(
              (key, now) -> {
                List<Declared> then = was.getOrDefault(key, List.of());
                if (now.size() == 1
                    && then.size() == 1
                    && !paired.contains(now.get(0))
                    && paired.add(then.get(0))) {
                  paired.add(now.get(0));
                  pairs.add(new FunctionPair(then.get(0), now.get(0)));
                }
              });
    }
    before.stream()
        .filter(each -> !paired.contains(each))
        .forEach(each -> pairs.add(new FunctionPair(each, null)));
    after.stream()
        .filter(each -> !paired.contains(each))
        .forEach(each -> pairs.add(new FunctionPair(null, each)));
    return pairs;
  }

  Declared latest() {
    return after != null ? after : requireNonNull(before);
  }

  /** Null if either profile has a record of the function that cannot be used. */
  @Nullable Change change(Judge judge, boolean total) {
    double[] was = before == null ? judge.before.none() : before.weights(judge.before, total);
    double[] is = after == null ? judge.after.none() : after.weights(judge.after, total);
    return was == null || is == null
        ? null
        : judge.change(was, is).where(before != null, after != null);
  }

  private static Map<Object, List<Declared>> index(
      List<Declared> all, Set<Declared> paired, Function<Declared, List<?>> keys) {
    Map<Object, List<Declared>> index = new LinkedHashMap<>();
    for (Declared each : all) {
      if (!paired.contains(each)) {
        keys.apply(each).stream()
            .distinct()
            .forEach(key -> index.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(each));
      }
    }
    return index;
  }

  /** Without what tells a template's instantiations or a function's closures apart. */
  private static String bareName(Declared declared) {
    return ARGUMENTS_AND_NUMBERS.matcher(declared.name()).replaceAll("");
  }
}
