package dev.hotlens.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells which functions of two texts are the same function: by name, overloads by signature, and
 * renamed ones by their code. A copy is a new function.
 */
public final class FunctionPairs {
  /**
   * One function in both texts.
   *
   * @param sure false if the two are only alike, so that the second may be a new function
   */
  public record Pair(FunctionSpan before, FunctionSpan after, boolean sure) {}

  /** Shorter code, such as a getter's, is often written again for another function. */
  private static final int MIN_TELLING_BODY = 40;

  /** The share of lines that a function keeps, if it was both renamed and edited. */
  private static final double ALIKE = 0.5;

  private static final double SURELY_ALIKE = 0.9;
  private static final int MAX_COMPARISONS = 10_000;

  private final FunctionOutline before;
  private final FunctionOutline after;
  private final IdentityHashMap<FunctionSpan, Pair> byOld = new IdentityHashMap<>();
  private final IdentityHashMap<FunctionSpan, Pair> byNew = new IdentityHashMap<>();

  private FunctionPairs(FunctionOutline before, FunctionOutline after) {
    this.before = before;
    this.after = after;
  }

  public static FunctionPairs of(FunctionOutline before, FunctionOutline after) {
    var pairs = new FunctionPairs(before, after);
    pairs.pairByName();
    if (!pairs.gone().isEmpty() && !pairs.added().isEmpty()) {
      pairs.pairRenamed();
    }
    return pairs;
  }

  /** In the order of the later text. */
  public List<Pair> pairs() {
    return after.functions().stream().map(byNew::get).filter(Objects::nonNull).toList();
  }

  /** Takes a function of the earlier outline; null if it is gone. */
  public @Nullable FunctionSpan newOf(FunctionSpan old) {
    Pair pair = byOld.get(old);
    return pair == null ? null : pair.after;
  }

  /** Takes a function of the later outline; null if it is new. */
  public @Nullable FunctionSpan oldOf(FunctionSpan function) {
    Pair pair = byNew.get(function);
    return pair == null ? null : pair.before;
  }

  public List<FunctionSpan> gone() {
    return before.functions().stream().filter(function -> !byOld.containsKey(function)).toList();
  }

  public List<FunctionSpan> added() {
    return after.functions().stream().filter(function -> !byNew.containsKey(function)).toList();
  }

  private void pairByName() {
    pairUnique((text, each) -> each.qualifiedName() + each.signature());
    // The branches of an #if define one function several times.
    pairVariants((text, each) -> each.qualifiedName() + each.signature() + text.body(each));
    pairVariants((text, each) -> each.qualifiedName() + each.signature());
    pairUnique((text, each) -> each.qualifiedName() + text.body(each));
    // A macro such as TEST names many functions, and its arguments tell them apart.
    pairUnique(
        (text, each) ->
            FunctionHead.isMacro(each.name())
                ? each.name() + each.signature()
                : each.qualifiedName());
    pairUnique((text, each) -> each.name() + each.signature() + text.body(each));
  }

  private void pairUnique(BiFunction<FunctionOutline, FunctionSpan, String> key) {
    pairInOrder(key, (old, added) -> old == 1 && added == 1, true);
  }

  /** Functions with one key are known only by the function that they follow. */
  private void pairVariants(BiFunction<FunctionOutline, FunctionSpan, String> key) {
    pairUnique(key);
    Map<FunctionSpan, FunctionSpan> oldAbove = pairedAbove(before, byOld);
    Map<FunctionSpan, FunctionSpan> newAbove = pairedAbove(after, byNew);
    pairInOrder(
        (text, each) ->
            key.apply(text, each) + (text.equals(before) ? oldAbove : newAbove).get(each),
        Integer::equals,
        true);
    pairUnique(key);
    pairInOrder(key, (old, added) -> true, false);
  }

  /** Pairs the functions that have the same key, if there are the right {@code numbers} of them. */
  private void pairInOrder(
      BiFunction<FunctionOutline, FunctionSpan, String> key,
      BiPredicate<Integer, Integer> numbers,
      boolean sure) {
    Map<String, List<FunctionSpan>> added = grouped(after, added(), key);
    grouped(before, gone(), key)
        .forEach(
            (each, old) -> {
              List<FunctionSpan> same = added.getOrDefault(each, List.of());
              for (int i = 0;
                  i < Math.min(old.size(), same.size()) && numbers.test(old.size(), same.size());
                  i++) {
                pair(old.get(i), same.get(i), sure);
              }
            });
  }

