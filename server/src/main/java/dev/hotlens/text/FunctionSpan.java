package dev.hotlens.text;

/**
 * A function's definition in a text. Lines are 1-based.
 *
 * @param scope the namespaces and types around it and before its name, joined by "::"; may be empty
 * @param signature the code between its name and its body
 * @param firstLine where its declaration starts, with the return type, template head or attributes
 * @param bodyLine of the opening brace
 */
public record FunctionSpan(
    String scope,
    String name,
    String signature,
    int firstLine,
    int nameLine,
    int bodyLine,
    int lastLine) {

  public String qualifiedName() {
    return scope.isEmpty() ? name : scope + "::" + name;
  }

  public boolean holds(int line) {
    return line >= firstLine && line <= lastLine;
  }

  public int lineCount() {
    return lastLine - firstLine + 1;
  }

  /** The same function on other lines. */
  public FunctionSpan at(int first, int nameAt, int body, int last) {
    return new FunctionSpan(scope, name, signature, first, nameAt, body, last);
  }
}
