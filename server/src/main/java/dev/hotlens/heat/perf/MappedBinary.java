package dev.hotlens.heat.perf;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.binary.unwind.UnwindRule;
import dev.hotlens.binary.unwind.UnwindTable;
import dev.hotlens.heat.stacks.CodeModule;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileChangedException;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.MappedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A file that the recording maps, with as much as was found to describe its code. Its methods take
 * the offset of a {@link dev.hotlens.profile.perf.Location}.
 */
final class MappedBinary {
  final MappedFile file;
  final CodeModule module;

  /** The files that describe it: none, one, or one with code and one with debug info. */
  final List<Binary> binaries = new ArrayList<>();

  /** Why those files may not be what the user expects. */
  final List<Notice> doubts = new ArrayList<>();

  /** From an offset to the address that symbols and debug info use. */
  LongFunction<OptionalLong> addresses = offset -> OptionalLong.empty();

  /** From such an address to its function. */
  LongFunction<@Nullable Symbol> symbols = address -> null;

  @Nullable DebugInfo debugInfo;
  @Nullable UnwindTable unwindTable;

  /** Why there is no debug info; null if none is to be expected, as for the system's libraries. */
  @Nullable BadInputException problem;

  /** The damage that was found in its unwind tables, which only costs callers. */
  volatile @Nullable BadInputException unwindProblem;

  MappedBinary(MappedFile file) {
    this.file = file;
    this.module = new CodeModule(file.isKernel() ? "[kernel]" : file.baseName());
  }

  String name() {
    return module.name();
  }

  /** The function at an offset and those that it was inlined into; empty without debug info. */
  List<Frame> inliningAt(long offset) {
    OptionalLong address = addresses.apply(offset);
    return debugInfo == null || address.isEmpty()
        ? List.of()
        : debugInfo.stackAt(address.getAsLong());
  }

  @Nullable Symbol symbolAt(long offset) {
    OptionalLong address = addresses.apply(offset);
    return address.isEmpty() ? null : symbols.apply(address.getAsLong());
  }

  UnwindRule unwindRuleAt(long offset) {
    return askUnwindTable(offset, UnwindTable::ruleAt, UnwindRule.UNKNOWN);
  }

  /** False also if nothing tells. */
  boolean lacksFramePointerAt(long offset) {
    return askUnwindTable(offset, UnwindTable::lacksFramePointer, false);
  }

  private <T> T askUnwindTable(
      long offset, BiFunction<UnwindTable, Long, T> question, T otherwise) {
    OptionalLong address = addresses.apply(offset);
    if (unwindTable == null || address.isEmpty()) {
      return otherwise;
    }
    try {
      return question.apply(unwindTable, address.getAsLong());
    } catch (FileChangedException e) {
      throw e;
    } catch (BadInputException e) {
      unwindProblem = e;
      return otherwise;
    }
  }
}
