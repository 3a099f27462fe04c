package dev.hotlens.profile.perf;

import dev.hotlens.io.Cursor;
import java.nio.ByteOrder;
import java.util.List;

/** An event's {@code perf_event_attr}, which decides the fields of its records. */
final class EventAttributes {
  static final long IP = 1;
  static final long TID = 1 << 1;
  static final long TIME = 1 << 2;
  static final long ADDR = 1 << 3;
  static final long READ = 1 << 4;
  static final long CALLCHAIN = 1 << 5;
  static final long ID = 1 << 6;
  static final long CPU = 1 << 7;
  static final long PERIOD = 1 << 8;
  static final long STREAM_ID = 1 << 9;
  static final long RAW = 1 << 10;
  static final long BRANCH_STACK = 1 << 11;
  static final long REGS_USER = 1 << 12;
  static final long STACK_USER = 1 << 13;
  static final long IDENTIFIER = 1 << 16;

  private static final long BRANCH_ANY = 1 << 3;
  private static final long BRANCH_CALL_STACK = 1 << 11;
  private static final long BRANCH_HW_INDEX = 1 << 17;
  private static final long BRANCH_COUNTERS = 1 << 19;
  private static final int BRANCH_TYPE_OFFSET = 72;
  private static final int USER_REGISTERS_OFFSET = 80;
  private static final int INHERIT_BIT = 1;
  private static final int NO_USER_CHAIN_BIT = 22;
  private static final int FREQUENCY_BIT = 10;
  private static final int SAMPLE_ID_ALL_BIT = 18;

  private static final List<List<String>> COMMON_NAMES =
      List.of(
          List.of(
              "cycles",
              "instructions",
              "cache-references",
              "cache-misses",
              "branches",
              "branch-misses"),
          List.of(
              "cpu-clock",
              "task-clock",
              "page-faults",
              "context-switches",
              "cpu-migrations",
              "minor-faults",
              "major-faults"));

  /** The period of samples that carry none. */
  final long fixedPeriod;

  final long readFormat;

  /** Whether records other than samples end in the sample's time and ids. */
  final boolean hasTrailer;

  /** Whether new threads get counters of their own, under the same id. */
  final boolean inherited;

  final long userRegisters;

  /** Where a sample's fields are, or would be. Its call chain or its counters come next. */
  final int addressAt;

  final int threadAt;
  final int timeAt;
  final int periodAt;
  final int fixedFieldsEnd;

  /** Counted in the first pass. */
  long samples;

  private final boolean omitsUserChain;
  private final long sampleType;
  private final long branchType;
  private String name;

  EventAttributes(Cursor in) {
    long type = in.u32();
    in.skip(4);
    name = commonName(type, in.u64());
    long period = in.u64();
    sampleType = in.u64();
    addressAt = bytesOf(IDENTIFIER);
    threadAt = addressAt + bytesOf(IP);
    timeAt = threadAt + bytesOf(TID);
    periodAt = timeAt + bytesOf(TIME | ADDR | ID | STREAM_ID | CPU);
    fixedFieldsEnd = periodAt + bytesOf(PERIOD);
    readFormat = in.u64();
    // These are C bit fields, which a big-endian machine numbers from the top.
    long flags = in.order().equals(ByteOrder.BIG_ENDIAN) ? Long.reverse(in.u64()) : in.u64();
    fixedPeriod = (flags >> FREQUENCY_BIT & 1) == 0 ? period : 1;
    hasTrailer = (flags >> SAMPLE_ID_ALL_BIT & 1) != 0;
    inherited = (flags >> INHERIT_BIT & 1) != 0;
    omitsUserChain = (flags >> NO_USER_CHAIN_BIT & 1) != 0;
    branchType = laterField(in, BRANCH_TYPE_OFFSET);
    userRegisters = has(REGS_USER) ? laterField(in, USER_REGISTERS_OFFSET) : 0;
  }

  /** The structure has grown over the years; a field that an old one lacks is 0. */
  private static long laterField(Cursor in, int offset) {
    return in.size() >= offset + 8 ? in.seek(offset).u64() : 0;
  }

  /** perf stores names at the end of the file, so one that was cut short has none. */
  private static String commonName(long type, long config) {
    if (type == 0 && config >>> 32 != 0) {
      // The high half says which kind of core counts the event.
      return "pmu" + (config >>> 32) + "/" + commonName(type, config & 0xffffffffL) + "/";
    }
    if (type < COMMON_NAMES.size() && config >= 0 && config < COMMON_NAMES.get((int) type).size()) {
      return COMMON_NAMES.get((int) type).get((int) config);
    }
    return "type" + type + "-0x" + Long.toHexString(config);
  }

  void rename(String name) {
    this.name = name;
  }

  boolean has(long field) {
    return (sampleType & field) != 0;
  }

  /** The room that those of the given eight-byte fields take which this event has. */
  int bytesOf(long fields) {
    return 8 * Long.bitCount(sampleType & fields);
  }

  boolean hasBranchIndex() {
    return (branchType & BRANCH_HW_INDEX) != 0;
  }

  /** With {@code --call-graph lbr} the branch stack holds the calls that have not yet returned. */
  boolean branchesAreCallers() {
    return has(BRANCH_STACK) && (branchType & BRANCH_CALL_STACK) != 0;
  }

  boolean hasBranchCounters() {
    return (branchType & BRANCH_COUNTERS) != 0;
  }

  Event describe() {
    boolean branchStacks =
        has(BRANCH_STACK) && (branchType & BRANCH_ANY) != 0 && !branchesAreCallers();
    return new Event(name, samples, callers(), branchStacks, userRegisters);
  }

  private Event.Callers callers() {
    if (branchesAreCallers()) {
      return Event.Callers.GIVEN;
    }
    if (has(STACK_USER)) {
      return Event.Callers.STACK_COPIES;
    }
    if (!has(CALLCHAIN)) {
      return Event.Callers.NONE;
    }
    return omitsUserChain ? Event.Callers.GIVEN : Event.Callers.FRAME_POINTERS;
  }
}
