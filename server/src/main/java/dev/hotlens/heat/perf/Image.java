package dev.hotlens.heat.perf;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.binary.object.SymbolTable;
import dev.hotlens.heat.stacks.CodeModule;
import dev.hotlens.io.BadInputException;
import dev.hotlens.profile.perf.MappedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A file that the recording maps, with as much as was found to describe its code. */
final class Image {
  final MappedFile file;

  /** The files that describe it: none, one, or one with code and one with debug info. */
  final List<Binary> binaries = new ArrayList<>();

  LongFunction<OptionalLong> addresses = offset -> OptionalLong.empty();
  @Nullable SymbolTable symbols;
  @Nullable DebugInfo debugInfo;

  /** Why there is no debug info; null if none is to be expected, as for the system's libraries. */
  @Nullable BadInputException problem;

  final CodeModule module;

  /** The samples taken in its own code, once the stacks are counted. */
  long samples;

  Image(MappedFile file) {
    this.file = file;
    this.module = new CodeModule(name());
  }

  String name() {
    return file.isKernel() ? "[kernel]" : file.baseName();
  }

  List<Frame> stackAt(long offset) {
    OptionalLong address = addresses.apply(offset);
    return debugInfo == null || address.isEmpty()
        ? List.of()
        : debugInfo.stackAt(address.getAsLong());
  }

  @Nullable Symbol symbolAt(long offset) {
    OptionalLong address = addresses.apply(offset);
    return symbols == null || address.isEmpty() ? null : symbols.functionAt(address.getAsLong());
  }
}
