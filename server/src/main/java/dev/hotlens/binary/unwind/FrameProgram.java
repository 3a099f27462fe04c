package dev.hotlens.binary.unwind;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.Limits;
import dev.hotlens.io.Unsigned;
import java.util.ArrayDeque;
import java.util.Deque;

/** Runs the call frame instructions of one function, row by row. */
final class FrameProgram {
  /** Compilers remember one state at a time. */
  private static final int MAX_REMEMBERED = 64;

  private final CommonEntry common;
  private final RuleRow initial;
  private final RuleRow row;
  private final Cursor in;
  private final long origin;
  private final Deque<RuleRow> remembered = new ArrayDeque<>(2);
  private long location;
  private long rowStart;

  /** {@code origin} is where the cursor's first byte is loaded, and {@code start} the function. */
  FrameProgram(CommonEntry common, RuleRow initial, Cursor in, long origin, long start) {
    this.common = common;
    this.initial = initial;
    this.row = initial.copy();
    this.in = in;
    this.origin = origin;
    this.location = start;
  }

  RuleRow rowAt(long address) {
    while (!Unsigned.less(address, location)) {
      rowStart = Unsigned.max(rowStart, location);
      if (!in.hasMore()) {
        break;
      }
      execute(in.u8());
    }
    return row;
  }

  /** The first address for which {@link #rowAt} would have given the same row. */
  long rowStart() {
    return rowStart;
  }

  /** The last such address, given the one that was asked for. */
  long rowLast(long address) {
    return Unsigned.less(address, location) ? location - 1 : Unsigned.MAX;
  }

  /** Whether the function sets up a frame pointer at any point. */
  boolean hasFrameRecord(Machine machine) {
    while (in.hasMore() && !row.hasFrameRecord(machine)) {
      execute(in.u8());
    }
    return row.hasFrameRecord(machine);
  }

  /** Three instructions keep an operand in their low six bits. */
  private void execute(int code) {
    int operand = code & 0x3f;
    switch (code >> 6) {
      case 1 -> advance(operand); // advance_loc
      case 2 -> row.set(operand, Recovery.atCfa(scaled(in.uleb()))); // offset
      case 3 -> restore(operand); // restore
      default -> executeExtended(code);
    }
  }

  private void executeExtended(int code) {
    switch (code) {
      case 0x00 -> {} // nop
      case 0x01 -> location = common.readAddress(in, origin); // set_loc
      case 0x02 -> advance(in.u8()); // advance_loc1
      case 0x03 -> advance(in.u16()); // advance_loc2
      case 0x04 -> advance(in.u32()); // advance_loc4
      case 0x05 -> row.set(in.uleb(), Recovery.atCfa(scaled(in.uleb()))); // offset_extended
      case 0x06 -> restore(in.uleb()); // restore_extended
      case 0x07 -> row.set(in.uleb(), Recovery.UNDEFINED); // undefined
      case 0x08 -> row.set(in.uleb(), null); // same_value
      case 0x09 -> row.set(in.uleb(), Recovery.register(in.uleb(), 0)); // register
      case 0x0a -> remember(); // remember_state
      case 0x0b -> recall(); // restore_state
      case 0x0c -> row.cfa = Recovery.register(in.uleb(), in.uleb()); // def_cfa
      case 0x0d -> row.cfa = Recovery.register(in.uleb(), row.cfa.offset()); // def_cfa_register
      case 0x0e -> setCfaOffset(in.uleb()); // def_cfa_offset
      case 0x0f -> setCfaExpression(); // def_cfa_expression
      case 0x10 -> row.set(in.uleb(), Recovery.atExpression(block())); // expression
      case 0x11 -> row.set(in.uleb(), Recovery.atCfa(scaled(in.sleb()))); // offset_extended_sf
      case 0x12 -> row.cfa = Recovery.register(in.uleb(), scaled(in.sleb())); // def_cfa_sf
      case 0x13 -> setCfaOffset(scaled(in.sleb())); // def_cfa_offset_sf
      case 0x14 -> row.set(in.uleb(), Recovery.cfaPlus(scaled(in.uleb()))); // val_offset
      case 0x15 -> row.set(in.uleb(), Recovery.cfaPlus(scaled(in.sleb()))); // val_offset_sf
      case 0x16 -> row.set(in.uleb(), Recovery.expression(block())); // val_expression
      // AArch64's negate_ra_state_with_pc and negate_ra_state
      case 0x2c, 0x2d -> row.signedReturnAddress = !row.signedReturnAddress;
      case 0x2e -> in.uleb(); // GNU_args_size
      case 0x2f -> row.set(in.uleb(), Recovery.atCfa(-scaled(in.uleb()))); // GNU_negative_offset
      default ->
          throw in.error(
              "the call frame instruction 0x" + Integer.toHexString(code) + " is not known");
    }
  }

  private void advance(long steps) {
    location += steps * common.codeAlignment;
  }

  private long scaled(long factor) {
    return factor * common.dataAlignment;
  }

  private Cursor block() {
    return in.slice(in.uleb(), "an expression");
  }

  private void setCfaOffset(long offset) {
    row.cfa = new Recovery(row.cfa.kind(), row.cfa.register(), offset, row.cfa.expression());
  }

  /** The offset stays, since assembly goes back from an expression with def_cfa_register alone. */
  private void setCfaExpression() {
    row.cfa = new Recovery(Recovery.Kind.EXPRESSION, 0, row.cfa.offset(), block());
  }

  private void restore(long register) {
    row.set(register, initial.get(register));
  }

  private void remember() {
    if (remembered.size() == MAX_REMEMBERED) {
      throw Limits.exceeded(in.file(), "the depth of remembered call frame states", MAX_REMEMBERED);
    }
    remembered.push(row.copy());
  }

  private void recall() {
    if (remembered.isEmpty()) {
      throw in.error("a call frame state is restored that was not remembered");
    }
    row.copyFrom(remembered.pop());
  }
}
