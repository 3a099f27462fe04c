package dev.hotlens.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One pass over a text's braces, which collects the functions outside all other functions. */
final class FunctionFinder {
  private static final Pattern STARTS_DECLARATION =
      Pattern.compile("#\\[|[A-Za-z_]\\w*+(?!:(?!:))");

  /** Scopes in a real text go a few deep. */
  private static final int MAX_NAMED_SCOPES = 64;

  /** An open namespace or type; {@code name} includes those around it. */
  private record Scope(String name, int depth, @Nullable Scope outer) {}

  /** What an {@code #else} goes back to, since each branch may open the same block. */
  private record Branch(Scope scope, int depth, @Nullable FunctionSpan open, FunctionHead head) {}

  private final Document text;
  private final List<CodeScanner.Line> lines;
  private final boolean rust;
  private final boolean byIndentation;
  private final List<FunctionSpan> found = new ArrayList<>();
  private final Deque<Branch> branches = new ArrayDeque<>();
  private Scope scope = new Scope("", 0, null);
  private FunctionHead head;

  /** The function whose body is being read; its last line is not known yet. */
  private @Nullable FunctionSpan open;

  /** Of braces in that body, or in an initialiser. */
  private int depth;

  private boolean strayBrace;

  /**
   * @param byIndentation for a text with a brace too many or too few, as while it is typed
   */
  FunctionFinder(Document text, List<CodeScanner.Line> lines, boolean rust, boolean byIndentation) {
    this.text = text;
    this.lines = lines;
    this.rust = rust;
    this.byIndentation = byIndentation;
    head = new FunctionHead(rust);
  }

  List<FunctionSpan> find() {
    boolean inDirective = false;
    int lastCode = 0;
    for (int line = 1; line <= lines.size(); line++) {
      String shape = lines.get(line - 1).shape();
      if (inDirective || (!rust && shape.startsWith("#"))) {
        if (!inDirective) {
          readDirective(shape);
        }
        inDirective = text.line(line).stripTrailing().endsWith("\\");
      } else if (!shape.isEmpty()) {
        if (byIndentation) {
          recover(line, shape, lastCode);
        }
        readCode(line, shape);
        lastCode = line;
      }
    }
    strayBrace |= depth > 0 || scope.outer != null;
    close(lastCode);
    return List.copyOf(found);
  }

  /** Known after {@link #find}. */
  boolean isBalanced() {
    return !strayBrace;
  }

  private void readDirective(String shape) {
    if (shape.startsWith("#if")) {
      branches.push(new Branch(scope, depth, open, head.copy()));
    } else if (shape.startsWith("#el") && !branches.isEmpty()) {
      Branch start = branches.getFirst();
      scope = start.scope;
      depth = start.depth;
      open = start.open;
      head = start.head.copy();
    } else if (shape.startsWith("#endif")) {
      branches.poll();
    }
  }

  /**
   * A function ends where the code returns to the indentation of its first line, and only there.
   */
  private void recover(int line, String shape, int lastCode) {
    FunctionSpan function = open;
    if (function == null) {
      return;
    }
    if (CodeText.indentation(text.line(line))
        > CodeText.indentation(text.line(function.firstLine()))) {
      depth = Integer.MAX_VALUE / 2;
    } else if (shape.startsWith("}")) {
      depth = 1;
    } else if (lastCode < line - 1 && STARTS_DECLARATION.matcher(shape).lookingAt()) {
      close(lastCode);
    }
  }

  private void readCode(int line, String shape) {
    for (int at = 0; at < shape.length(); ) {
      char c = shape.charAt(at);
      int end = at + 1;
      if (depth > 0) {
        depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        if (depth == 0 && open != null) {
          close(line);
        } else if (depth == 0) {
          head.skipBlock(line);
        }
      } else if (c == '{') {
        openBlock(line);
      } else if (c == '}') {
        strayBrace |= scope.outer == null;
        scope = scope.outer == null ? scope : scope.outer;
        head = new FunctionHead(rust);
      } else if (c != ' ') {
        end =
            shape.startsWith("::", at) || shape.startsWith("->", at)
                ? at + 2
                : CodeText.tokenEnd(shape, at);
        head.add(shape.substring(at, end), line);
      }
      at = end;
    }
  }

  private void openBlock(int line) {
    open = head.function(scope.name, line);
    String name = open == null ? head.scopeName() : null;
    if (name == null) {
      depth = 1;
    } else {
      String whole =
          scope.depth > MAX_NAMED_SCOPES ? scope.name : FunctionHead.qualified(scope.name, name);
      scope = new Scope(whole, scope.depth + 1, scope);
      head = new FunctionHead(rust);
    }
  }

  private void close(int line) {
    FunctionSpan function = open;
    if (function != null) {
      // Each branch of an #if may close the same function.
      int last = found.size() - 1;
      while (last >= 0 && found.get(last).lastLine() > function.nameLine()) {
        found.remove(last--);
      }
      int first =
          last < 0
              ? function.firstLine()
              : Math.max(function.firstLine(), found.get(last).lastLine() + 1);
      found.add(
          function.at(
              Math.min(first, function.nameLine()),
              function.nameLine(),
              function.bodyLine(),
              line));
    }
    open = null;
    depth = 0;
    head = new FunctionHead(rust);
  }
}
