package dev.hotlens.binary.demangle;

/** How tightly a C++ expression binds, tightest first. */
enum Precedence {
  PRIMARY,
  POSTFIX,
  UNARY,
  CAST,
  MEMBER_POINTER,
  MULTIPLICATIVE,
  ADDITIVE,
  SHIFT,
  SPACESHIP,
  RELATIONAL,
  EQUALITY,
  BIT_AND,
  BIT_XOR,
  BIT_OR,
  AND,
  OR,
  CONDITIONAL,
  ASSIGNMENT,
  COMMA;

  Precedence tighter() {
    return values()[ordinal() - 1];
  }
}
