package dev.hotlens.workspace.locate;

import dev.hotlens.text.Document;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.FunctionSpan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A source text after random edits of its functions, which knows where each line came from. */
final class EditedSource {
  /**
   * @param origin the 1-based line that this was; 0 for a new one
   * @param changed more than its white space was edited
   * @param inChangedFunction its function was more than moved
   */
  record Line(String text, int origin, boolean changed, boolean inChangedFunction) {
    static Line fresh(String text) {
      return new Line(text, 0, true, true);
    }

    Line with(UnaryOperator<String> layout) {
      return new Line(layout.apply(text), origin, changed, true);
    }

    Line edited(String code) {
      return new Line(code, origin, true, true);
    }
  }

  final List<Line> lines = new ArrayList<>();
  final List<String> log = new ArrayList<>();
  private final Path file;
  private final Random random;
  private final List<FunctionSpan> functions;

  /** A copy of a function that is then renamed could be either, so none is edited twice. */
  private final Set<String> used = new HashSet<>();

  EditedSource(Path file, String text, Random random) {
    this.file = file;
    this.random = random;
    text.lines().forEach(line -> lines.add(new Line(line, lines.size() + 1, false, false)));
    functions = FunctionOutline.of(file, Document.of(text)).functions();
  }

  String text() {
    return lines.stream().map(line -> line.text + "\n").collect(Collectors.joining());
  }

  void editAtRandom() {
    int[] now = new int[functions.get(functions.size() - 1).lastLine() + 1];
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).origin < now.length) {
        now[lines.get(i).origin] = i + 1;
      }
    }
    List<FunctionSpan> all =
        functions.stream()
            .filter(each -> now[each.firstLine()] != 0)
            .map(
                each ->
                    each.at(
                        now[each.firstLine()],
                        now[each.nameLine()],
                        now[each.bodyLine()],
                        now[each.lastLine()]))
            .toList();
    List<FunctionSpan> free =
        all.stream().filter(each -> !used.contains(each.name()) && !hasDirective(each)).toList();
    if (free.isEmpty()) {
      return;
    }
    FunctionSpan function = pick(free);
    int elsewhere =
        pick(all.stream().filter(each -> each.scope().equals(function.scope())).toList())
                .firstLine()
            - 1;
    List<Line> own = lines.subList(function.firstLine() - 1, function.lastLine());
    int head = function.nameLine() - function.firstLine();
    int body = function.bodyLine() - function.firstLine();
    String name = function.name() + "_" + used.size();
    used.addAll(List.of(function.name(), name));
    String edit =
        pick(
            List.of(
                "move",
                "move",
                "copy",
                "rename",
                "insert",
                "delete",
                "reformat",
                "add a line",
                "change a line"));
    log.add(edit + " " + function.name());
    switch (edit) {
      case "move" -> {
        List<Line> moved = List.copyOf(own);
        own.clear();
        lines.addAll(elsewhere < function.lastLine() ? elsewhere : elsewhere - moved.size(), moved);
      }
      case "copy" ->
          lines.addAll(
              elsewhere,
              own.stream()
                  .map(line -> Line.fresh(line.text.replace(function.name() + "(", name + "(")))
                  .toList());
      case "rename" -> {
        own.replaceAll(line -> line.with(text -> text));
        own.set(head, own.get(head).edited(own.get(head).text.replace(function.name(), name)));
      }
      case "insert" -> {
        String start = file.toString().endsWith(".rs") ? "fn %s() {" : "static void %s(void) {";
        lines.addAll(
            elsewhere,
            List.of(
                Line.fresh(start.formatted(name)),
                Line.fresh("  trace(\"" + name + "\");"),
                Line.fresh("}"),
                Line.fresh("")));
      }
      case "delete" -> own.clear();
      case "reformat" -> {
        own.replaceAll(
            line -> line.with(text -> text.replaceFirst("^( +)", "$1$1").replace("if (", "if(")));
        own.add(body + 1, Line.fresh(""));
      }
      default -> editStatement(own, body, edit.equals("add a line"));
    }
  }

  private void editStatement(List<Line> own, int body, boolean add) {
    int at = body + 1 + random.nextInt(Math.max(1, own.size() - body - 2));
    if (at < own.size() - 1 && own.get(at).text.endsWith(";")) {
      own.replaceAll(line -> line.with(text -> text));
      String code = own.get(at).text;
      if (add) {
        own.add(at + 1, Line.fresh(code.replaceFirst("\\S.*", "trace(" + used.size() + ");")));
      } else {
        own.set(at, own.get(at).edited(code.replaceFirst("\\S", "trace(), $0")));
      }
    }
  }

  /** Half of a conditional cannot be moved. */
  private boolean hasDirective(FunctionSpan function) {
    return lines.subList(function.firstLine() - 1, function.bodyLine()).stream()
        .anyMatch(line -> line.text.matches("\\s*#\\s*(if|el|end).*"));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
