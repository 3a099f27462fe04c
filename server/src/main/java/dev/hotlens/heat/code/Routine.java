package dev.hotlens.heat.code;

import dev.hotlens.binary.code.Disassembler;
import dev.hotlens.binary.code.Instruction;
import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Frame;
import dev.hotlens.binary.debug.FunctionCode;
import dev.hotlens.binary.demangle.Demangler;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The machine code of one out-of-line function, with all that was inlined into it. */
public final class Routine {
  /** Addresses that share one inline stack, which is innermost first. */
  public record Stretch(long start, long end, List<CodeFrame> stack) {}

  private final ProgramCode program;
  private final String symbol;
  private final List<AddressRange> ranges;
  private final @Nullable FunctionCode code;
  private final Lazy<List<Stretch>> stretches = new Lazy<>(this::findStretches);

  Routine(ProgramCode program, FunctionCode code) {
    this.program = program;
    this.code = code;
    this.ranges = code.ranges();
    Symbol own = program.debug().symbols().functionAt(entry());
    String recorded = code.function().linkageName();
    // The symbol tells clones apart, such as f.constprop.0, but in folded code may be another's.
    this.symbol = own != null && own.name().startsWith(recorded + ".") ? own.name() : recorded;
  }

  /** For code that debug info does not describe as a function. */
  Routine(ProgramCode program, Symbol symbol) {
    this.program = program;
    this.code = null;
    this.ranges = List.of(new AddressRange(symbol.address(), symbol.address() + symbol.size()));
    this.symbol = symbol.name();
  }

  public String linkageName() {
    return symbol;
  }

  public String name() {
    return code == null || !symbol.equals(code.function().linkageName())
        ? Demangler.name(symbol)
        : code.function().name();
  }

  public String binary() {
    return program.name();
  }

  public long entry() {
    return ranges.get(0).start();
  }

  /** Whether the linker gave other functions the same code, so that the samples may be theirs. */
  public boolean isFolded() {
    DebugInfo debugInfo = program.debugInfo();
    return debugInfo != null && !debugInfo.foldedAt(entry()).isEmpty();
  }

  public boolean hasAddresses() {
    return program.samples() != null;
  }

  /** All its code. Decodes no instructions. */
  public List<Stretch> stretches() {
    return stretches.get();
  }

  private List<Stretch> findStretches() {
    return code == null
        ? List.of(new Stretch(entry(), ranges.get(0).end(), List.of()))
        : code.spans().stream()
            .map(span -> new Stretch(span.start(), span.end(), framesOf(span.stack())))
            .toList();
  }

  /** Empty if the profile has no addresses. */
  public OptionalLong samplesIn(long start, long end, Monitor monitor) {
    ProgramCode.Samples samples = program.samples();
    return samples == null
        ? OptionalLong.empty()
        : OptionalLong.of(
            samples.byAddress(monitor).subMap(start, end).values().stream()
                .reduce(0L, Unsigned::saturatingAdd));
  }

  /** The part with the entry first, then any that was moved away as cold. */
  public List<CodeRow> rows(boolean attSyntax, Environment environment, Monitor monitor) {
    if (!program.binary().object().hasCode()) {
      throw new BadInputException(Notice.error("asm.onlyDebugInfo").with("file", binary()));
    }
    Disassembler disassembler =
        Disassembler.of(
            program.binary().object(), program.debug().symbols(), attSyntax, environment);
    List<CodeRow> rows = new ArrayList<>();
    for (AddressRange range : ranges) {
      List<Instruction> instructions = disassembler.decode(range, monitor);
      for (int i = 0; i < instructions.size(); i++) {
        Instruction each = instructions.get(i);
        long end = i + 1 < instructions.size() ? instructions.get(i + 1).address() : range.end();
        rows.add(
            new CodeRow(
                each.address(),
                each.text(),
                each.jumpTarget(),
                stackAt(each.address()),
                samplesIn(each.address(), end, monitor)));
      }
    }
    return rows;
  }

  private List<CodeFrame> stackAt(long address) {
    if (code != null) {
      return framesOf(code.stackAt(address));
    }
    DebugInfo debugInfo = program.debugInfo();
    return debugInfo == null ? List.of() : framesOf(debugInfo.stackAt(address));
  }

  private static List<CodeFrame> framesOf(List<Frame> stack) {
    return stack.stream().map(CodeFrame::of).toList();
  }
}
