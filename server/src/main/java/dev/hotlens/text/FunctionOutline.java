package dev.hotlens.text;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The functions that a C, C++, Rust or Go text defines, as far as its tokens tell. Lambdas and
 * local functions are part of the function around them. Lines are 1-based. Immutable.
 */
public final class FunctionOutline {
  /** The headers of the C++ library have no extension, and generated code has any. */
  private static final Path ANY_CPP = Path.of("any.cpp");

  private final Path file;
  private final Document text;
  private final List<CodeScanner.Line> lines;
  private final List<FunctionSpan> functions;
  private final boolean balanced;

  private FunctionOutline(
      Path file,
      Document text,
      List<CodeScanner.Line> lines,
      List<FunctionSpan> functions,
      boolean balanced) {
    this.file = file;
    this.text = text;
    this.lines = lines;
    this.functions = functions;
    this.balanced = balanced;
  }

  /** The file's name only tells the language. */
  public static FunctionOutline of(Path file, Document text) {
    List<CodeScanner.Line> lines = scan(file, text);
    if (CodeScanner.isGo(file)) {
      return new FunctionOutline(file, text, lines, GoFunctions.find(lines), true);
    }
    boolean rust = isRust(file);
    var byBraces = new FunctionFinder(text, lines, rust, false);
    List<FunctionSpan> found = byBraces.find();
    return byBraces.isBalanced()
        ? new FunctionOutline(file, text, lines, found, true)
        : new FunctionOutline(
            file, text, lines, new FunctionFinder(text, lines, rust, true).find(), false);
  }

  /** For a text that was put together from functions, without what stood around them. */
  public static FunctionOutline of(Path file, Document text, List<FunctionSpan> ascending) {
    return new FunctionOutline(file, text, scan(file, text), List.copyOf(ascending), true);
  }

  private static List<CodeScanner.Line> scan(Path file, Document text) {
    return CodeScanner.scan(CodeScanner.isSource(file) ? file : ANY_CPP, text);
  }

  private static boolean isRust(Path file) {
    return file.toString().endsWith(".rs");
  }

  public boolean isRust() {
    return isRust(file);
  }

  public Path file() {
    return file;
  }

  public Document text() {
    return text;
  }

  /** Ascending. Only functions that are written on one line share a line. */
  public List<FunctionSpan> functions() {
    return functions;
  }

  /** False if the braces do not match, so that indentation told where functions end. */
  public boolean isBalanced() {
    return balanced;
  }

  /** The function that holds the line, if any does. */
  public @Nullable FunctionSpan around(int line) {
    int low = 0;
    int high = functions.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (functions.get(middle).lastLine() < line) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < functions.size() && functions.get(low).holds(line) ? functions.get(low) : null;
  }

  /** The line without comments and needless white space; empty outside the text. */
  public String code(int line) {
    return line < 1 || line > lines.size() ? "" : lines.get(line - 1).code();
  }

  /** The function's code from its opening brace on, whatever its layout and comments. */
  public String body(FunctionSpan function) {
    String code =
        CodeScanner.joined(
            IntStream.rangeClosed(function.bodyLine(), function.lastLine())
                .mapToObj(this::code)
                .toList());
    return code.substring(Math.max(0, code.indexOf('{')));
  }
}
