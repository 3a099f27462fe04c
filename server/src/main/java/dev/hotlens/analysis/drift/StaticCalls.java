package dev.hotlens.analysis.drift;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds static functions that may compile differently because their calls changed. Before it takes
 * hashes, the optimiser inlines such a function if it has one call, and folds a constant argument
 * into it.
 *
 * @param reached the pieces of the file's profiled text that may compile differently
 * @param changedNames the macros and constants among them, and more
 */
record StaticCalls(
    Source source, PieceChanges changes, Set<Piece> reached, Set<String> changedNames) {
  /**
   * @param inlinedOnOneSide it has one call in just one of the two texts
   */
  record Callee(Piece function, boolean inlinedOnOneSide) {}

  private static final Pattern WORD = Pattern.compile("(?<!\\w)[A-Za-z_]\\w*");

  List<Callee> disturbed() {
    Set<String> called =
        Stream.concat(reached.stream(), changes.added(source).stream())
            .filter(Piece::isFunction)
            .flatMap(piece -> wordsOf(piece.code()))
            .collect(Collectors.toSet());
    List<Callee> callees = new ArrayList<>();
    for (Piece function : source.before.pieces().all()) {
      if (function.isFunction() && called.contains(function.name()) && function.isStatic()) {
        List<List<String>> before = callsOf(function.name(), source.before.pieces());
        List<List<String>> now = callsOf(function.name(), source.now().pieces());
        boolean inlinedOnOneSide =
            function.mayBeInlined()
                && (before.size() == 1) != (now.size() == 1)
                && !before.isEmpty();
        if (inlinedOnOneSide
            || (now.isEmpty() && !before.isEmpty())
            || constantsDiffer(before, now)) {
          callees.add(new Callee(function, inlinedOnOneSide));
        }
      }
    }
    return callees;
  }

  private boolean constantsDiffer(List<List<String>> before, List<List<String>> now) {
    int parameters = before.stream().mapToInt(List::size).min().orElse(0);
    return IntStream.range(0, parameters)
        .anyMatch(
            i -> {
              Set<String> was = argumentsAt(i, before);
              Set<String> is = argumentsAt(i, now);
              boolean differ =
                  !was.equals(is)
                      || was.stream()
                          .flatMap(StaticCalls::wordsOf)
                          .anyMatch(changedNames::contains);
              return differ && (areConstants(was) || areConstants(is));
            });
  }

  private static Set<String> argumentsAt(int index, List<List<String>> calls) {
    return calls.stream()
        .map(call -> index < call.size() ? call.get(index) : "")
        .collect(Collectors.toSet());
  }

  private static boolean areConstants(Set<String> arguments) {
    return arguments.stream()
        .flatMap(StaticCalls::wordsOf)
        .allMatch(word -> word.matches("[A-Z_\\d]+|k[A-Z]\\w*|true|false|nullptr|sizeof"));
  }

  /** The arguments of each call, in functions and macros. */
  private static List<List<String>> callsOf(String name, Pieces text) {
    Pattern call = Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "\\(");
    return text.syntax().mentionsOf(name).stream()
        .flatMap(mention -> text.at(mention.line()).stream())
        .distinct()
        .filter(piece -> piece.isFunction() || piece.node() == null)
        .flatMap(
            piece ->
                call.matcher(piece.code())
                    .results()
                    .filter(found -> !piece.isFunction() || found.start() > piece.head().length())
                    .map(found -> argumentsFrom(piece.code(), found.end())))
        .toList();
  }

  private static List<String> argumentsFrom(String code, int start) {
    List<String> arguments = new ArrayList<>();
    int from = start;
    for (int at = start, depth = 0; at < code.length() && depth >= 0; at++) {
      char c = code.charAt(at);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth < 0 || (depth == 0 && c == ',')) {
        arguments.add(code.substring(from, at));
        from = at + 1;
      }
    }
    return arguments;
  }

  private static Stream<String> wordsOf(String code) {
    return WORD.matcher(code).results().map(MatchResult::group);
  }
}
