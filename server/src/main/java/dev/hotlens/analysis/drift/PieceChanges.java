package dev.hotlens.analysis.drift;

import dev.hotlens.io.Monitor;
import dev.hotlens.text.CodeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The pieces that files have lost and gained. One that only moved between files is neither. */
final class PieceChanges {
  private final Map<Source, List<Piece>> removed = new LinkedHashMap<>();
  private final Map<Source, List<Piece>> added = new LinkedHashMap<>();

  PieceChanges(List<Source> sources, Monitor monitor) {
    for (Source source : sources) {
      monitor.checkCancelled();
      if (source.unknown) {
        removed.put(source, new ArrayList<>(source.before.pieces().all()));
      } else if (source.isChanged()) {
        List<Piece> before = source.before.pieces().all();
        List<Piece> now = source.now().pieces().all();
        removed.put(source, without(before, now));
        added.put(source, without(now, before));
      }
    }
    cancelMoves();
  }

  Set<Source> sources() {
    return removed.keySet();
  }

  List<Piece> removed(Source source) {
    return removed.getOrDefault(source, List.of());
  }

  List<Piece> added(Source source) {
    return added.getOrDefault(source, List.of());
  }

  /** Forgets the removed pieces that stand unchanged in one of these files. */
  void findIn(List<Source> others) {
    removed.forEach(
        (source, pieces) ->
            pieces.removeIf(
                piece ->
                    !source.unknown
                        && mayMove(source, piece)
                        && others.stream()
                            .anyMatch(
                                other ->
                                    other.now().mayHold(piece.name())
                                        && other.now().pieces().all().stream()
                                            .anyMatch(each -> each.key().equals(piece.key())))));
  }

  /** Whether a function is missing from its file under its name. */
  boolean anyFunctionMissing() {
    return removed.keySet().stream()
        .anyMatch(
            source ->
                !source.unknown
                    && removed(source).stream()
                        .anyMatch(
                            piece ->
                                piece.isFunction()
                                    && added(source).stream()
                                        .noneMatch(other -> other.name().equals(piece.name()))));
  }

  private void cancelMoves() {
    Set<String> went = keysOf(removed);
    went.retainAll(keysOf(added));
    for (Map<Source, List<Piece>> side : List.of(removed, added)) {
      side.forEach(
          (source, pieces) ->
              pieces.removeIf(
                  piece ->
                      !source.unknown && mayMove(source, piece) && went.contains(piece.key())));
    }
  }

  private static Set<String> keysOf(Map<Source, List<Piece>> side) {
    Set<String> keys = new HashSet<>();
    side.forEach(
        (source, pieces) ->
            pieces.stream()
                .filter(piece -> !source.unknown && mayMove(source, piece))
                .map(Piece::key)
                .forEach(keys::add));
    return keys;
  }

  /** A profile names a static function by its unit, and a Rust function by its module. */
  private static boolean mayMove(Source source, Piece piece) {
    return !piece.definitions().isEmpty()
        && !(piece.isFunction()
            && (CodeScanner.isRust(source.path) || (piece.isStatic() && !source.isShared())));
  }

  private static List<Piece> without(List<Piece> pieces, List<Piece> others) {
    Map<String, Integer> spare = new HashMap<>();
    others.forEach(piece -> spare.merge(piece.key(), 1, Integer::sum));
    List<Piece> rest = new ArrayList<>();
    for (Piece piece : pieces) {
      if (spare.merge(piece.key(), -1, Integer::sum) < 0) {
        rest.add(piece);
      }
    }
    return rest;
  }
}
