package dev.hotlens.binary.unwind;

import dev.hotlens.io.Cursor;
import dev.hotlens.io.Unsigned;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The call frame entry (FDE) of one function, and what it has been asked. Safe for any thread. */
final class FunctionEntry {
  /** A rule, and the last address that it holds for. */
  private record Row(UnwindRule rule, long last) {}

  final CommonEntry common;
  final long start;
  final long length;
  private final Cursor body;
  private final long origin;

  /** By first address. One row covers most of a function, so few addresses run its instructions. */
  private final NavigableMap<Long, Row> rows = new TreeMap<>(Long::compareUnsigned);

  private @Nullable Boolean hasFrameRecord;

  /** {@code origin} is where the cursor's first byte is loaded. */
  FunctionEntry(CommonEntry common, long start, long length, Cursor body, long origin) {
    this.common = common;
    this.start = start;
    this.length = length;
    this.body = body;
    this.origin = origin;
  }

  boolean holds(long address) {
    return Unsigned.less(address - start, length);
  }

  synchronized UnwindRule ruleAt(long address) {
    Map.Entry<Long, Row> before = rows.floorEntry(address);
    if (before != null && !Unsigned.less(before.getValue().last, address)) {
      return before.getValue().rule;
    }
    FrameProgram program = program();
    var rule = new UnwindRule(program.rowAt(address), common.returnColumn, common.signalFrame);
    rows.put(program.rowStart(), new Row(rule, program.rowLast(address)));
    return rule;
  }

  /** Whether the function sets up a frame pointer at any point. */
  synchronized boolean hasFrameRecord(Machine machine) {
    if (hasFrameRecord == null) {
      hasFrameRecord = program().hasFrameRecord(machine);
    }
    return hasFrameRecord;
  }

  private FrameProgram program() {
    return new FrameProgram(common, common.initialRow, body.at(body.position()), origin, start);
  }
}