  private void pairRenamed() {
    // A renamed function is renamed in the functions that call it too.
    Set<String> renamed = new HashSet<>();
    gone().forEach(function -> renamed.add(function.name()));
    added().forEach(function -> renamed.add(function.name()));
    BiFunction<FunctionOutline, FunctionSpan, String> body =
        (text, each) -> without(renamed, text.body(each));
    Map<String, List<FunctionSpan>> oldBodies = grouped(before, before.functions(), body);
    Map<FunctionSpan, FunctionSpan> oldAbove = pairedAbove(before, byOld);
    Map<FunctionSpan, FunctionSpan> newAbove = pairedAbove(after, byNew);
    Set<FunctionSpan> copies = Collections.newSetFromMap(new IdentityHashMap<>());
    grouped(after, added(), body)
        .forEach(
            (code, twins) -> {
              List<FunctionSpan> old = oldBodies.getOrDefault(code, List.of());
              if (old.size() == 1 && twins.size() == 1 && code.length() >= MIN_TELLING_BODY) {
                pair(old.get(0), twins.get(0), true);
              } else {
                pairInPlace(old, twins, oldAbove, newAbove);
              }
              if (!old.isEmpty()) {
                copies.addAll(twins);
              }
            });
    pairAlike(added().stream().filter(function -> !copies.contains(function)).toList());
  }

  /** Of functions with one body, a renamed one is known only by the function that it follows. */
  private void pairInPlace(
      List<FunctionSpan> old,
      List<FunctionSpan> twins,
      Map<FunctionSpan, FunctionSpan> oldAbove,
      Map<FunctionSpan, FunctionSpan> newAbove) {
    if ((long) old.size() * twins.size() > MAX_COMPARISONS) {
      return;
    }
    for (FunctionSpan function : old) {
      List<FunctionSpan> there =
          twins.stream()
              .filter(twin -> Objects.equals(newAbove.get(twin), oldAbove.get(function)))
              .toList();
      if (!there.isEmpty()) {
        pair(function, there.get(0), there.size() == 1 && old.size() == 1);
      }
    }
  }

  /** For each function, the nearest paired one above it, named as in the earlier text. */
  private static Map<FunctionSpan, FunctionSpan> pairedAbove(
      FunctionOutline text, Map<FunctionSpan, Pair> pairs) {
    Map<FunctionSpan, FunctionSpan> above = new HashMap<>();
    FunctionSpan last = null;
    for (FunctionSpan function : text.functions()) {
      Pair pair = pairs.get(function);
      if (pair != null) {
        last = pair.before;
      } else if (last != null) {
        above.put(function, last);
      }
    }
    return above;
  }

  private void pairAlike(List<FunctionSpan> added) {
    record Likeness(FunctionSpan old, FunctionSpan function, double share) {}
    List<FunctionSpan> gone = gone();
    if ((long) gone.size() * added.size() > MAX_COMPARISONS) {
      return;
    }
    List<Set<String>> addedLines =
        added.stream().map(function -> linesOf(after, function)).toList();
    List<Likeness> alike = new ArrayList<>();
    for (FunctionSpan old : gone) {
      Set<String> lines = linesOf(before, old);
      for (int i = 0; i < added.size(); i++) {
        double shared = (double) addedLines.get(i).stream().filter(lines::contains).count();
        double share = shared / Math.max(1, Math.max(lines.size(), addedLines.get(i).size()));
        if (share >= ALIKE) {
          alike.add(new Likeness(old, added.get(i), share));
        }
      }
    }
    alike.sort((a, b) -> Double.compare(b.share, a.share));
    Map<FunctionSpan, Integer> rivals = new HashMap<>();
    for (Likeness each : alike) {
      rivals.merge(each.old, 1, Integer::sum);
      rivals.merge(each.function, 1, Integer::sum);
    }
    for (Likeness each : alike) {
      boolean alone =
          rivals.getOrDefault(each.old, 0) == 1 && rivals.getOrDefault(each.function, 0) == 1;
      pair(each.old, each.function, alone && each.share >= SURELY_ALIKE);
    }
  }

  /** Those of its body that are more than punctuation. */
  private static Set<String> linesOf(FunctionOutline text, FunctionSpan function) {
    Set<String> lines = new HashSet<>();
    for (int line = function.bodyLine() + 1; line <= function.lastLine(); line++) {
      if (text.code(line).length() > 2) {
        lines.add(text.code(line));
      }
    }
    return lines;
  }

  private static String without(Set<String> words, String code) {
    var rest = new StringBuilder(code.length());
    for (int at = 0; at < code.length(); ) {
      int end = CodeText.tokenEnd(code, at);
      if (!CodeText.isWord(code.charAt(at)) || !words.contains(code.substring(at, end))) {
        rest.append(code, at, end);
      }
      at = end;
    }
    return rest.toString();
  }

  private static Map<String, List<FunctionSpan>> grouped(
      FunctionOutline text,
      List<FunctionSpan> functions,
      BiFunction<FunctionOutline, FunctionSpan, String> key) {
    Map<String, List<FunctionSpan>> groups = new LinkedHashMap<>();
    for (FunctionSpan function : functions) {
      groups.computeIfAbsent(key.apply(text, function), each -> new ArrayList<>(1)).add(function);
    }
    return groups;
  }

  /** Does nothing if either has a partner. */
  private void pair(FunctionSpan old, FunctionSpan function, boolean sure) {
    if (!byOld.containsKey(old) && !byNew.containsKey(function)) {
      var pair = new Pair(old, function, sure);
      byOld.put(old, pair);
      byNew.put(function, pair);
    }
  }
}
