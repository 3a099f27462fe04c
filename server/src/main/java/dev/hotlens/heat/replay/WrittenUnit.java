package dev.hotlens.heat.replay;

import dev.hotlens.heat.replay.IrFunction.Block;
import dev.hotlens.heat.replay.IrFunction.Instruction;
import dev.hotlens.heat.replay.IrFunction.Kind;
import dev.hotlens.heat.replay.IrMetadata.Frame;
import dev.hotlens.heat.replay.IrMetadata.Subprogram;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A unit's functions as the front end wrote them, and which of them the optimiser inlines. */
final class WrittenUnit {
  private final IrModule module;
  private final Map<String, WrittenFunction> functions = new HashMap<>();
  private final Map<Subprogram, String> symbols = new HashMap<>();
  private final Set<String> stillCalled = new HashSet<>();
  private final Set<String> inlined = new HashSet<>();

  WrittenUnit(IrModule written, IrModule optimised) {
    module = written;
    for (IrFunction function : written.functions.values()) {
      symbols.put(written.metadata.subprogram(function.subprogram), function.symbol);
    }
    for (IrFunction function : optimised.functions.values()) {
      for (Block block : function.blocks.values()) {
        block.instructions.forEach(instruction -> note(instruction, optimised));
      }
    }
  }

  private void note(Instruction instruction, IrModule optimised) {
    if (instruction.kind() == Kind.CALL) {
      stillCalled.add(resolve(instruction.operation()));
    }
    optimised.metadata.location(instruction.location()).stream()
        .skip(1)
        .forEach(frame -> inlined.add(symbolOf(frame)));
  }

  String resolve(String symbol) {
    return module.resolve(symbol);
  }

  /** Empty if the unit does not define the frame's function. */
  String symbolOf(Frame frame) {
    return symbols.getOrDefault(frame.function(), "");
  }

  @Nullable WrittenFunction function(String symbol) {
    IrFunction ir = module.functions.get(symbol);
    return ir == null || ir.blocks.isEmpty()
        ? null
        : functions.computeIfAbsent(symbol, key -> new WrittenFunction(ir, module));
  }

  /** Whether calls to it stay calls, so that one which is gone was in dead code. */
  boolean staysACall(String symbol) {
    return stillCalled.contains(symbol) && !inlined.contains(symbol);
  }
}
