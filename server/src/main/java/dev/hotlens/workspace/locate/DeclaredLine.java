package dev.hotlens.workspace.locate;

import dev.hotlens.binary.demangle.PlainNames;
import dev.hotlens.text.FunctionOutline;
import dev.hotlens.text.FunctionSpan;
import java.util.regex.Pattern;

/**
 * Finds a function's declaration in the text that was compiled. Sample offsets count from that
 * line, but of an out-of-line function a PDB records only the first line with code.
 */
final class DeclaredLine {
  private static final Pattern UNNAMED =
      Pattern.compile(".*(<lambda_\\w+>::operator\\(\\)|closure\\$\\d+)");
  private static final Pattern LAMBDA_HEAD =
      Pattern.compile("(?<![\\w)\\]])\\[[^\\[\\]]*]\\s*([({<]|$)");
  private static final Pattern CLOSURE_HEAD = Pattern.compile("(^|[=(,]|move)\\s*\\|");

  private DeclaredLine() {}

  /** Returns {@code firstCode} itself if the text shows no declaration, as under a macro. */
  static int of(String function, int firstCode, FunctionOutline text) {
    FunctionSpan outer = text.around(firstCode);
    String plain = PlainNames.ofSymbol(function);
    boolean unnamed = UNNAMED.matcher(plain).matches();
    if (outer == null && !unnamed) {
      return firstCode;
    }
    String name = plain.substring(plain.lastIndexOf(':') + 1);
    // The outline has lambdas and the methods of local classes as parts of the function around
    // them.
    Pattern head =
        unnamed
            ? (text.isRust() ? CLOSURE_HEAD : LAMBDA_HEAD)
            : Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "\\s*[(<]");
    boolean isOuter = !unnamed && outer != null && outer.name().equals(name);
    for (int line = firstCode; !isOuter && line > (outer == null ? 0 : outer.nameLine()); line--) {
      if (head.matcher(text.code(line)).find()) {
        return line;
      }
    }
    return outer == null ? firstCode : outer.nameLine();
  }
}
