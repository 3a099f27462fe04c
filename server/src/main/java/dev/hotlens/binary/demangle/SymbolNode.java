package dev.hotlens.binary.demangle;

/**
 * A part of a C++ symbol. A type is printed in two halves, since a declarator stands in its middle:
 * {@code void (*} and {@code )(int)}.
 */
interface SymbolNode {
  /** What a pointer to a type must put in parentheses. */
  enum Shape {
    PLAIN,
    ARRAY,
    FUNCTION
  }

  void left(NodePrinter out);

  default void right(NodePrinter out) {}

  default boolean hasRight(NodePrinter out) {
    return false;
  }

  default Shape shape(NodePrinter out) {
    return Shape.PLAIN;
  }

  /** What this stands for at the moment, if it is a template parameter. */
  default SymbolNode resolve(NodePrinter out) {
    return this;
  }

  default Precedence precedence() {
    return Precedence.PRIMARY;
  }

  /** A class's name as its constructor has it. */
  default String baseName() {
    return "";
  }
}
