package dev.hotlens.binary.unwind;

import dev.hotlens.io.Cursor;
import org.jspecify.annotations.Nullable;

/**
 * How to get one value of the caller. The CFA is the stack pointer just before the call.
 *
 * @param register the one to start from, for {@link Kind#REGISTER}
 * @param expression for the two kinds that have one; readers take a cursor of their own from it
 */
record Recovery(Kind kind, int register, long offset, @Nullable Cursor expression) {
  enum Kind {
    /** The value is lost. A return address is so in the outermost frame. */
    UNDEFINED,
    /** It is stored at the CFA plus the offset. */
    AT_CFA,
    /** It is the CFA plus the offset. */
    CFA,
    /** It is a register of this frame plus the offset. */
    REGISTER,
    AT_EXPRESSION,
    EXPRESSION
  }

  static final Recovery UNDEFINED = new Recovery(Kind.UNDEFINED, 0, 0, null);

  static Recovery atCfa(long offset) {
    return new Recovery(Kind.AT_CFA, 0, offset, null);
  }

  static Recovery cfaPlus(long offset) {
    return new Recovery(Kind.CFA, 0, offset, null);
  }

  static Recovery register(long register, long offset) {
    return register < 0 || register >= Machine.REGISTERS
        ? UNDEFINED
        : new Recovery(Kind.REGISTER, (int) register, offset, null);
  }

  static Recovery atExpression(Cursor expression) {
    return new Recovery(Kind.AT_EXPRESSION, 0, 0, expression);
  }

  static Recovery expression(Cursor expression) {
    return new Recovery(Kind.EXPRESSION, 0, 0, expression);
  }
}
