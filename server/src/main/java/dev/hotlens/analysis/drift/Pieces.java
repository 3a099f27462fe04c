package dev.hotlens.analysis.drift;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.Document;
import dev.hotlens.text.syntax.Definition;
import dev.hotlens.text.syntax.Directives;
import dev.hotlens.text.syntax.Node;
import dev.hotlens.text.syntax.Syntax;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One text, cut into its {@link Piece}s. */
final class Pieces {
  private static final Pattern CONDITIONAL = Pattern.compile("#(if|el|endif).*");

  private final Syntax syntax;
  private final String[] conditions;
  private final List<Piece> all = new ArrayList<>();
  private final Map<Integer, List<Piece>> byLine = new HashMap<>();

  Pieces(Path file, Document text) {
    syntax = new Syntax(file, text);
    conditions = new String[syntax.lineCount() + 1];
    readDirectives();
    syntax
        .nodeAt(1)
        .outwards()
        .reduce((inner, outer) -> outer)
        .orElseThrow()
        .children()
        .forEach(node -> read(node, ""));
  }

  Syntax syntax() {
    return syntax;
  }

  List<Piece> all() {
    return all;
  }

  List<Piece> at(int line) {
    return byLine.getOrDefault(line, List.of());
  }

  /**
   * The pieces whose meaning a name on this line bears on. In a condition, that is all below it.
   */
  List<Piece> dependingOn(int line) {
    Directives.Section section = syntax.directives().sectionOpenedAt(line);
    return section == null
        ? at(line)
        : IntStream.rangeClosed(line, section.decidedLines().last())
            .mapToObj(this::at)
            .flatMap(List::stream)
            .distinct()
            .toList();
  }

  private void readDirectives() {
    Deque<String> open = new ArrayDeque<>();
    for (int line = 1; line <= syntax.lineCount(); line++) {
      int first = line;
      while (syntax.directives().holds(line)
          && line < syntax.lineCount()
          && syntax.document().line(line).stripTrailing().endsWith("\\")) {
        line++;
      }
      String around = requireNonNullElse(open.peek(), "");
      Arrays.fill(conditions, first, line + 1, around);
      if (!syntax.directives().holds(first)) {
        continue;
      }
      String code =
          CodeScanner.joined(
              IntStream.rangeClosed(first, line)
                  .mapToObj(each -> syntax.code(each).replaceFirst("\\\\$", ""))
                  .toList());
      if (!CONDITIONAL.matcher(code).matches()) {
        add(new Piece(first, line, around, code, syntax.definitionsAt(first), null));
        continue;
      }
      if (!code.startsWith("#if")) {
        open.poll();
      }
      // An include guard opens no section, and its name does not matter.
      if (!code.startsWith("#endif")) {
        open.push(syntax.directives().sectionOpenedAt(first) == null ? around : around + code);
      }
    }
  }

  private void read(Node node, String scope) {
    if (node.kind() != Node.Kind.SCOPE && node.kind() != Node.Kind.RECORD) {
      addLines(node, node.firstLine(), node.lastLine(), scope);
      return;
    }
    String inside = scope + String.join(" ", node.head());
    addLines(node, node.firstLine(), node.bodyLine(), scope);
    node.children().forEach(child -> read(child, inside));
    addLines(node, node.lastLine(), node.lastLine(), inside);
  }

  private void addLines(Node node, int first, int last, String scope) {
    List<Definition> defined =
        node.kind() == Node.Kind.FUNCTION
            ? Stream.ofNullable(syntax.definitionOf(node)).toList()
            : IntStream.rangeClosed(first, node.kind() == Node.Kind.ENUM ? last : first)
                .mapToObj(syntax::definitionsAt)
                .flatMap(List::stream)
                .filter(each -> each.kind() != Definition.Kind.FUNCTION)
                .distinct()
                .toList();
    add(new Piece(first, last, conditions[first] + scope, syntax.code(first, last), defined, node));
  }

  private void add(Piece piece) {
    all.add(piece);
    for (int line = piece.first(); line <= piece.last(); line++) {
      byLine.computeIfAbsent(line, key -> new ArrayList<>(1)).add(piece);
    }
  }
}
